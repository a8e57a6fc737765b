"""A bluffing game as the phones and lights see it."""

from companion.games.records import Json
from companion.games.sight import SeenCard, Sight
from companion.games.views import ROUNDS_IN_VIEW, describe_question, describe_seen
from companion.poker.calls import Call
from companion.poker.cards import UNREAD
from companion.poker.explaining import say_missing
from companion.poker.wording import counted, say_call

from .challenging import say_challenge
from .evidence import cards_down, weigh
from .rules import Outcome
from .state import State
from .summing_up import describe_round, history, result
from .verdicts import proposal


def view(state: State, sight: Sight) -> Json:
    deal, rules = state.last_deal, state.rules
    hands = rules.hands(deal.opener, state.live) if state.over else deal.hands
    return {
        "game": rules.game,
        "title": rules.title,
        "rules": rules.model_dump(),
        "phase": "over" if state.over else "reveal" if state.reveal else "calling",
        "round": len(state.rounds) + (not state.over),
        "dealer": None if state.over else deal.dealer,
        "opener": None if state.over else deal.opener,
        "turn": state.turn,
        "players": [
            {"seat": seat, "name": player.name, **rules.score(player.losses, hands.get(seat))}
            for seat, player in state.seated.items()
        ],
        "away": [player.name for player in state.players if not player.present],
        "calls": [{"seat": called.seat, **describe_call(called.call)} for called in state.calls],
        "last_verdict": _last_verdict(state),
        "history": history(state, ROUNDS_IN_VIEW),
        "result": result(state) if state.over else None,
        **(_reveal(state, sight) if state.reveal else {}),
    }


def describe_call(call: Call) -> Json:
    return {"text": say_call(call), "kind": int(call.kind), "ranks": list(call.ranks), "suit": call.suit}


def _last_verdict(state: State) -> Json | None:
    if not state.rounds or state.rounds[-1].loser is None:
        return None
    played = state.rounds[-1]
    stands = played.loser == played.verdict.loser
    return {
        **describe_round(len(state.rounds), played),
        "version": played.verdict.sequence,
        "true": played.verdict.true if stands else None,
        "call": played.verdict.call and describe_call(played.verdict.call),
        "dealt": played.cards_dealt,
        "conceded": played.verdict.conceded and stands,
        "cards": [card.model_dump() for card in played.verdict.cards] if stands else [],
    }


def _reveal(state: State, sight: Sight) -> Json:
    reveal = state.open_reveal()
    challenge, cards, finding = reveal.challenge, cards_down(state, sight), weigh(state, sight)
    verdict = proposal(state, sight)
    counts_leftovers = reveal.leftovers_count or reveal.shown is not None
    return {
        "challenge": {
            "id": challenge.reveal,
            "challenger": challenge.challenger,
            "caller": challenge.caller,
            "nuts": challenge.nuts,
            "text": say_challenge(state, challenge),
            "call": describe_call(reveal.call) if reveal.call else None,
        },
        "reading": {
            "cards": [describe_seen(one) for one in cards if one.card != UNREAD],
            "unread": [describe_seen(one) for one in cards if one.card == UNREAD],
            "expected": state.cards_dealt if state.rules.everyone_shows else None,
            "too_many": len(cards) > state.cards_dealt,
            "entered": reveal.shown is not None,
            "leftovers": 0 if counts_leftovers else len(sight.leftovers),
            "status": _status(state, cards, finding.outcome),
        },
        "question": describe_question(finding.question) if finding.question else None,
        "proposal": verdict
        and {
            "loser": verdict.loser,
            "reason": verdict.reason,
            "more_may_come": finding.outcome is Outcome.MORE_TO_COME,
        },
    }


def _status(state: State, cards: tuple[SeenCard, ...], outcome: Outcome | None) -> str:
    call, dealt = state.open_reveal().call, state.cards_dealt
    if len(cards) > dealt:
        return f"{len(cards)} cards seen, but only {dealt} were dealt. Tap the one that does not belong."
    if state.rules.everyone_shows:
        return f"{len(cards)} of {dealt} seen"
    if not cards:
        return "No cards yet"
    attempt = state.rules.pool([one.card for one in cards]).attempt(call) if call else None
    if call and attempt and attempt.missing and outcome is Outcome.MORE_TO_COME:
        return f"Still missing: {say_missing(call, attempt)}"
    return f"{counted(len(cards), 'card')} seen"
