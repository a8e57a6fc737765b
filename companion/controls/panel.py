"""The thread that turns button edges into commands, and views into light."""

import logging
import queue
import threading
import time
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from companion.errors import CompanionError
from companion.games.game import Button, Meanings
from companion.table.table import Press, Table

from .board import Board, PinPlan
from .gestures import Gesture, Gestures
from .lights import Lights

REST_SECONDS = 1.5
"""Seat buttons do nothing for this long after a verdict, so that a late press misses the next round."""
REST_AFTER_BET_SECONDS = 0.7
"""And after a bet, so that a tap meant as a check does not match it."""
TICK_SECONDS = 0.025
logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Edge:
    button: Button
    down: bool
    at: float


class Panel:
    def __init__(self, table: Table, pin_factory: Any, plan: PinPlan | None = None) -> None:
        self._table = table
        self._inbox: queue.SimpleQueue[Edge | None] = queue.SimpleQueue()
        self._gestures: defaultdict[Button, Gestures[Press]] = defaultdict(Gestures)
        self._lights = Lights(table.view)
        self._resting_until, self._seen_version = 0.0, table.view["version"]
        self._stopping = False
        self.board = Board(pin_factory, self._enqueue, plan or PinPlan())
        self._threads = [
            threading.Thread(target=run, name="pins", daemon=True) for run in (self._run, self._relay_views)
        ]

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._inbox.put(None)
        self._threads[0].join(timeout=2)
        self.board.close()

    def step(self, now: float, edge: Edge | None = None) -> None:
        self._follow_view(now)
        if edge and edge.down:
            is_resting = edge.button != "table" and edge.at < self._resting_until
            press = Press(Meanings(), None) if is_resting else self._table.press(edge.button)
            if made := self._gestures[edge.button].press(edge.at, press, may_double=bool(press.meanings.double)):
                self._act(edge.button, *made, now)
        elif edge and (made := self._gestures[edge.button].release(edge.at)):
            self._act(edge.button, *made, now)
        # A release may still be in the queue, and must not be mistaken for a hold.
        for button, gestures in self._gestures.items():
            if self._inbox.empty() and (made := gestures.tick(now)):
                self._act(button, *made, now)
        self.board.light(self._lights.lit(now, self._pressed))

    @property
    def _pressed(self) -> list[Button]:
        return [button for button, gestures in self._gestures.items() if gestures.is_waiting]

    def _follow_view(self, now: float) -> None:
        view, seen = self._table.view, self._seen_version
        self._seen_version = view["version"]
        if self._lights.show(view, now):
            self._resting_until = now + REST_SECONDS
        elif view.get("last_bet", 0) > seen:
            self._resting_until = now + REST_AFTER_BET_SECONDS

    def _act(self, button: Button, gesture: Gesture, press: Press, now: float) -> None:
        command = getattr(press.meanings, gesture)
        try:
            accepted = command is not None and bool(self._table.submit(command, press.moment))
        except CompanionError as refusal:
            logger.info("Button %s refused: %s", button, refusal)
            accepted = False
        self._follow_view(now)
        self._lights.answer(button, accepted, now)

    def _enqueue(self, button: Button, down: bool) -> None:
        self._inbox.put(Edge(button, down, time.monotonic()))

    def _relay_views(self) -> None:
        seen = 0
        while not self._stopping and not self._table.broadcast.closed:
            seen = self._table.broadcast.wait(seen, timeout=None).number
            self._inbox.put(None)

    def _run(self) -> None:
        is_busy = True
        while not self._stopping:
            try:
                edge = self._inbox.get(timeout=TICK_SECONDS if is_busy else None)
            except queue.Empty:
                edge = None
            now = time.monotonic()
            try:
                self.step(now, edge)
            except Exception:  # one bad press must not kill every button
                logger.exception("The buttons and lights failed a step")
            is_busy = bool(self._pressed) or self._lights.is_changing(now)
