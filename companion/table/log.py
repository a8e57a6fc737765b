"""The SQLite log: one row per command, never changed once written."""

import fcntl
import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TextIO

from companion.errors import DamagedError, DeviceError
from companion.facts import Fact, load_fact
from companion.games.records import Json
from companion.poker.cards import Card, parse_card

from . import backups
from .readings import Lesson

MIGRATIONS = (
    """
    CREATE TABLE log (
        sequence INTEGER PRIMARY KEY,
        command_id TEXT UNIQUE,
        starts_game TEXT,
        night TEXT,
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
    # Rows hold facts in place of sentences, and any row may start a night. Each row says which format it is in.
    """
    CREATE TABLE sightings (reveal INTEGER PRIMARY KEY, version INTEGER NOT NULL, memory TEXT NOT NULL);
    CREATE INDEX night_starts ON log (sequence) WHERE night IS NOT NULL;
    """,
)
"""Script N takes a database from format N to N + 1. A change to the events needs a new entry too."""
FORMAT = len(MIGRATIONS)
MOST_LESSONS = 200

_COLUMNS = "format, sequence, summary, events, command_id, starts_game, undoes, announce, corrects_camera, night"
_STANDING = "undoes IS NULL AND NOT EXISTS (SELECT 1 FROM log AS undo WHERE undo.undoes = log.sequence)"


@dataclass(frozen=True)
class Row:
    sequence: int
    stored_summary: Json | str
    """A fact or, in format 1, an English sentence."""
    events: list[Json]
    command_id: str | None = None
    starts_game: str | None = None
    undoes: int | None = None
    announce: bool = False
    corrects_camera: bool = False
    night: str | None = None

    @property
    def summary(self) -> Fact:
        return load_fact(self.stored_summary)


def claim(folder: Path) -> TextIO:
    """The folder is ours for as long as this file stays open."""
    file = (folder / "table.lock").open("a")
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        file.close()
        raise DeviceError(f"Another companion is using {folder}. Stop it first.", "in_use") from None
    return file


class Log:
    """Not thread-safe: the table's lock guards it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._path = folder, folder / backups.DATABASE
        self.set_aside_as: Path | None = None
        self.writes = 0
        with ExitStack() as unless_it_opens, self._reporting("opened"):
            folder.mkdir(parents=True, exist_ok=True)
            self._claim = unless_it_opens.enter_context(claim(folder))
            self._connect()
            unless_it_opens.callback(lambda: self._database.close())
            # A power cut can leave a file empty, which SQLite would take for a new database.
            is_lost = self._path.stat().st_size == 0 and (folder / backups.BACKUP).exists()
            if is_lost or not backups.is_sound(self._database):
                self.start_afresh()
            self._migrate()
            unless_it_opens.pop_all()

    def start_afresh(self) -> None:
        """With the backup's settings, so that the phones stay joined."""
        with self._reporting("set aside"):
            self._database.close()
            self.set_aside_as = backups.set_aside(self.folder)
            self._connect()
            self._migrate()
        with self._writing():
            settings = backups.stored_settings(self.folder / backups.ON_OFFER)
            self._database.executemany("INSERT INTO settings VALUES (?, ?)", settings)

    def restore(self) -> None:
        """Take up the backup on offer. Whatever has been played since the damage is kept in a file of its own."""
        backups.copy_database(self._path, backups.free_name(self.folder, "replaced"))
        with self._reporting("restored"), backups.read_only(self.folder / backups.ON_OFFER) as backup:
            backup.backup(self._database)
            self._migrate()

    def _connect(self) -> None:
        self._database = sqlite3.connect(self._path, check_same_thread=False, isolation_level=None)

    def _migrate(self) -> None:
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
        values["summary"] = json.dumps(values.pop("stored_summary"))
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
        return [row for start in self._rows(starts, sequence) for row in self.standing(start.sequence, sequence)]

    def standing(self, first: int, before: int) -> list[Row]:
        return self._rows(f"sequence >= ? AND sequence < ? AND {_STANDING} ORDER BY sequence", first, before)

    def game_starts(self) -> list[Row]:
        return self._rows(f"starts_game IS NOT NULL AND {_STANDING} ORDER BY sequence")

    def last_start_of(self, game: str) -> Row | None:
        newest = f"starts_game IS NOT NULL AND starts_game = ? AND {_STANDING} ORDER BY sequence DESC LIMIT 1"
        return next(iter(self._rows(newest, game)), None)

    def since(self, sequence: int, most: int) -> list[Row]:
        """The latest rows after that one, oldest first."""
        return self._rows("sequence > ? ORDER BY sequence DESC LIMIT ?", sequence, most)[::-1]

    def night_starts(self) -> list[Row]:
        """The rows that name a night, which holds for them and for all that follow."""
        return self._rows("night IS NOT NULL ORDER BY sequence")

    def last_night(self) -> tuple[str | None, datetime | None]:
        """The night of the last row, and when that was written."""
        newest = "SELECT {0} FROM log WHERE {0} IS NOT NULL ORDER BY sequence DESC LIMIT 1"
        query = f"SELECT ({newest.format('night')}), ({newest.format('written_at')})"
        with self._reporting("read"):
            night, written_at = self._database.execute(query).fetchone()
        return night, written_at and datetime.fromisoformat(written_at).replace(tzinfo=UTC)

    def undos_and_corrections_since(self, sequence: int) -> tuple[bool, bool]:
        query = "SELECT max(undoes IS NOT NULL), max(corrects_camera) FROM log WHERE sequence > ?"
        with self._reporting("read"):
            undid, corrected = self._database.execute(query, [sequence]).fetchone()
        return bool(undid), bool(corrected)

    def sightings(self, reveal: int) -> tuple[int, Json] | None:
        """What the camera saw in that reveal, and the version at which it was stored."""
        with self._reporting("read"):
            found = self._database.execute(
                "SELECT version, memory FROM sightings WHERE reveal = ?", [reveal]
            ).fetchone()
        return found and (found[0], json.loads(found[1]))

    def store_sightings(self, reveal: int, version: int, memory: Json, reveals_kept: int) -> None:
        older = "DELETE FROM sightings WHERE reveal NOT IN (SELECT reveal FROM sightings ORDER BY version DESC LIMIT ?)"
        with self._writing():
            self._database.execute("REPLACE INTO sightings VALUES (?, ?, ?)", [reveal, version, json.dumps(memory)])
            self._database.execute(older, [reveals_kept])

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

    def forget_lessons(self, card: Card | None) -> None:
        with self._writing():
            self._database.execute("DELETE FROM lessons WHERE card = ifnull(?, card)", [card and str(card)])

    def close(self) -> None:
        self._database.close()
        self._claim.close()

    def _rows(self, condition: str, *values: object) -> list[Row]:
        with self._reporting("read"):
            found = self._database.execute(f"SELECT {_COLUMNS} FROM log WHERE {condition}", values).fetchall()
        try:
            return [
                Row(sequence, summary if written_in == 1 else json.loads(summary), json.loads(events), *rest)
                for written_in, sequence, summary, events, *rest in found
            ]
        except ValueError as error:
            raise DamagedError(f"A move stored in {self._path} cannot be read.", "storage") from error

    def _insert_lessons(self, lessons: Sequence[Lesson], sequence: int | None) -> None:
        values = [(str(lesson.card), lesson.part, lesson.picture, sequence) for lesson in lessons]
        self._database.executemany("INSERT INTO lessons VALUES (?, ?, ?, ?)", values)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._reporting("written, so nothing has changed"), self._database:
            self._database.execute("BEGIN")
            yield
        self.writes += 1

    @contextmanager
    def _reporting(self, what: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            is_full = getattr(error, "sqlite_errorcode", 0) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)
            why = "the disk is full or failing. Free some space, and try again" if is_full else error
            raise DeviceError(f"{self._path.name} could not be {what}: {why}.", "storage") from error
