"""The games that are over, read back from the log for the league and for the new-game screen."""

import threading
from collections.abc import Callable
from itertools import pairwise

from companion.facts import Fact
from companion.games.catalogue import RULEBOOKS
from companion.games.game import Game
from companion.games.records import Json, Record
from companion.games.report import GameReport

from .history import folded
from .league import Night, into_nights
from .log import Log


class GameOnOffer(Record):
    title: Fact
    most_players: int
    players: list[str]
    rules: Json


class Archive:
    """It holds the table's lock only while it reads rows, so the game never waits for a long league."""

    def __init__(self, log: Log, lock: threading.RLock, game_in_play: Callable[[], Game | None]) -> None:
        self._log, self._lock, self._game_in_play = log, lock, game_in_play
        self._reports: dict[tuple[int, int], GameReport] = {}

    def nights(self) -> list[Night]:
        with self._lock:
            starts, in_play = self._log.game_starts(), self._game_in_play()
        reports = [self._report(start.sequence, following.sequence) for start, following in pairwise(starts)]
        reports += [in_play.report()] if in_play else []
        return into_nights(zip((start.night or "" for start in starts), reports, strict=True))

    def games_on_offer(self) -> dict[str, GameOnOffer]:
        """Each game, with the players and house rules that it last had."""
        with self._lock:
            starts = {name: self._log.last_start_of(name) for name in RULEBOOKS}
        offers = {}
        for name, book in RULEBOOKS.items():
            last = start.events[0] if (start := starts[name]) else {"players": [], "rules": {}}
            rules = book.house_rules.model_validate(last["rules"]).model_dump()
            offers[name] = GameOnOffer(
                title=book.title, most_players=book.most_players, players=last["players"], rules=rules
            )
        return offers

    def _report(self, start: int, next_start: int) -> GameReport:
        # While the next game stands, nothing in this one can be undone.
        if (start, next_start) not in self._reports:
            with self._lock:
                rows = self._log.standing(start, next_start)
            self._reports[start, next_start] = folded(rows).report()
        return self._reports[start, next_start]
