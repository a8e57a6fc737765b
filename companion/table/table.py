"""The single writer: it has the game decide, stores the events, and only then publishes the view."""

import secrets
import threading
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from companion.errors import DeviceError, NotNowError
from companion.games.catalogue import rulebook
from companion.games.commands import Command, NewGame, Undo
from companion.games.game import Button, Context, Decision, Game, GridWatch, Meanings
from companion.games.records import Json
from companion.games.sight import Sight

from .broadcast import Broadcast
from .grid_memory import GridMemory
from .history import History
from .log import Log, Row
from .memory import RevealMemory
from .readings import Area, GridCorners, Lesson, Reading

REVEALS_REMEMBERED = 4
EMPTY_VIEW: Json = {
    **dict.fromkeys(
        ("game", "phase", "dealer", "turn", "challenge", "reading", "question", "proposal", "last_verdict")
    ),
    "players": [],
}


@dataclass(frozen=True)
class Press:
    """What a button meant when it went down, and the moment of the game in which it meant that."""

    meanings: Meanings
    moment: Hashable


class Table:
    def __init__(self, log: Log, draw: Callable[[int], int] = secrets.randbelow) -> None:
        self._log, self._draw = log, draw
        self._lock = threading.RLock()
        self._last_row = log.last()
        self._history = History(log, self._version + 1)
        self._memories: dict[int, RevealMemory | GridMemory] = {}
        self._devices: Json = {}
        self.setting_up_camera = False
        stored_area = log.setting("area")
        self.area = Area.model_validate(stored_area) if stored_area else None
        stored_grid = log.setting("grid")
        self.grid_corners = GridCorners.model_validate(stored_grid) if stored_grid else None
        self.lessons = log.lessons()
        self.broadcast = Broadcast()
        if self.reveal_id and log.distrusts_camera_since(self.reveal_id) and (memory := self._memory()):
            memory.distrust()
        self._publish()

    @property
    def view(self) -> Json:
        return self.broadcast.latest.view

    @property
    def reveal_id(self) -> int | None:
        """Set while the camera may read."""
        with self._lock:
            return self._game.reveal_id if self._game else None

    @property
    def grid_watch(self) -> GridWatch | None:
        with self._lock:
            return self._game.grid_watch if self._game else None

    def submit(self, command: Command, moment: Hashable = None) -> Json:
        """Carry out a command and return the new view. A refusal raises, and changes nothing."""
        command_id = None if command.id is None else str(command.id)
        with self._lock:
            if command_id and self._log.has_command(command_id):
                return self.view
            is_stale = moment is not None and (self._game is None or moment != self._game.moment)
            if is_stale or command.version not in (None, self._version):
                raise NotNowError("The table has moved on since then. Look again.", "stale")
            if self.setting_up_camera:
                raise NotNowError("The game is paused while the camera is set up.", "paused")
            if isinstance(command, Undo):
                self._undo(command_id)
            elif isinstance(command, NewGame):
                self._record(rulebook(command.game).open(command, self._context()), command_id, command.game)
            elif self._game:
                self._record(self._game.decide(command, self._context()), command_id)
            else:
                raise NotNowError("Start a game first.", "no_game")
            if self.grid_watch:  # an answer may have been all that held up a second move
                with suppress(DeviceError):
                    self._record_what_is_seen()
            self._publish()
            return self.view

    def observe(self, reading: Reading) -> Json:
        """Take in a steady reading. One from a reveal that has since ended is dropped."""
        with self._lock:
            if reading.reveal_id == self.reveal_id and not self.setting_up_camera and (memory := self._memory()):
                memory.absorb(reading)
                try:
                    self._record_what_is_seen()
                finally:  # if the verdict could not be stored, the cards and a proposal still show
                    self._publish()
            return self.view

    def press(self, button: Button) -> Press:
        with self._lock:
            meanings = self._game.meanings(button, self._sight()) if self._game else Meanings()
            if button != "table":
                return Press(meanings, self._game.moment if self._game else None)
            tap = meanings.tap and meanings.tap.model_copy(update={"version": self._version})
            return Press(replace(meanings, tap=tap, hold=Undo(version=self._version)), None)

    def picture(self, seen: str) -> bytes | None:
        with self._lock:
            memory = self._memory()
            sighting = memory.sightings.get(seen) if memory else None
            if self.grid_watch and seen != (self.view["question"] or {}).get("seen"):
                return None  # it may have been covered since the camera last looked
            return sighting.picture if sighting else None

    def report_device(self, device: str, state: Literal["ok", "off", "fault"], message: str) -> None:
        with self._lock:
            if self._devices.get(device) != (report := {"state": state, "message": message}):
                self._devices = self._devices | {device: report}
                self._publish()

    def set_up_camera(self, active: bool) -> None:
        """Pause the game for all to see, which is the one time that the whole picture may be shown."""
        with self._lock:
            if active and self.reveal_id and not self.grid_watch:
                raise NotNowError("Finish the challenge before setting up the camera.", "challenge_open")
            self.setting_up_camera = active
            self._publish()

    def check_setting_up(self) -> None:
        if not self.setting_up_camera:
            raise NotNowError("Pause the game for camera set-up first.", "not_setting_up")

    def teach(self, lessons: Sequence[Lesson]) -> None:
        with self._lock:
            self.check_setting_up()
            self._log.store_lessons(lessons)
            self.lessons = self._log.lessons()
            self._publish()

    def forget_lessons(self) -> None:
        with self._lock:
            self.check_setting_up()
            self._log.forget_lessons()
            self.lessons = ()
            self._publish()

    def mark_area(self, area: Area | None) -> None:
        with self._lock:
            self.check_setting_up()
            self._log.store_setting("area", area.model_dump() if area else None)
            self.area = area
            self._publish()

    def mark_grid(self, corners: GridCorners | None) -> None:
        with self._lock:
            self.check_setting_up()
            self._log.store_setting("grid", corners.model_dump() if corners else None)
            self.grid_corners = corners
            self._publish()

    def close(self) -> None:
        with self._lock:
            self.broadcast.close()
            self._log.close()

    @property
    def _version(self) -> int:
        return self._last_row.sequence if self._last_row else 0

    @property
    def _game(self) -> Game | None:
        return self._history.latest.game if self._history.latest else None

    def _memory(self) -> RevealMemory | GridMemory | None:
        """That of the open reveal. A few earlier ones are kept, in case their verdicts are undone."""
        if self._game is None or (reveal := self._game.reveal_id) is None:
            return None
        if reveal not in self._memories:
            self._memories = dict(list(self._memories.items())[1 - REVEALS_REMEMBERED :])
            self._memories[reveal] = GridMemory() if self._game.grid_watch else RevealMemory(self._game.left_on_table)
        return self._memories[reveal]

    def _sight(self) -> Sight:
        memory = self._memory()
        return memory.sight() if memory else Sight()

    def _context(self) -> Context:
        sight, earlier = self._sight(), self._game.left_on_table if self._game else ()
        return Context(self._version + 1, sight, self._draw, earlier if sight.lying is None else sight.lying)

    def _record_what_is_seen(self) -> None:
        while self._game and (decision := self._game.settle(self._context())):
            self._record(decision)

    def _record(self, decision: Decision, command_id: str | None = None, starts_game: str | None = None) -> None:
        events = [event.model_dump(mode="json") for event in decision.events]
        flags = {"announce": decision.announce, "corrects_camera": decision.corrects_camera}
        row = Row(self._version + 1, decision.summary, events, command_id, starts_game, None, **flags)
        step, memory = self._history.after(row), self._memory()
        lessons = (
            memory.sightings[decision.teaches[0]].lessons(decision.teaches[1]) if memory and decision.teaches else []
        )
        was_dealing = self.grid_watch == GridWatch(card_to_beat=None)
        self._log.append(row, lessons)
        self.lessons = self._log.lessons() if lessons else self.lessons
        self._last_row = row
        self._history.push(step, starts_game is not None)
        if decision.corrects_camera and memory:
            memory.distrust()
        if isinstance(memory, GridMemory) and was_dealing:
            memory.forget_stacks()

    def _undo(self, command_id: str | None) -> None:
        undone = self._history.latest
        if undone is None:
            raise NotNowError("There is nothing to undo.", "nothing_to_undo")
        row = Row(self._version + 1, f"Undone: {undone.summary}", [], command_id, undoes=undone.sequence, announce=True)
        self._log.append(row)
        self._last_row = row
        self._history.pop()
        self.lessons = self._log.lessons()
        if memory := self._memory():
            memory.distrust(verdict_undone=undone.game.reveal_id != self.reveal_id)

    def _publish(self) -> None:
        for reveal, memory in self._memories.items():
            if reveal != self.reveal_id:
                memory.forget_pictures()
        row, step = self._last_row, self._history.latest
        # Answers are lessons too, so in Mayhem the list could name a card that has since been covered.
        is_mid_deal = (watch := self.grid_watch) and watch.card_to_beat
        about_the_table = {
            "version": self._version,
            "notice": row.summary if row and row.announce else None,
            "undo": step.summary if step else None,
            "devices": self._devices,
            "camera_setup": self.setting_up_camera,
            "taught": {} if is_mid_deal else dict(Counter(str(lesson.card) for lesson in self.lessons)),
            "grid_corners": self.grid_corners.corners if self.grid_corners else None,
            "area": self.area.model_dump() if self.area else None,
        }
        self.broadcast.publish(EMPTY_VIEW | (step.game.view(self._sight()) if step else {}) | about_the_table)
