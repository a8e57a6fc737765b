"""Nights, and how each player has fared in one night or over all of them."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby

from companion.facts import Say
from companion.games.records import Json
from companion.games.report import GameReport, RoundReport


@dataclass(frozen=True)
class Night:
    date: str
    games: tuple[GameReport, ...]


@dataclass
class Standing:
    name: str
    nights: int = 0
    games: int = 0
    won: int = 0
    rounds: int = 0
    rounds_lost: int = 0
    caught_bluffing: int = 0
    challenges: int = 0
    challenges_won: int = 0
    chips: int = 0

    def count(self, played: RoundReport, name: str) -> None:
        self.rounds += 1
        self.rounds_lost += played.loser == name
        self.caught_bluffing += played.loser == name == played.caller and not played.nuts
        self.challenges += played.challenger == name
        self.challenges_won += played.challenger == name and played.loser == played.caller


def into_nights(dated_games: Iterable[tuple[str, GameReport]]) -> list[Night]:
    """In the order of the log, whatever the dates say. A game in which nothing was played is left out."""
    played = (pair for pair in dated_games if pair[1].rounds)
    return [Night(date, tuple(game for _, game in run)) for date, run in groupby(played, key=lambda pair: pair[0])]


def standings(nights: Sequence[Night]) -> list[Standing]:
    """Most games won first, then the smallest share of rounds lost. Letter case does not make another player."""
    table: dict[str, Standing] = {}
    for night in nights:
        for game in night.games:
            for name in game.players:
                own = table.setdefault(name.casefold(), Standing(name))
                own.name, own.games, own.won = name, own.games + 1, own.won + (name in game.winners)
                own.chips += game.chips.get(name, 0)
                for played in (played for played in game.rounds if played.loser and name in played.scores):
                    own.count(played, name)
        for key in {name.casefold() for game in night.games for name in game.players}:
            table[key].nights += 1
    return sorted(table.values(), key=lambda own: (-own.won, own.rounds_lost / own.rounds if own.rounds else 1))


def describe_league(nights: Sequence[Night]) -> Json:
    dates = [{"number": n, "date": night.date, "games": len(night.games)} for n, night in enumerate(nights, start=1)]
    return {"nights": dates, "standings": [asdict(own) for own in standings(nights)]}


def describe_night(night: Night, say: Say) -> Json:
    table = standings([night])
    games = [
        {"game": game.game, "title": say(game.title), "result": say(game.result), "scores": _scores_by_round(game)}
        for game in night.games
    ]
    return {
        "date": night.date,
        "games": games,
        "standings": [asdict(own) for own in table],
        "bluffer": _most_caught(table),
        "challenger": _sharpest(table),
        "debts": [say(game.debt) for game in night.games if game.debt],
    }


def _scores_by_round(game: GameReport) -> list[Json]:
    """Null for a round that a player sat out."""
    return [{"name": name, "after": [played.scores.get(name) for played in game.rounds]} for name in game.players]


def _most_caught(table: list[Standing]) -> str | None:
    most = max(own.caught_bluffing for own in table)
    names = [own.name for own in table if own.caught_bluffing == most]
    times = {1: "once", 2: "twice"}.get(most, f"{most} times")
    return f"{' and '.join(names)}: {times}{' each' * (len(names) > 1)}" if most else None


def _sharpest(table: list[Standing]) -> str | None:
    """Right challenges less wrong ones, so that neither one lucky guess nor challenging everything wins it."""

    def record(own: Standing) -> tuple[int, int]:
        return 2 * own.challenges_won - own.challenges, own.challenges_won

    best = max((own for own in table if own.challenges_won), key=record, default=None)
    if best is None:
        return None
    names = [own.name for own in table if record(own) == record(best)]
    return f"{' and '.join(names)}: right {best.challenges_won} of {best.challenges}"
