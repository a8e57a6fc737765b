"""Chores beside the game: telling systemd that the table is alive, backing it up, and asking for power-off."""

import os
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from companion.errors import DeviceError
from companion.facts import Fact
from companion.network.radio import Radio
from companion.network.wifi import Wifi
from companion.table import backups
from companion.table.table import Table

LEAST_BACKUP_SECONDS, BACKUP_SECONDS_PER_MEGABYTE, MOST_BACKUP_SECONDS = 3, 30, 600
"""A larger database is copied less often, to spare the SD card."""


class ShutDownFirst(Fact):
    pass


class ShuttingDown(Fact):
    pass


class ShutDownFailed(Fact):
    why: str


def notify_systemd(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as link:
            link.sendto(message.encode(), "\0" + address[1:] if address[0] == "@" else address)


def feed_watchdog(is_alive: Callable[[float], bool], stopping: threading.Event) -> None:
    """`is_alive` may take that many seconds. While it says no, systemd hears nothing and restarts the service."""
    seconds = int(os.environ.get("WATCHDOG_USEC", 0)) / 4e6
    while seconds and not stopping.wait(seconds):
        if is_alive(seconds):
            notify_systemd("WATCHDOG=1")


def keep_backed_up(table: Table, folder: Path, stopping: threading.Event) -> None:
    """Soon after each change, and once more on the way out."""
    database, copied, is_last = folder / backups.DATABASE, None, False
    while not is_last:
        megabytes = 0.0
        with suppress(OSError):
            megabytes = database.stat().st_size / 1e6 if copied is not None else 0
        is_last = stopping.wait(
            min(MOST_BACKUP_SECONDS, LEAST_BACKUP_SECONDS + BACKUP_SECONDS_PER_MEGABYTE * megabytes)
        )
        if (writes := table.writes) != copied:
            try:
                backups.copy_database(database, folder / backups.BACKUP)
            except DeviceError as error:
                table.report_device("backup", "fault", error.fact)
            else:
                copied = writes
                table.forget_device("backup")


def power_switch(table: Table) -> Callable[[], None] | None:
    """The service has no rights of its own. It leaves a file, and a unit that watches for it powers off."""
    request = os.environ.get("COMPANION_POWER_OFF_FILE")

    def power_off() -> None:
        try:
            Path(str(request)).touch()
        except OSError as error:
            raise DeviceError(ShutDownFailed(str(error.strerror)), "power") from error
        table.report_device("power", "fault", ShuttingDown())

    if request:
        table.report_device("power", "ok", ShutDownFirst())
    return power_off if request else None


def installed_wifi() -> Wifi | None:
    """Only the installed service steers the Wi-Fi, and only if it has a hotspot to fall back on."""
    return Wifi(Radio()) if os.environ.get("COMPANION_HOTSPOT") else None
