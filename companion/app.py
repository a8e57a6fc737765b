"""The only place where the parts are wired together."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import cv2

from companion.controls.board import mock_pins, real_pins
from companion.controls.mock_hand import MockHand
from companion.controls.panel import Panel
from companion.errors import DeviceError
from companion.table.log import Log
from companion.table.table import Table
from companion.vision.networks import Networks
from companion.vision.reader import Reader
from companion.vision.recogniser import Recogniser
from companion.vision.sources import Opener, camera_opener
from companion.vision.watch import CameraWatch
from companion.web.access import check_join_code, new_join_code
from companion.web.addresses import reachable_address, site_url
from companion.web.factory import create_app
from companion.web.ports import Parts
from companion.web.server import Server


@dataclass(frozen=True)
class Options:
    host: str
    port: int
    data_dir: Path
    code: str | None
    gpio: str
    camera: str


@dataclass(frozen=True)
class Running:
    table: Table
    server: Server
    url: str
    join_code: str


def make_recogniser(threads: int | None = None) -> Recogniser:
    """By default it leaves one core for the server."""
    threads = threads or max(1, min(3, (os.cpu_count() or 1) - 1))
    cv2.setNumThreads(threads)
    return Recogniser(Networks(threads))


@contextmanager
def running(options: Options) -> Iterator[Running]:
    """Start every part that is there. One that is missing is reported, and the phones do its work."""
    given_code = None if options.code is None else check_join_code(options.code)
    opener = camera_opener(options.camera)
    with ExitStack() as cleanup:
        log = Log(options.data_dir)
        table = Table(log)
        cleanup.callback(table.close)
        code = given_code or _stored_join_code(log)
        reader, watch = _start_vision(table, opener, cleanup)
        panel = _start_panel(table, options, cleanup)
        hand = MockHand(panel.board) if panel and options.gpio == "mock" else None
        parts = Parts(table, code, eyes=reader, camera=watch, mock_buttons=hand)
        server = Server(create_app(parts), options.host, options.port)
        yield Running(table, server, site_url(reachable_address(options.host), server.port), code)


def _stored_join_code(log: Log) -> str:
    """The same from night to night, so that phones stay joined."""
    if log.setting("join_code") is None:
        log.store_setting("join_code", new_join_code())
    return str(log.setting("join_code"))


def _start_vision(table: Table, opener: Opener | None, cleanup: ExitStack) -> tuple[Reader | None, CameraWatch | None]:
    try:
        reader = Reader(table, make_recogniser())
    except DeviceError as error:
        table.report_device("camera", "fault", str(error))
        return None, None
    if opener is None:
        table.report_device("camera", "off", "No camera: send a photo from a phone, or enter the cards.")
        return reader, None
    watch = CameraWatch(table, reader, opener)
    watch.start()
    cleanup.callback(watch.stop)
    return reader, watch


def _start_panel(table: Table, options: Options, cleanup: ExitStack) -> Panel | None:
    try:
        if options.gpio == "none":
            raise DeviceError("No buttons or LEDs.", "pins")
        panel = Panel(table, mock_pins() if options.gpio == "mock" else real_pins(options.data_dir))
    except DeviceError as error:
        table.report_device("pins", "off", f"{error} Challenge from a phone.")
        return None
    table.report_device("pins", "ok", f"Buttons and LEDs are on {'mock' if options.gpio == 'mock' else 'the'} pins.")
    panel.start()
    cleanup.callback(panel.stop)
    return panel
