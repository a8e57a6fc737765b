"""The single writer: it has the game decide, stores the events, and only then publishes the view."""

import secrets
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from companion.errors import DeviceError, NotNowError
from companion.games.catalogue import rulebook
from companion.games.commands import Command, NewGame, Undo
from companion.games.game import Button, Context, Decision, Game, GridWatch, Meanings
from companion.games.records import Json
from companion.games.sight import Sight

from . import backups
from .archive import Archive
from .broadcast import Broadcast
from .calibration import Calibration
from .grid_memory import GridMemory
from .history import History, step_after
from .league import tonight
from .log import Log, Row
from .memory import RevealMemory
from .readings import Reading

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
        self._devices: Json = {}
        self._tried_button: Json | None = None
        self.broadcast = Broadcast()
        self.calibration = Calibration(log, self._lock, self._publish)
        self._load()

    def _load(self) -> None:
        log = self._log
        self._last_row = log.last()
        self._history = History(log, self._version + 1)
        self._memories: dict[int, RevealMemory | GridMemory] = {}
        self._backup_offer = backups.describe_offer(log.folder)
        self.archive = Archive(log, self._lock, lambda: self._game)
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

    @property
    def writes(self) -> int:
        return self._log.writes

    def submit(self, command: Command, moment: Hashable = None) -> Json:
        """Carry out a command and return the new view. A refusal raises, and changes nothing."""
        command_id = None if command.id is None else str(command.id)
        with self._lock:
            if command_id and self._log.has_command(command_id):
                return self.view
            is_stale = moment is not None and (self._game is None or moment != self._game.moment)
            if is_stale or command.version not in (None, self._version):
                raise NotNowError("The table has moved on since then. Look again.", "stale")
            if self.calibration.is_open:
                raise NotNowError("The game is paused while the camera is set up.", "paused")
            if isinstance(command, Undo):
                self._undo(command_id)
            elif isinstance(command, NewGame):
                self._record(rulebook(command.game).open(command, self._context()), command_id, command)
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
            if reading.reveal_id == self.reveal_id and not self.calibration.is_open and (memory := self._memory()):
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

    def try_button(self, seat: int) -> bool:
        """Between games, and in a pause, a seat's button only shows which seat it is."""
        with self._lock:
            if is_idle := self.calibration.is_open or self.view["phase"] in (None, "over", "dealing"):
                self._tried_button = {"seat": seat, "presses": (self._tried_button or {}).get("presses", 0) + 1}
                self._publish()
            return is_idle

    def history(self) -> list[Json]:
        game = self._game
        return game.history() if game else []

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

    def forget_device(self, device: str) -> None:
        with self._lock:
            if device in self._devices:
                self._devices = {name: report for name, report in self._devices.items() if name != device}
                self._publish()

    def set_up_camera(self, active: bool) -> None:
        """Pause the game for all to see, which is the one time that the whole picture may be shown."""
        with self._lock:
            if active and self.reveal_id and not self.grid_watch:
                raise NotNowError("Finish the challenge before setting up the camera.", "challenge_open")
            self.calibration.is_open = active
            self._publish()

    def answer_backup_offer(self, restore: bool) -> None:
        with self._lock:
            if self._backup_offer is None:
                raise NotNowError("No backup is on offer.", "no_backup")
            if restore:
                self._log.restore()
            backups.withdraw_offer(self._log.folder)
            self.calibration.reload()
            self._load()
            self.forget_device("storage")

    def setting(self, name: str) -> object:
        with self._lock:
            return self._log.setting(name)

    def store_setting(self, name: str, value: object) -> None:
        with self._lock:
            self._log.store_setting(name, value)

    def answers_within(self, seconds: float) -> bool:
        if has_lock := self._lock.acquire(timeout=seconds):
            self._lock.release()
        return has_lock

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

    def _record(self, decision: Decision, command_id: str | None = None, new_game: NewGame | None = None) -> None:
        events = [event.model_dump(mode="json") for event in decision.events]
        row = Row(self._version + 1, decision.summary, events, command_id)
        row = replace(row, announce=decision.announce, corrects_camera=decision.corrects_camera)
        if new_game:
            row = replace(row, starts_game=new_game.game, night=new_game.night or tonight())
        step, memory = step_after(self._history.latest, row), self._memory()
        lessons = (
            memory.sightings[decision.teaches[0]].lessons(decision.teaches[1]) if memory and decision.teaches else []
        )
        was_dealing = self.grid_watch == GridWatch(card_to_beat=None)
        self._log.append(row, lessons)
        if lessons:
            self.calibration.reload()
        self._last_row = row
        self._history.push(step, new_game is not None)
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
        self.calibration.reload()
        if memory := self._memory():
            memory.distrust(verdict_undone=undone.game.reveal_id != self.reveal_id)

    def _publish(self) -> None:
        for reveal, memory in self._memories.items():
            if reveal != self.reveal_id:
                memory.forget_pictures()
        row, step = self._last_row, self._history.latest
        watch = self.grid_watch
        about_the_table = {
            "version": self._version,
            "notice": row.summary if row and row.announce else None,
            "undo": step.summary if step else None,
            "devices": self._devices,
            "backup_offer": self._backup_offer,
            "tried_button": self._tried_button,
            **self.calibration.describe(is_mid_deal=bool(watch and watch.card_to_beat)),
        }
        self.broadcast.publish(EMPTY_VIEW | (step.game.view(self._sight()) if step else {}) | about_the_table)
