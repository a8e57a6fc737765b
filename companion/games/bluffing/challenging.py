"""Calls, and the opening, changing and withdrawing of a challenge."""

from companion.errors import BadInputError, NotNowError
from companion.facts import Fact
from companion.games.game import Calling, Context, Decision
from companion.poker.calls import Call

from . import commands, events, facts
from .evidence import cards_down
from .rules import right_of
from .state import Reveal, State


def challenge(state: State, command: commands.Challenge, context: Context) -> Decision:
    state.player(command.seat)
    if state.reveal:
        raise NotNowError(facts.AlreadyChallenged(state.name(state.reveal.challenge.challenger)), "challenge_open")
    opened = _challenge_by(state, command.seat, command.nuts, context.sequence)
    return Decision([opened], describe_challenge(state, opened))


def change_challenge(state: State, command: commands.ChangeChallenge, context: Context) -> Decision:
    if command.seat is None and command.nuts is None:
        raise BadInputError(facts.NothingToChange(), "malformed")
    old = _reveal_with_no_card_down(state, context).challenge
    nuts = old.nuts if command.nuts is None else command.nuts
    changed = _challenge_by(state, command.seat or old.challenger, nuts, old.reveal)
    if changed == old:
        raise NotNowError(facts.ChallengeUnchanged(), "no_change")
    return Decision([changed], facts.ChallengeChanged(describe_challenge(state, changed)), notify=True)


def withdraw(state: State, command: commands.Withdraw, context: Context) -> Decision:
    challenger = _reveal_with_no_card_down(state, context).challenge.challenger
    if command.seat not in (None, challenger):
        raise NotNowError(facts.OnlyChallengerWithdraws(state.name(challenger)), "not_your_challenge")
    return Decision([events.Withdrawn()], facts.ChallengeWithdrawn(state.name(challenger)), notify=True)


def call(state: State, command: commands.MakeCall) -> Decision:
    state.rules.check_call(command.call)
    old = _call_replaced(state, command)
    seat = old.seat if old and not state.reveal else state.turn or state.open_reveal().challenge.caller
    if command.seat not in (None, seat):
        raise NotNowError(facts.NotYourCall(state.name(seat)), "out_of_turn")
    allowed = Calling(state.rules, floor_after(state.calls[: -1 if old else None]))
    possible = [one for one in dict.fromkeys([command.call, *command.alternatives]) if allowed.allows(one)]
    if not possible:
        assert allowed.floor is not None
        raise NotNowError(facts.NotHigher(command.call, allowed.floor), "not_higher")
    made, *others = possible
    called = events.Called(seat=seat, call=made, alternatives=tuple(others), replaces=bool(old and not state.reveal))
    is_change = bool(old and old.call != made)
    return Decision([called], facts.CallEntered(state.name(seat), made, is_change), notify=is_change)


def floor_after(calls: tuple[events.Called, ...]) -> Call | None:
    """The call to beat. After one that was not heard clearly, it is the lowest that it may have been."""
    if not calls:
        return None
    return min((calls[-1].call, *calls[-1].alternatives), key=lambda call: (call.kind, call.ranks))


def describe_challenge(state: State, opened: events.Challenged) -> Fact:
    challenger, caller = state.name(opened.challenger), state.name(opened.caller)
    return facts.ChallengeMade(challenger, caller, opened.nuts, state.rules.everyone_shows)


def _call_replaced(state: State, command: commands.MakeCall) -> events.Called | None:
    """The call that this one would take the place of. Refuses one that may not be made now."""
    reveal, is_correction = state.reveal, command.heard == "correction"
    if reveal is None and not state.rules.log_calls:
        raise NotNowError(state.too_late() or facts.ChallengeFirst(), "no_challenge")
    if reveal is None:
        return state.calls[-1] if state.calls and is_correction else None
    ends_doubt = len(reveal.possible_calls) > 1 and command.call in reveal.possible_calls and not command.alternatives
    if reveal.call and not (is_correction or ends_doubt):
        if state.rules.log_calls:
            raise NotNowError(facts.NoMoreCalls(), "challenge_open")
        if command.heard:
            raise NotNowError(facts.CallStands(reveal.call), "call_stands")
    return reveal.called


def _challenge_by(state: State, seat: int, nuts: bool, reveal: int) -> events.Challenged:
    name, playing = state.name(seat), state.last_deal.hands
    if seat not in playing:
        raise NotNowError(facts.NotInRound(name), "player_out")
    if nuts and not state.rules.allows_nuts:
        raise NotNowError(facts.NoNuts(), "no_nuts")
    caller = right_of(seat, playing)
    if state.rules.log_calls:
        if not state.calls:
            raise NotNowError(facts.NoCallYet(), "no_call")
        if caller != state.calls[-1].seat:
            raise NotNowError(facts.OnlyNextAnswers(state.name(state.calls[-1].seat)), "out_of_turn")
    return events.Challenged(reveal=reveal, challenger=seat, caller=caller, nuts=nuts)


def _reveal_with_no_card_down(state: State, context: Context) -> Reveal:
    if cards_down(state, context.sight):
        raise NotNowError(facts.CardIsDown(), "card_down")
    return state.open_reveal()
