"""Copies of the database, and setting a damaged one aside. Nothing here deletes a file that holds games."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from companion.errors import DeviceError

DATABASE, BACKUP, ON_OFFER = "table.sqlite3", "backup.sqlite3", "backup-on-offer.sqlite3"


def read_only(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def is_sound(database: sqlite3.Connection) -> bool:
    try:
        return bool(database.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            return False
        raise
    except UnicodeDecodeError:  # SQLite's own message quoted the damage
        return False


def copy_database(source: Path, target: Path) -> None:
    """Safe while the table writes. The target is replaced only by a copy that is whole and sound."""
    unfinished = target.with_suffix(".part")
    try:
        unfinished.unlink(missing_ok=True)
        with read_only(source) as original, closing(sqlite3.connect(unfinished)) as copy:
            original.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if not is_sound(copy):
                raise sqlite3.DatabaseError("the database is damaged")
        with unfinished.open("rb") as file:
            os.fsync(file.fileno())
        unfinished.replace(target)
    except (sqlite3.Error, OSError) as error:
        with suppress(OSError):
            unfinished.unlink()
        raise DeviceError(f"The games could not be backed up: {error}.", "storage") from error


def free_name(folder: Path, label: str) -> Path:
    return next(path for number in count(1) if not (path := folder / f"{label}-{number}.sqlite3").exists())


def set_aside(folder: Path) -> Path:
    """Move the database out of the way, and put the backup where a new one will not overwrite it."""
    if (folder / BACKUP).exists():
        withdraw_offer(folder)
        (folder / BACKUP).rename(folder / ON_OFFER)
    aside = free_name(folder, "damaged")
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            (folder / f"{DATABASE}{suffix}").rename(f"{aside}{suffix}")
    return aside


def withdraw_offer(folder: Path) -> None:
    with suppress(FileNotFoundError):
        (folder / ON_OFFER).rename(free_name(folder, "old-backup"))


def describe_offer(folder: Path) -> str | None:
    with suppress(sqlite3.Error), read_only(folder / ON_OFFER) as backup:
        if is_sound(backup):
            return "A backup is on offer."
    return None


def stored_settings(path: Path) -> list[tuple[str, str]]:
    """Names and JSON values, or none if they cannot be read."""
    with suppress(sqlite3.Error), read_only(path) as database:
        return database.execute("SELECT name, value FROM settings").fetchall()
    return []
