"""The deals played so far, and who is up."""

from companion.games.records import Json
from companion.games.report import GameReport, RoundReport
from companion.poker.wording import counted

from .betting import say_debt
from .rules import SEATS, TITLE, other
from .state import State


def history(state: State, most: int | None) -> list[Json]:
    first = max(0, len(state.finished) - most) if most else 0
    return [
        {
            "round": number,
            "version": done.ending.sequence,
            "winner": done.ending.winner,
            "loser": done.ending.winner and other(done.ending.winner),
            "reason": done.ending.reason,
            "pot": done.deal.pot,
        }
        for number, done in enumerate(state.finished[first:], start=first + 1)
    ]


def report(state: State) -> GameReport:
    rounds = []
    for number, done in enumerate(state.finished, start=1):
        loser = state.name(other(done.ending.winner)) if done.ending.winner else None
        # A fine collected since the last deal ended is counted with that deal.
        won = state.won if number == len(state.finished) else done.won
        rounds.append(RoundReport(number, loser, done.ending.reason, {state.name(seat): won[seat] for seat in SEATS}))
    ahead = [seat for seat in SEATS if state.won[seat] > 0]
    text = f"{state.name(ahead[0])} is {counted(state.won[ahead[0]], 'chip')} up" if ahead else "Level"
    return GameReport("mayhem", TITLE, state.names, tuple(rounds), text, tuple(map(state.name, ahead)), say_debt(state))
