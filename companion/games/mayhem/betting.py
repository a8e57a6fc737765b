"""Checks, bets, matches and folds; fines; and settling up."""

from companion.errors import BadInputError, NotNowError
from companion.games import commands
from companion.games.game import Context, Decision
from companion.poker.wording import counted

from . import events
from .deal import Deal
from .rules import OFFENCE_WORDS, SEATS, other
from .state import State
from .turns import pass_to, won_by


def check(state: State, seat: int, context: Context) -> Decision:
    _deal_where(state, seat, "open")
    wager = events.Wagered(sequence=context.sequence, seat=seat, action="check")
    return _ending_the_betting(state, wager, f"{state.name(seat)} checks", context)


def match(state: State, seat: int, context: Context) -> Decision:
    owed = _deal_where(state, seat, "answer").owed
    wager = events.Wagered(sequence=context.sequence, seat=seat, action="match", matched=owed)
    return _ending_the_betting(state, wager, f"{state.name(seat)} matches {owed}", context)


def bet(state: State, command: commands.Bet, context: Context) -> Decision:
    seat, amount = command.seat, command.amount
    if amount > state.rules.max_bet:
        raise BadInputError(f"The most that may be bet or raised is {state.rules.max_bet}.", "over_the_maximum")
    owed = _deal_where(state, seat, "open", "answer").owed
    wager = events.Wagered(
        sequence=context.sequence, seat=seat, action="raise" if owed else "bet", matched=owed, added=amount
    )
    summary = f"{state.name(seat)} {'raises' if owed else 'bets'} {amount}"
    return Decision([wager, events.Turn(seat=other(seat), to="answer")], summary)


def fold(state: State, seat: int, context: Context) -> Decision:
    # A silent referee lets a leader who has not noticed fold: to refuse would give the lead away.
    _deal_where(state, seat, "draw", "answer", *(["open"] if state.rules.silent else []))
    summary = f"{state.name(seat)} folds"
    return Decision([won_by(state, other(seat), f"{summary}.", context)], summary)


def misdeal(state: State, context: Context) -> Decision:
    reason = "Misdeal: every chip in the pot goes back"
    dealer = state.deal_in_play().dealer
    ended = events.DealEnded(sequence=context.sequence, winner=None, reason=f"{reason}.", next_dealer=dealer)
    return Decision([ended], reason, announce=True)


def fine(state: State, seat: int, offence: commands.Offence) -> Decision:
    paid = state.rules.fine_for(offence)
    summary = f"{state.name(seat)} pays {state.name(other(seat))} {paid} for {OFFENCE_WORDS[offence]}"
    return Decision([events.FineSettled(seat=seat, offence=offence, paid=paid)], summary, announce=True)


def waive(state: State) -> Decision:
    if not state.fines:
        raise NotNowError("No fine is proposed.", "no_proposal")
    first = state.fines[0]
    waived = events.FineSettled(seat=first.seat, offence=first.offence, paid=0, waived=True)
    return Decision([waived], f"{state.name(first.seat)}'s fine is waived", announce=True)


def settle_up(state: State) -> Decision:
    if state.deal:
        raise NotNowError("Finish the deal before settling up.", "deal_in_play")
    if state.fines:
        raise NotNowError("Collect or waive the fine first.", "fine_pending")
    debt = say_debt(state)
    if debt is None:
        raise NotNowError("You are level, so there is nothing to settle.", "no_change")
    return Decision([events.SettledUp(balances=state.banked)], f"Settled up: {debt}", announce=True)


def say_debt(state: State) -> str | None:
    """Who pays whom for the deals that are over."""
    debtor = min(SEATS, key=state.banked.__getitem__)
    chips, value = -state.banked[debtor], state.rules.chip_value
    money = f", which is {chips * value:.2f}" if value else ""
    return f"{state.name(debtor)} pays {state.name(other(debtor))} {counted(chips, 'chip')}{money}" if chips else None


def _ending_the_betting(state: State, wager: events.Wagered, summary: str, context: Context) -> Decision:
    after = state.apply(wager)
    return Decision([wager, *pass_to(after, after.deal_in_play().trailer, "draw", context)], summary)


def _deal_where(state: State, seat: int, *may: str) -> Deal:
    name, deal = state.name(seat), state.deal_in_play()
    if state.fines:
        raise NotNowError("Betting waits until the fine is collected or waived.", "fine_pending")
    if deal.turn.seat != seat:
        raise NotNowError(f"It is not {name}'s move.", "out_of_turn")
    if deal.turn.to not in may:
        # The same words whether or not they lead, unless they were claiming to.
        must = {"draw": "is not ahead", "open": "leads, and must check or bet", "answer": "must match, raise or fold"}
        is_stray_match = may == ("answer",)
        raise NotNowError(
            "There is no bet to match." if is_stray_match else f"{name} {must[deal.turn.to]}.", "out_of_turn"
        )
    return deal
