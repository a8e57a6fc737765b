"""Each check, with what it found and the fix."""

import errno
import os
import shutil
import socket
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from companion.app import make_recogniser
from companion.controls.board import Board, open_pins
from companion.errors import CompanionError, DeviceError
from companion.poker.cards import DECK
from companion.settings.model import Settings, part_name
from companion.table import backups
from companion.table.log import FORMAT, claim
from companion.vision.cameras.sources import camera_opener
from companion.vision.cameras.timeouts import TimeoutOpener
from companion.vision.simulation.tables import face_of, table_picture
from companion.web.addresses import reachable_address, site_url

LEAST_FREE_MEGABYTES, HOTTEST_CELSIUS = 100, 80
HELD = "Not checked, since the running companion holds it. To check: sudo systemctl stop table-companion"


@dataclass(frozen=True)
class Check:
    name: str
    ok: bool
    found: str
    fix: str | None = None


class Doctor:
    def __init__(self, settings: Settings, data_dir: Path, system: Path = Path("/sys")) -> None:
        self._settings, self._data_dir, self._system = settings, data_dir, system
        self._is_running = is_running(data_dir)

    def examine(self) -> list[Check]:
        """Each check returns what it found, or raises with the fault. A `DeviceError`'s words hold their own fix."""
        checks: list[tuple[str, Callable[[], str], str]] = [
            ("camera", self._camera, 'To play without one, set source = "none" under [camera].'),
            ("pins", self._pins, 'To play without them, set gpio = "none" under [pins].'),
            ("model", self._model, "Installing again keeps your games."),
            ("storage", self._storage, ""),
            ("power", self._power, "Use the official supply (15 W for a Pi 4, 27 W for a Pi 5) and a short lead."),
            ("temperature", self._temperature, "Give the Pi air, a heatsink or a fan."),
            ("network", self._network, ""),
        ]
        return [_run(*check) for check in checks]

    def _camera(self) -> str:
        camera = self._settings.camera
        if self._is_running and camera.source != "none":
            return HELD
        opener = camera_opener(camera.source, camera.mains_hz)
        if opener is None:
            return "Switched off in the settings."
        with closing(TimeoutOpener(opener)()) as source:
            height, width = source.grab().shape[:2]
            return f"A picture of {width} by {height} came from {source.name}."

    def _pins(self) -> str:
        plan = self._settings.pins
        if plan.gpio == "none" or self._is_running:
            return "Switched off in the settings." if plan.gpio == "none" else HELD
        with tempfile.TemporaryDirectory() as scratch:
            board = Board(open_pins(plan, Path(scratch)), lambda *_: None, plan)
            down = [part_name(button) for button in board.pressed]
            board.close()
        if down:
            raise DeviceError(f"Down with nobody pressing: {', '.join(down)}. Look for a short to ground.", "pins")
        kind = "mock pins" if plan.gpio == "mock" else "pins"
        return f"{len(plan.buttons)} buttons and {len(plan.outputs)} outputs are on the {kind}."

    def _model(self) -> str:
        laid = DECK[::11]
        read = make_recogniser().read(table_picture([face_of(card) for card in laid], 1280, 720, columns=5))
        if {found.card for found in read} != set(laid):
            raise DeviceError("The models load, but misread a test picture. Install the companion again.", "model")
        return f"It read {len(laid)} simulated cards."

    def _storage(self) -> str:
        folder = self._data_dir.absolute()
        existing = next(path for path in (folder, *folder.parents) if os.path.lexists(path))
        if not existing.is_dir() or not os.access(existing, os.W_OK):
            raise DeviceError(f"{folder} cannot be written. Make it a folder that this user owns.", "storage")
        free = shutil.disk_usage(existing).free // 10**6
        if free < LEAST_FREE_MEGABYTES:
            raise DeviceError(f"Only {free} MB are free. Make room: sudo apt clean", "storage")
        if (folder / backups.DATABASE).exists():
            with backups.read_only(folder / backups.DATABASE) as database:
                if not backups.is_sound(database):
                    fix = "Start the companion: it sets them aside and offers the last backup."
                    raise DeviceError(f"The saved games are damaged. {fix}", "storage")
                if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                    raise DeviceError("The saved games are from a newer companion. Upgrade this one.", "storage")
        return f"{folder} has {free} MB free."

    def _power(self) -> str:
        alarms = [
            (sensor / "in0_lcrit_alarm").read_text().strip()
            for sensor in self._system.glob("class/hwmon/*")
            if (sensor / "name").exists() and (sensor / "name").read_text().strip() == "rpi_volt"
        ]
        # The firmware's bit 0 is "now", and bit 16 "since it was switched on".
        flags = self._system.glob("devices/platform/soc*/*firmware/get_throttled")
        throttled = [int(file.read_text(), 16) for file in flags]
        if "1" in alarms or any(bits & 0x10001 for bits in throttled):
            raise DeviceError("The Pi has had under-voltage.", "power")
        return "No under-voltage." if alarms or throttled else "Not checked: this machine has no under-voltage sensor."

    def _temperature(self) -> str:
        sensor = self._system / "class/thermal/thermal_zone0/temp"
        if not sensor.exists():
            return "Not checked: this machine has no temperature sensor."
        celsius = int(sensor.read_text()) / 1000
        if celsius >= HOTTEST_CELSIUS:
            raise DeviceError(f"At {celsius:.0f} °C the Pi slows itself down.", "temperature")
        return f"{celsius:.0f} °C."

    def _network(self) -> str:
        host, port = self._settings.web.host, self._settings.web.port
        try:
            # Bound but never listening: it only asks whether the address is free.
            with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind((host, port))
        except OSError as error:
            if not (self._is_running and error.errno == errno.EADDRINUSE):
                fix = "Choose another host or port under [web]."
                raise DeviceError(f"{host}:{port} cannot be used ({error.strerror}). {fix}", "network") from None
        if (address := reachable_address(host)) != host and address.startswith("127."):
            fix = "Join Wi-Fi with sudo nmtui, or run the installer with --hotspot."
            raise DeviceError(f"This machine is on no network, so phones cannot reach it. {fix}", "network")
        return f"The table's address is {site_url(address, port)}."


def is_running(data_dir: Path) -> bool:
    try:
        if (data_dir / "table.lock").exists():
            claim(data_dir).close()
    except DeviceError:
        return True
    except OSError:  # the storage check says why
        return False
    return False


def _run(name: str, check: Callable[[], str], more_advice: str) -> Check:
    try:
        return Check(name, True, check())
    except CompanionError as fault:
        return Check(name, False, str(fault).partition(". ")[0].rstrip(".") + ".", f"{fault} {more_advice}".strip())
    except (OSError, ValueError, sqlite3.Error) as error:
        return Check(name, False, f"It could not be checked: {error}.", "Run the doctor as the companion's own user.")
