"""Passing the move on, and ending the deal when it must."""

from typing import Literal

from companion.games.game import Context
from companion.games.records import Record

from . import events
from .rules import other
from .state import State


def pass_to(state: State, seat: int, to: Literal["draw", "open"], context: Context) -> list[Record]:
    """The turn, or the end of the deal if whoever trails has nothing left to draw."""
    trailer = seat if to == "draw" else other(seat)
    if state.deal_in_play().can_draw(trailer):
        return [events.Turn(seat=seat, to=to)]
    return [won_by(state, other(trailer), context, folded=False)]


def after_own_cards_change(state: State, context: Context) -> list[Record]:
    """Whoever has the move stops if they now lead, and otherwise draws on. A bet must first be answered."""
    deal = state.deal_in_play()
    seat = deal.turn.seat
    return [] if deal.turn.to == "answer" else pass_to(state, seat, "open" if deal.is_ahead(seat) else "draw", context)


def won_by(state: State, winner: int, context: Context, folded: bool) -> events.DealEnded:
    deal = state.deal_in_play()
    next_dealer = {"alternate": other(deal.dealer), "winner": winner, "pick": None}[state.rules.next_dealer]
    return events.DealEnded(sequence=context.sequence, winner=winner, folded=folded, next_dealer=next_dealer)
