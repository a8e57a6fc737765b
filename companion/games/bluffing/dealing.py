"""From one round to the next: deals, misdeals, amendments, and players who come and go."""

from companion.errors import BadInputError, NotNowError
from companion.games import commands
from companion.games.game import Context, Decision
from companion.games.records import Record

from . import events
from .rules import left_of
from .state import State


def deal_to(state: State, opener: int, context: Context) -> events.Dealt:
    """A fresh deal, opened by that seat or, if it is not live, by the next on its left."""
    live = state.live
    opener = opener if opener in live else left_of(opener, live)
    dealer, hands = state.rules.dealer_for(opener, live), state.rules.hands(opener, live)
    return events.Dealt(sequence=context.sequence, dealer=dealer, opener=opener, hands=hands)


def is_finished(state: State) -> bool:
    return len(state.seated) < 2 or state.rules.is_over([player.losses for player in state.seated.values()])


def end_round(state: State, context: Context, loser: int | None = None) -> list[Record]:
    """What follows once a round has a loser or is void: the next deal, or the end of the game."""
    seen = context.sight.lying if state.reveal else None
    left = [] if seen is None else [events.LeftOnTable(cards=seen)]
    if is_finished(state):
        return [*left, events.Ended()]
    deal = state.last_deal
    opener = deal.opener if loser is None else state.rules.next_opener(loser, deal.dealer, state.live)
    return [*left, deal_to(state, opener, context)]


def misdeal(state: State, context: Context) -> Decision:
    return Decision(end_round(state, context), "Misdeal: the round is void", announce=True)


def amend(state: State, command: commands.Amend, context: Context) -> Decision:
    if not 1 <= command.round <= len(state.rounds):
        raise BadInputError(f"Round {command.round} has not been played.", "unknown_round")
    old = state.rounds[command.round - 1]
    if command.loser is not None and command.loser not in old.names:
        raise BadInputError(f"Seat {command.loser} did not play round {command.round}.", "unknown_seat")
    if command.loser == old.loser:
        raise NotNowError(f"Round {command.round} already stands that way.", "no_change")
    change = "is struck out" if command.loser is None else f"is amended: {old.names[command.loser]} loses it"
    summary = f"Round {command.round} {change}"
    amended = events.Amended(round=command.round, loser=command.loser, reason=f"{summary}.")
    after = state.apply(amended)
    if is_finished(after) == state.over:  # the cards in play stay as they were dealt
        return Decision([amended], summary, announce=True)
    return Decision([amended, *end_round(after, context, after.rounds[-1].loser)], summary, announce=True)


def join(state: State, command: commands.Join, context: Context) -> Decision:
    if state.reveal or state.calls:
        raise NotNowError("Players join between rounds. Finish this one first.", "mid_round")
    known = next((player for player in state.players if player.name.casefold() == command.name.casefold()), None)
    if known and known.present:
        raise NotNowError(f"{known.name} is already playing.", "name_taken")
    most = state.rules.most_players
    free = [seat for seat in range(1, most + 1) if seat not in state.seated]
    if command.seat and command.seat > most:
        raise BadInputError(f"{state.rules.title} has {most} seats.", "unknown_seat")
    if not free or (command.seat and command.seat not in free):
        raise NotNowError(f"Seat {command.seat} is taken." if free else "The table is full.", "seat_taken")
    seat = command.seat or (known.seat if known and known.seat in free else free[0])
    name, losses = (known.name, known.losses) if known else (command.name, max(state.live.values()))
    joined = events.Joined(name=name, seat=seat, losses=losses)
    return Decision([joined, *end_round(state.apply(joined), context)], f"{name} joins at seat {seat}", announce=True)


def leave(state: State, command: commands.Leave, context: Context) -> Decision:
    summary, left = f"{state.name(command.seat)} leaves", events.Left(seat=command.seat)
    if command.seat not in state.last_deal.hands and not is_finished(state.apply(left)):
        return Decision([left], summary, announce=True)
    if len(state.seated) == 2 and not state.rules.everyone_shows:
        raise NotNowError("The game needs two players. Let someone join first, or start a new game.", "too_few_players")
    if state.reveal or state.calls:
        summary += ", so the round is void"
    return Decision([left, *end_round(state.apply(left), context)], summary, announce=True)
