"""Mayhem as the phones and lights see it. Nothing here may come from a covered card until its deal is over."""

from companion.games.game import Context
from companion.games.records import Json, Record
from companion.games.sight import Sight
from companion.games.views import ROUNDS_IN_VIEW, describe_question
from companion.poker.cards import Card
from companion.poker.truth import Pool
from companion.poker.wording import say_call

from . import events
from .betting import say_debt
from .deal import Deal
from .following import Finding, follow, place_of
from .rules import COLUMNS, OFFENCE_WORDS, SEATS, TITLE, other
from .state import Finished, State
from .summing_up import history


def view(state: State, sight: Sight) -> Json:
    deal, finding = state.deal, follow(state, Context(0, sight, lambda _: 0))
    last = state.finished[-1] if state.finished else None
    return {
        "game": "mayhem",
        "title": TITLE,
        "rules": state.rules.model_dump(),
        "round": len(state.finished) + 1,
        "dealer": state.dealer,
        "players": [{"seat": seat, "name": state.name(seat), "balance": state.balance(seat)} for seat in SEATS],
        "debt": say_debt(state),
        "question": _question(state, sight, finding),
        "proposal": _proposal(state, finding),
        "trouble": finding.trouble,
        "sides_known": state.first_row_seat is not None,
        "last_verdict": history(state, 1)[0] if last and last.ending.winner else None,
        "history": history(state, ROUNDS_IN_VIEW),
        "replay": _replay(state, last) if last and not deal else None,
        **(_in_play(state, deal) if deal else {"phase": "dealing", "pot": 0, "grid": None, "leader": None}),
    }


def _in_play(state: State, deal: Deal) -> Json:
    seat, to = deal.turn.seat, deal.turn.to
    # Until the lead is claimed, a silent referee shows just what it would if the draw had fallen short.
    is_hushed = state.rules.silent and to != "answer" and not deal.turn.drew_past
    to = "draw" if is_hushed else to
    leader = seat if to == "open" else None
    if deal.last_wager and to != "open":
        leader = other(deal.trailer if to == "answer" else seat)
    target = deal.target(seat)
    return {
        "phase": "drawing" if to == "draw" else "betting",
        "turn": None if is_hushed else seat,
        "mover": seat,
        "leader": leader,
        "owed": deal.owed,
        "last_bet": deal.last_wager.sequence if deal.last_wager and deal.owed else 0,
        "to_beat": say_hand(target) if to == "draw" else None,
        "pot": deal.pot,
        "grid": _grid(deal),
    }


def say_hand(hand: list[Card]) -> str | None:
    best = Pool(hand).best_call(kickers=True)
    if best is None:
        return None
    made, _, kickers = say_call(best).partition(" with ")
    return f"{made}, {kickers} kicker{'s' * (len(best.kickers) > 1)}" if kickers else made


def _grid(deal: Deal) -> Json:
    def square(seat: int, column: int) -> Json:
        pile = deal.piles.get((seat, column), ())
        top = pile[-1] if pile else None
        return {"card": top and str(top.card), "bought": bool(top and top.taken), "switchable": len(pile) == 1}

    return {
        "card_to_beat": str(deal.card_to_beat),
        "stacks": [deal.stacks[column] for column in COLUMNS],
        "rows": [[square(seat, column) for column in COLUMNS] for seat in SEATS],
        "hands": [say_hand(deal.hand(seat)) for seat in SEATS],
    }


def _question(state: State, sight: Sight, finding: Finding) -> Json | None:
    if finding.question is None or sight.grid is None:
        return None
    place = place_of(state, sight.grid, finding.question)
    where = f"{state.name(place[0])}, column {place[1]}" if place else "The card to beat"
    return describe_question(finding.question.seen) | {"where": where}


def _proposal(state: State, finding: Finding) -> Json | None:
    if state.fines:
        fine = state.fines[0]
        amount = state.rules.fine_for(fine.offence)
        return {"kind": "fine", "seat": fine.seat, "offence": fine.offence, "amount": amount, "reason": fine.why}
    return {"kind": "move", "reason": f"The camera sees this: {finding.move.summary}."} if finding.move else None


def _replay(state: State, finished: Finished) -> list[Json]:
    """The grid after each move."""
    replayed, steps = State(state.rules, state.names, None, 0), []
    for move in finished.deal.moves:
        replayed = replayed.apply(move)
        deal = replayed.deal_in_play()
        steps.append({"text": _say_move(state, move), "pot": deal.pot, "grid": _grid(deal)})
    return [*steps, steps[-1] | {"text": finished.ending.reason}]


def _say_move(state: State, move: Record) -> str:
    match move:
        case events.DealBegun():
            return f"{state.name(move.dealer)} deals. The card to beat is the {move.card_to_beat.symbol}."
        case events.Drew():
            return f"{state.name(move.seat)} {'buys' if move.taken else 'flips'} the {move.card.symbol}."
        case events.Wagered():
            verb = {"check": "checks", "bet": "bets", "raise": "raises", "match": "matches"}[move.action]
            return f"{state.name(move.seat)} {verb} {move.added or move.matched or ''}".strip() + "."
        case events.FineSettled():
            outcome = "is let off" if move.waived else f"pays {move.paid}"
            return f"{state.name(move.seat)} {outcome} for {OFFENCE_WORDS[move.offence]}."
    return "The grid is corrected."
