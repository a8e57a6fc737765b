"""Calls, and the opening, changing and withdrawing of a challenge."""

from companion.errors import BadInputError, NotNowError
from companion.games import commands
from companion.games.game import Context, Decision
from companion.poker.wording import say_call

from . import events
from .evidence import cards_down
from .rules import right_of
from .state import Reveal, State


def challenge(state: State, command: commands.Challenge, context: Context) -> Decision:
    state.player(command.seat)
    if state.reveal:
        raise NotNowError(f"{state.name(state.reveal.challenge.challenger)} has already challenged.", "challenge_open")
    opened = _challenge_by(state, command.seat, command.nuts, context.sequence)
    return Decision([opened], say_challenge(state, opened))


def change_challenge(state: State, command: commands.ChangeChallenge, context: Context) -> Decision:
    if command.seat is None and command.nuts is None:
        raise BadInputError("Say what to change: the seat that challenged, or nuts.", "malformed")
    old = _reveal_with_no_card_down(state, context).challenge
    nuts = old.nuts if command.nuts is None else command.nuts
    changed = _challenge_by(state, command.seat or old.challenger, nuts, old.reveal)
    if changed == old:
        raise NotNowError("That is the challenge as it stands.", "no_change")
    return Decision([changed], f"Changed: {say_challenge(state, changed)}", announce=True)


def withdraw(state: State, command: commands.Withdraw, context: Context) -> Decision:
    challenger = _reveal_with_no_card_down(state, context).challenge.challenger
    if command.seat not in (None, challenger):
        raise NotNowError(f"Only {state.name(challenger)} can withdraw the challenge.", "not_your_challenge")
    return Decision([events.Withdrawn()], f"{state.name(challenger)} withdraws the challenge", announce=True)


def call(state: State, command: commands.MakeCall) -> Decision:
    made = state.rules.read_call(command.call)
    if not state.rules.log_calls:
        if state.reveal is None:
            raise NotNowError("Challenge first: only the call that was challenged is entered.", "no_challenge")
        seat = state.reveal.challenge.caller
    elif state.turn is None:
        raise NotNowError("The last call has been challenged, so there are no more calls.", "challenge_open")
    else:
        seat = state.turn
    if command.seat not in (None, seat):
        raise NotNowError(f"It is {state.name(seat)}'s call.", "out_of_turn")
    if state.calls and not made.beats(state.calls[-1].call):
        raise NotNowError(f"“{say_call(made)}” is not higher than “{say_call(state.calls[-1].call)}”.", "not_higher")
    is_change = bool(state.reveal and state.reveal.call not in (None, made))
    summary = f"{state.name(seat)}'s call is {'changed to ' if is_change else ''}“{say_call(made)}”"
    return Decision([events.Called(seat=seat, call=made)], summary, announce=is_change)


def say_challenge(state: State, opened: events.Challenged) -> str:
    verb = "calls Nuts on" if opened.nuts else "calls Bluff on" if state.rules.everyone_shows else "challenges"
    return f"{state.name(opened.challenger)} {verb} {state.name(opened.caller)}"


def _challenge_by(state: State, seat: int, nuts: bool, reveal: int) -> events.Challenged:
    name, playing = state.name(seat), state.last_deal.hands
    if seat not in playing:
        raise NotNowError(f"{name} is not in this round.", "player_out")
    if nuts and not state.rules.allows_nuts:
        raise NotNowError("Nuts is not played in this game.", "no_nuts")
    caller = right_of(seat, playing)
    if state.rules.log_calls:
        if not state.calls:
            raise NotNowError("There is no call to challenge yet.", "no_call")
        if caller != state.calls[-1].seat:
            last = state.name(state.calls[-1].seat)
            raise NotNowError(f"Only the player on {last}'s left may answer that call.", "out_of_turn")
    return events.Challenged(reveal=reveal, challenger=seat, caller=caller, nuts=nuts)


def _reveal_with_no_card_down(state: State, context: Context) -> Reveal:
    if cards_down(state, context.sight):
        raise NotNowError("A card is down, so the challenge stands.", "card_down")
    return state.open_reveal()
