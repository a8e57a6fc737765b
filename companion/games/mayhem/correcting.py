"""Putting the grid right by hand."""

from companion.errors import BadInputError, NotNowError
from companion.facts import Fact
from companion.games.game import Context, Decision
from companion.games.records import Record
from companion.poker.cards import check_one_deck

from . import commands, events, facts
from .drawing import check_not_showing
from .reviewing import after_correction
from .rules import STACK_SIZE
from .state import State


def correct_card(state: State, command: commands.CorrectCard, context: Context) -> Decision:
    deal, card = state.deal_in_play(), command.card
    if command.seat is None and command.column is None:
        check_one_deck([*deal.showing.values(), card], jokers=0)
        return _reviewed(state, events.Relabelled(card=card), facts.CardToBeatCorrected(card in deal.covered), context)
    if command.seat is None or command.column is None:
        raise BadInputError(facts.SquareOrNeither(), "malformed")
    top = _top(state, command.seat, command.column)
    check_not_showing(deal, card, instead_of=(top.seat, top.column))
    event = events.Relabelled(seat=top.seat, column=top.column, card=card, taken=top.taken, price=top.price)
    return _reviewed(
        state, event, facts.SquareCorrected(state.name(top.seat), top.column, card in deal.covered), context
    )


def mark_bought(state: State, command: commands.MarkBought, context: Context) -> Decision:
    """The first card on a square may have been flipped or bought, and the camera cannot always tell."""
    top, deal = _top(state, command.seat, command.column), state.deal_in_play()
    if len(deal.piles[top.seat, top.column]) > 1 or bool(top.taken) == command.bought:
        raise NotNowError(facts.AlreadyMarked(bool(top.taken)), "no_change")
    taken = int(command.bought)
    if not 0 <= deal.stacks[top.column] + top.taken - taken <= STACK_SIZE:
        raise NotNowError(facts.CountStackFirst(top.column, deal.stacks[top.column]), "stack_empty")
    price = state.rules.card_price * taken
    event = events.Relabelled(seat=top.seat, column=top.column, card=top.card, taken=taken, price=price)
    summary = facts.DrawMarked(state.name(top.seat), top.column, command.bought)
    return _reviewed(state, event, summary, context)


def count_stack(state: State, command: commands.CountStack, context: Context) -> Decision:
    state.deal_in_play()
    event = events.StackCounted(column=command.column, count=command.count)
    return _reviewed(state, event, facts.StackCorrected(command.column, command.count), context)


def _top(state: State, seat: int, column: int) -> events.Drew:
    name, piles = state.name(seat), state.deal_in_play().piles
    if (seat, column) not in piles:
        raise NotNowError(facts.StillFaceDown(name, column), "face_down")
    return piles[seat, column][-1]


def _reviewed(state: State, event: Record, summary: Fact, context: Context) -> Decision:
    then = after_correction(state, state.apply(event), context)
    for withdrawn in (one for one in then if isinstance(one, events.FineWithdrawn)):
        summary = facts.FineWithdrawn(summary, state.name(withdrawn.seat), withdrawn.refund)
    return Decision([event, *then], summary, notify=True)
