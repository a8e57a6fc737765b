"""The SQLite log: one row per command, never changed once written."""

import fcntl
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from companion.errors import DeviceError
from companion.games.records import Json
from companion.poker.cards import parse_card

from .readings import Lesson

MIGRATIONS = (
    """
    CREATE TABLE log (
        sequence INTEGER PRIMARY KEY,
        command_id TEXT UNIQUE,
        starts_game TEXT,
        undoes INTEGER UNIQUE REFERENCES log,
        summary TEXT NOT NULL,
        announce INTEGER NOT NULL,
        corrects_camera INTEGER NOT NULL,
        events TEXT NOT NULL,
        format INTEGER NOT NULL,
        written_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
    );
    CREATE INDEX game_starts ON log (sequence) WHERE starts_game IS NOT NULL;
    CREATE TABLE lessons (card TEXT NOT NULL, part TEXT NOT NULL, picture BLOB NOT NULL, sequence INTEGER);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)
"""Script N takes a database from format N to N + 1. A change to the events needs a new entry too."""
FORMAT = len(MIGRATIONS)
MOST_LESSONS = 200

_COLUMNS = "sequence, summary, events, command_id, starts_game, undoes, announce, corrects_camera"
_STANDING = "undoes IS NULL AND NOT EXISTS (SELECT 1 FROM log AS undo WHERE undo.undoes = log.sequence)"


@dataclass(frozen=True)
class Row:
    sequence: int
    summary: str
    events: list[Json]
    command_id: str | None = None
    starts_game: str | None = None
    undoes: int | None = None
    announce: bool = False
    corrects_camera: bool = False


class Log:
    """Not thread-safe: the table's lock guards it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "table.sqlite3"
        with self._reporting("opened"):
            folder.mkdir(parents=True, exist_ok=True)
            self._claim = (folder / "table.lock").open("w")
            self._database = sqlite3.connect(self._path, check_same_thread=False, isolation_level=None)
        try:
            with self._reporting("opened"):
                self._take_over()
        except DeviceError:
            self.close()
            raise

    def _take_over(self) -> None:
        try:
            fcntl.flock(self._claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise DeviceError(f"Another companion is using {self._path.parent}. Stop it first.", "in_use") from None
        (found,) = self._database.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise DeviceError(f"{self._path} is from a newer companion. Upgrade this one to open it.", "too_new")
        self._database.execute("PRAGMA journal_mode = WAL")
        self._database.execute("PRAGMA synchronous = FULL")  # NORMAL can lose a commit when the power drops
        for number, script in enumerate(MIGRATIONS[found:], start=found + 1):
            self._database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")

    def append(self, row: Row, lessons: Sequence[Lesson] = ()) -> None:
        """Returns once the row is on the disk. Lessons given with it are undone with it."""
        values = vars(row) | {"events": json.dumps(row.events), "format": FORMAT}
        with self._writing():
            self._database.execute(f"INSERT INTO log ({', '.join(values)}) VALUES (:{', :'.join(values)})", values)
            self._insert_lessons(lessons, row.sequence)

    def last(self) -> Row | None:
        return next(iter(self._rows("1 ORDER BY sequence DESC LIMIT 1")), None)

    def has_command(self, command_id: str) -> bool:
        return bool(self._rows("command_id = ?", command_id))

    def game_before(self, sequence: int) -> list[Row]:
        """The rows that stand, of the last game that stands before that point."""
        starts = f"starts_game IS NOT NULL AND sequence < ? AND {_STANDING} ORDER BY sequence DESC LIMIT 1"
        for start in self._rows(starts, sequence):
            between = f"sequence >= ? AND sequence < ? AND {_STANDING} ORDER BY sequence"
            return self._rows(between, start.sequence, sequence)
        return []

    def distrusts_camera_since(self, sequence: int) -> bool:
        return bool(self._rows("sequence > ? AND (undoes IS NOT NULL OR corrects_camera) LIMIT 1", sequence))

    def setting(self, name: str) -> object:
        with self._reporting("read"):
            found = self._database.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return json.loads(found[0]) if found else None

    def store_setting(self, name: str, value: object) -> None:
        with self._writing():
            self._database.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])

    def lessons(self) -> tuple[Lesson, ...]:
        """The newest that stand. Those from the teaching screen come before answers to questions."""
        query = """
            SELECT card, part, picture FROM lessons WHERE NOT EXISTS (SELECT 1 FROM log WHERE undoes = lessons.sequence)
            ORDER BY sequence NOTNULL, rowid DESC LIMIT ?
        """
        with self._reporting("read"):
            found = self._database.execute(query, [MOST_LESSONS]).fetchall()
        return tuple(Lesson(parse_card(card), part, picture) for card, part, picture in found)

    def store_lessons(self, lessons: Sequence[Lesson]) -> None:
        with self._writing():
            self._insert_lessons(lessons, None)

    def forget_lessons(self) -> None:
        with self._writing():
            self._database.execute("DELETE FROM lessons")

    def close(self) -> None:
        self._database.close()
        self._claim.close()

    def _rows(self, condition: str, *values: object) -> list[Row]:
        with self._reporting("read"):
            found = self._database.execute(f"SELECT {_COLUMNS} FROM log WHERE {condition}", values).fetchall()
        return [Row(sequence, summary, json.loads(events), *rest) for sequence, summary, events, *rest in found]

    def _insert_lessons(self, lessons: Sequence[Lesson], sequence: int | None) -> None:
        values = [(str(lesson.card), lesson.part, lesson.picture, sequence) for lesson in lessons]
        self._database.executemany("INSERT INTO lessons VALUES (?, ?, ?, ?)", values)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._reporting("written, so nothing has changed"), self._database:
            self._database.execute("BEGIN")
            yield

    @contextmanager
    def _reporting(self, what: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise DeviceError(f"{self._path} could not be {what}: {error}.", "storage") from error
