"""The game in play as a fold over the log, with every earlier state at hand for undo."""

from dataclasses import dataclass
from functools import reduce

from companion.games.catalogue import rulebook
from companion.games.game import Game

from .log import Log, Row


@dataclass(frozen=True)
class Step:
    sequence: int
    summary: str
    name: str
    game: Game


class History:
    """Only the last game is loaded, so start-up does not slow as the log grows."""

    def __init__(self, log: Log, next_sequence: int) -> None:
        self._log = log
        self._steps: list[Step] = []
        self._load_game_before(next_sequence)

    @property
    def latest(self) -> Step | None:
        return self._steps[-1] if self._steps else None

    def after(self, row: Row) -> Step:
        """The state that the row leads to. It is built from the stored form, exactly as a restart would."""
        name = row.starts_game or self._steps[-1].name
        book = rulebook(name)
        events = [book.read_event(stored) for stored in row.events]
        game = book.begin(events.pop(0)) if row.starts_game else self._steps[-1].game
        return Step(row.sequence, row.summary, name, reduce(lambda game, event: game.apply(event), events, game))

    def push(self, step: Step, starts_game: bool) -> None:
        if starts_game:
            self._steps.clear()
        self._steps.append(step)

    def pop(self) -> None:
        undone = self._steps.pop()
        if not self._steps:
            self._load_game_before(undone.sequence)

    def _load_game_before(self, sequence: int) -> None:
        for row in self._log.game_before(sequence):
            self._steps.append(self.after(row))
