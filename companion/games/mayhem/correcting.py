"""Putting the grid right by hand."""

from companion.errors import BadInputError, NotNowError
from companion.games import commands
from companion.games.game import Context, Decision
from companion.games.records import Record
from companion.poker.cards import check_one_deck

from . import events
from .drawing import check_not_showing
from .rules import STACK_SIZE, other
from .state import State
from .turns import after_own_cards_change


def correct_card(state: State, command: commands.CorrectCard, context: Context) -> Decision:
    deal, card = state.deal_in_play(), command.card
    if command.seat is None and command.column is None:
        check_one_deck([*deal.showing.values(), card], jokers=0)
        event, where = events.Relabelled(card=card), "The card to beat"
    elif command.seat is None or command.column is None:
        raise BadInputError("Give a seat and a column, or neither for the card to beat.", "malformed")
    else:
        top = _top(state, command.seat, command.column)
        check_not_showing(deal, card, instead_of=(top.seat, top.column))
        event = events.Relabelled(seat=top.seat, column=top.column, card=card, taken=top.taken, price=top.price)
        where = f"{state.name(top.seat)}'s card in column {top.column}"
    note = " to one that was covered earlier in this deal" if card in deal.covered else ""
    return _reassessed(state, event, f"{where} is corrected{note}", context)


def mark_bought(state: State, command: commands.MarkBought, context: Context) -> Decision:
    """The first card on a square may have been flipped or bought, and the camera cannot always tell."""
    top, deal = _top(state, command.seat, command.column), state.deal_in_play()
    if len(deal.piles[top.seat, top.column]) > 1 or bool(top.taken) == command.bought:
        raise NotNowError(f"That card was {'bought' if top.taken else 'flipped'}.", "no_change")
    taken = int(command.bought)
    if not 0 <= deal.stacks[top.column] + top.taken - taken <= STACK_SIZE:
        raise NotNowError(f"Stack {top.column} has {deal.stacks[top.column]} cards. Correct that first.", "stack_empty")
    price = state.rules.card_price * taken
    event = events.Relabelled(seat=top.seat, column=top.column, card=top.card, taken=taken, price=price)
    summary = f"{state.name(top.seat)}'s card in column {top.column} was {'bought' if taken else 'flipped'}"
    return _reassessed(state, event, summary, context)


def count_stack(state: State, command: commands.CountStack, context: Context) -> Decision:
    state.deal_in_play()
    event = events.StackCounted(column=command.column, count=command.count)
    return _reassessed(state, event, f"Stack {command.column} is corrected to {command.count}", context)


def choose_dealer(state: State, seat: int) -> Decision:
    name = state.name(seat)
    if state.deal:
        raise NotNowError("The dealer is chosen between deals.", "deal_in_play")
    return Decision([events.DealerChosen(seat=seat)], f"{name} will deal", announce=True)


def swap_sides(state: State) -> Decision:
    if state.first_row_seat is None or (state.deal and state.deal.piles):
        raise NotNowError(
            "Sides can be swapped before the first draw of a deal, once the camera has chosen them.", "no_sides"
        )
    event = events.SidesKnown(first_row_seat=other(state.first_row_seat))
    return Decision([event], "The camera's two sides are swapped", announce=True)


def _top(state: State, seat: int, column: int) -> events.Drew:
    name, piles = state.name(seat), state.deal_in_play().piles
    if (seat, column) not in piles:
        raise NotNowError(f"{name}'s card in column {column} is still face down.", "face_down")
    return piles[seat, column][-1]


def _reassessed(state: State, event: Record, summary: str, context: Context) -> Decision:
    turn = after_own_cards_change(state.apply(event), context)
    return Decision([event, *turn], summary, announce=True)
