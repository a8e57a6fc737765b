"""Opening a table, whatever state its database is in."""

from pathlib import Path

from companion.errors import DamagedError

from .log import Log
from .table import Table


def open_table(folder: Path) -> Table:
    """A damaged database is set aside, and the table starts empty with the last backup on offer."""
    log = Log(folder)
    try:
        table = Table(log)
    except DamagedError:
        log.start_afresh()
        table = Table(log)
    if log.set_aside_as:
        message = f"The saved games were damaged, and have been set aside as {log.set_aside_as.name}."
        table.report_device("storage", "fault", message)
    return table
