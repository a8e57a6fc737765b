"""Plays a finished deal back, move by move."""

from companion.facts import Fact
from companion.games.records import Record

from . import events, facts
from .betting import describe_wager
from .rules import SEATS
from .state import Finished, State
from .summing_up import reason_for
from .view import GridView


class ReplayStep(Record):
    text: Fact
    pot: int
    grid: GridView


class Replay(Record):
    names: tuple[str, ...]
    """Of the grid's rows."""
    steps: tuple[ReplayStep, ...]


def replay(state: State, done: Finished) -> Replay:
    first, second = (state.name(state.seat_today(done, seat)) for seat in SEATS)
    replayed, steps = State(state.rules, (first, second), None, 0), []
    for move in done.deal.moves:
        replayed = replayed.apply(move)
        deal = replayed.deal_in_play()
        steps.append(ReplayStep(text=_describe_move(replayed, move), pot=deal.pot, grid=GridView.of(deal)))
    ending = steps[-1].model_copy(update={"text": reason_for(state, done)})
    return Replay(names=replayed.names, steps=(*steps, ending))


def _describe_move(state: State, move: Record) -> Fact:
    match move:
        case events.DealBegun():
            return facts.ReplayDealt(state.name(move.dealer), move.card_to_beat)
        case events.Drew():
            return facts.ReplayDrew(state.name(move.seat), move.card, bought=bool(move.taken))
        case events.Wagered():
            return facts.ReplayWagered(describe_wager(state.name(move.seat), move))
        case events.FineSettled():
            return facts.ReplayFined(state.name(move.seat), move.paid, move.waived, facts.OffenceName(move.offence))
    return facts.ReplayCorrected()
