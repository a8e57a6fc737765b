"""The result of one check, and running one."""

import sqlite3
from collections.abc import Callable

from companion.errors import CompanionError
from companion.facts import Fact
from companion.games.records import Record


class Check(Record):
    name: str
    ok: bool
    found: Fact
    fix: Fact | None = None
    """Advice beyond what the fault itself gives."""


class CheckFailed(Fact):
    why: str


def run_check(name: str, check: Callable[[], Fact], fix: Fact | None = None) -> Check:
    """`check` returns what it found, or raises with the fault."""
    try:
        return Check(name=name, ok=True, found=check())
    except CompanionError as fault:
        return Check(name=name, ok=False, found=fault.fact, fix=fix)
    except (OSError, ValueError, sqlite3.Error) as error:
        return Check(name=name, ok=False, found=CheckFailed(str(error)))
