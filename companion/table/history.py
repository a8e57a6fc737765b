"""The game in play as a fold over the log, with earlier states at hand for undo."""

import gc
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from companion.errors import DamagedError
from companion.games.catalogue import rulebook
from companion.games.game import Game

from .log import Log, Row

STEPS_BETWEEN_WAYMARKS = 200


@dataclass(frozen=True)
class Step:
    sequence: int
    summary: str
    name: str
    game: Game


def step_after(before: Step | None, row: Row) -> Step:
    """The state that the row leads to. It is built from the stored form, exactly as a restart would."""
    name = row.starts_game or (before.name if before else "")
    book = rulebook(name)
    events = [book.read_event(stored) for stored in row.events]
    game = before.game if before and not row.starts_game else book.begin(events.pop(0))
    for event in events:
        game = game.apply(event)
    return Step(row.sequence, row.summary, name, game)


def folded(rows: list[Row]) -> Game:
    return reduce(step_after, rows[1:], step_after(None, rows[0])).game


class History:
    """Only the last game is loaded, and only its latest states are all kept, so a long log costs little."""

    def __init__(self, log: Log, next_sequence: int) -> None:
        self._log = log
        self._waymarks: list[Step] = []
        self._steps: list[Step] = []
        gc.disable()  # a third of a long replay would go on looking for cycles, and it makes none
        try:
            self._replay(log.game_before(next_sequence))
        except (ValueError, LookupError, TypeError, AssertionError) as error:
            raise DamagedError("A stored move cannot be read.", "storage") from error
        finally:
            gc.enable()

    @property
    def latest(self) -> Step | None:
        return self._steps[-1] if self._steps else None

    def push(self, step: Step, starts_game: bool) -> None:
        if starts_game:
            self._waymarks, self._steps = [], []
        self._steps.append(step)
        if len(self._steps) == 2 * STEPS_BETWEEN_WAYMARKS:
            self._waymarks.append(self._steps[0])
            del self._steps[:STEPS_BETWEEN_WAYMARKS]

    def pop(self) -> None:
        undone = self._steps.pop()
        if self._steps:
            return
        if self._waymarks:
            self._steps = [self._waymarks.pop()]
            self._replay(self._log.standing(self._steps[0].sequence + 1, undone.sequence))
        else:
            self._replay(self._log.game_before(undone.sequence))

    def _replay(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self.push(step_after(self.latest, row), row.starts_game is not None)
