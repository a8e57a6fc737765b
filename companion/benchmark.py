"""How fast this machine reads simulated tables, and how much memory the server takes."""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from companion.app import make_recogniser
from companion.errors import DeviceError
from companion.games.records import Json
from companion.poker.cards import DECK
from companion.vision.indices import Picture
from companion.vision.looking import SECONDS_TO_REST
from companion.vision.networks import SHIPPED_MODELS
from companion.vision.pictures import to_jpeg
from companion.vision.simulated import face_of, table_picture
from companion.vision.stillness import Stillness

THREE_MEGAPIXELS, TWELVE_MEGAPIXELS = (2048, 1536), (4000, 3000)
PATIENCE_SECONDS = 60


def run_benchmark(threads: int, repeats: int) -> dict[str, float]:
    """Times are medians, in milliseconds."""
    recogniser, stillness = make_recogniser(threads), Stillness(SECONDS_TO_REST)
    figures: dict[str, float] = {}
    for count, columns in ((13, 7), (50, 10)):
        table = _table(count, columns, THREE_MEGAPIXELS)
        figures[f"cards_right_of_{count}"] = len({found.card for found in recogniser.read(table)} & {*DECK[:count]})
        figures[f"read_{count}_cards_ms"] = _median_ms(recogniser.read, table, repeats)
    figures["stillness_check_ms"] = _median_ms(lambda frame: stillness.see(frame, 0), table, repeats)
    with _Server.started() as server:
        waits = [server.seconds_to_verdict(_table(5, 7, THREE_MEGAPIXELS)) for _ in range(min(repeats, 7))]
        figures["still_to_verdict_ms"] = 1000 * statistics.median(waits)
        for _ in range(min(repeats, 3)):
            server.seconds_to_verdict(_table(5, 7, TWELVE_MEGAPIXELS))
        figures["server_peak_megabytes"] = server.peak_megabytes()
    figures["models_megabytes"] = sum(model.stat().st_size for model in SHIPPED_MODELS.glob("*.onnx")) / 1e6
    return {name: round(figure, 1) for name, figure in figures.items()}


def _table(count: int, columns: int, size: tuple[int, int]) -> Picture:
    return table_picture([face_of(card) for card in DECK[:count]], *size, columns)


def _median_ms(work: Callable[[Picture], object], picture: Picture, repeats: int) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work(picture)
        times.append(time.perf_counter() - started)
    return 1000 * statistics.median(times)


class _Server:
    """A real server on loopback, with a folder for its camera and its own data."""

    def __init__(self, process_id: int, port: int, camera: Path) -> None:
        self._process_id, self._port, self._camera = process_id, port, camera

    @classmethod
    @contextmanager
    def started(cls) -> Iterator["_Server"]:
        with tempfile.TemporaryDirectory() as folder:
            options = ["--host", "127.0.0.1", "--port", "0", "--code", "BENCH", "--gpio", "none"]
            command = [sys.executable, "-m", "companion", "serve", *options, "--data-dir", folder, "--camera", folder]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
                try:
                    port = next((m[1] for line in process.stdout or () if (m := re.search(r":(\d+)/join", line))), 0)
                    yield cls(process.pid, int(port), Path(folder))
                finally:
                    process.terminate()

    def seconds_to_verdict(self, picture: Picture) -> float:
        """From the cards appearing under the camera, already still, to the verdict being stored."""
        shown, hidden = self._camera / "table.jpg", self._camera / ".table.jpg"
        shown.unlink(missing_ok=True)
        hidden.write_bytes(to_jpeg(picture))
        self._ask({"type": "new_game", "game": "menteur", "players": ["One", "Two"]})
        self._ask({"type": "challenge", "seat": 1})
        self._ask({"type": "call", "call": "four aces with a king"})
        time.sleep(0.75)  # lets the camera finish with the empty table
        hidden.replace(shown)
        started = time.perf_counter()
        while self._ask(None)["last_verdict"] is None:
            if time.perf_counter() - started > PATIENCE_SECONDS:
                raise DeviceError("The benchmark's cards were not read.", "model")
            time.sleep(0.015)
        return time.perf_counter() - started

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._process_id}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def _ask(self, command: Json | None) -> Json:
        method, path, body = ("POST", "commands", json.dumps(command)) if command else ("GET", "state", None)
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)) as connection:
            connection.request(method, f"/api/{path}", body, {"Authorization": "Bearer BENCH"})
            view: Json = json.load(connection.getresponse())
        return view
