"""The demo's camera, which sees whichever simulated game is in play."""

import threading

import numpy as np

from companion.errors import BadInputError
from companion.games.commands import NewGame
from companion.games.records import Json
from companion.table.table import Table
from companion.vision.pictures import Picture, to_jpeg, with_long_side

from .bluffing import BluffingScene
from .mayhem import MayhemScene


class DemoTable:
    name = "a simulated table"

    def __init__(self, table: Table) -> None:
        self._table, self._lock, random = table, threading.Lock(), np.random.default_rng()
        self._bluffing, self._mayhem = BluffingScene(random), MayhemScene(random)
        table.report_device("demo", "ok", "This table is simulated, and nothing played here is kept.")
        table.submit(NewGame(game="liars", players=["North", "East", "South", "West"]))

    @property
    def _scene(self) -> BluffingScene | MayhemScene:
        return self._mayhem if self._table.view["game"] == "mayhem" else self._bluffing

    def grab(self) -> Picture:
        with self._lock:
            return self._scene.next_frame(self._table.view)

    def close(self) -> None:
        """There is no device to let go of."""

    def picture(self) -> bytes:
        with self._lock:
            return to_jpeg(with_long_side(self._scene.picture(self._table.view), 640))

    def describe(self) -> Json:
        """What the simulated players say, and what they can be told to do."""
        with self._lock:
            return self._scene.describe(self._table.view)

    def act(self, action: str) -> None:
        with self._lock:
            if action not in self._scene.describe(self._table.view)["actions"]:
                raise BadInputError("The simulated players cannot do that now.", "unknown_action")
            self._mayhem.act(action, self._table.view)
