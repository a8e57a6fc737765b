"""From one round to the next: deals, misdeals and amendments."""

from companion.errors import BadInputError, NotNowError
from companion.games.game import Context, Decision
from companion.games.records import Record

from . import commands, events, facts
from .rules import left_of
from .state import State
from .summing_up import describe_amendment


def deal_to(state: State, opener: int, context: Context) -> events.Dealt:
    """A fresh deal, opened by that seat or, if it is not live, by the next on its left."""
    live = state.live
    opener = opener if opener in live else left_of(opener, live)
    dealer, hands = state.rules.dealer_for(opener, live), state.rules.hands(opener, live)
    return events.Dealt(sequence=context.sequence, dealer=dealer, opener=opener, hands=hands)


def is_finished(state: State) -> bool:
    return len(state.seated) < 2 or state.rules.is_over([player.losses for player in state.seated.values()])


def end_round(state: State, context: Context, is_void: bool = False) -> list[Record]:
    """What follows the last round, or the round in play if that is void: the next deal, or the end of the game."""
    seen = context.sight.lying if state.reveal else None
    left = [] if seen is None else [events.LeftOnTable(cards=seen)]
    if is_finished(state):
        return [*left, events.Ended()]
    return [*left, deal_to(state, state.last_deal.opener if is_void else _next_opener(state), context)]


def _next_opener(state: State) -> int:
    played = state.rounds[-1]
    dealer, opener = (state.player_in(played, seat).seat for seat in (played.deal.dealer, played.deal.opener))
    if played.loser is None:
        return opener
    return state.rules.next_opener(state.player_in(played, played.loser).seat, dealer, state.live)


def misdeal(state: State, context: Context) -> Decision:
    return Decision(end_round(state, context, is_void=True), facts.RoundVoid(), notify=True)


def amend(state: State, command: commands.Amend, context: Context) -> Decision:
    number = command.round
    if not 1 <= number <= len(state.rounds):
        raise BadInputError(facts.RoundNotPlayed(number), "unknown_round")
    old = state.rounds[number - 1]
    loser = next((then for then, today in old.seats_today.items() if today == command.loser), None)
    if command.loser is not None and loser is None:
        raise BadInputError(facts.SeatNotInRound(command.loser, number), "unknown_seat")
    if loser == old.loser:
        raise NotNowError(facts.RoundUnchanged(number), "no_change")
    amended = events.Amended(round=number, loser=loser)
    after = state.apply(amended)
    # Once a round is under way, its cards stay as they were dealt.
    moves_deal = number == len(state.rounds) and not state.is_mid_round and not state.over
    then = end_round(after, context) if moves_deal or is_finished(after) != state.over else []
    return Decision([amended, *then], describe_amendment(after, number), notify=True)
