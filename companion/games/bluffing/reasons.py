"""What the cards show about a call, and which of them it rests on."""

from collections.abc import Sequence

from companion.facts import Fact
from companion.games.sight import SeenCard
from companion.poker.calls import Call
from companion.poker.cards import Card
from companion.poker.explaining import cards_missing, cards_used, stand_in

from . import facts
from .events import ShownCard
from .rules import Rules


def find(rules: Rules, call: Call, cards: Sequence[Card], nuts: bool = False) -> Fact:
    """That the call is true and by which cards, or false and for want of which, or outdone by a higher one."""
    deciding = _deciding_call(rules, call, cards, nuts)
    attempt = rules.pool(cards).attempt(deciding)
    if attempt.missing:
        return facts.CallIsFalse(call, cards_missing(call, attempt))
    if deciding == call:
        return facts.CallIsTrue(call, nuts, cards_used(attempt))
    return facts.HigherCallIsThere(call, nuts, deciding, cards_used(attempt))


def mark_cards(rules: Rules, call: Call, seen: Sequence[SeenCard], nuts: bool) -> tuple[ShownCard, ...]:
    """Every card shown, with those that decided the round first."""
    cards = [one.card for one in seen]
    rest, marked = list(seen), []
    for use in rules.pool(cards).attempt(_deciding_call(rules, call, cards, nuts)).used:
        one = rest.pop([other.card for other in rest].index(use.card))
        marked.append(ShownCard(card=one.card, sure=one.sure, seen=one.id, counts=True, stands_for=stand_in(use)))
    rest.sort(key=lambda one: -one.card.rank)
    return (*marked, *(ShownCard(card=one.card, sure=one.sure, seen=one.id) for one in rest))


def _deciding_call(rules: Rules, call: Call, cards: Sequence[Card], nuts: bool) -> Call:
    """The call itself, unless it was a higher one that spoiled the nuts or counted in its place."""
    pool = rules.pool(cards)
    if pool.holds(call):
        return (pool.call_above(call) if nuts else None) or call
    return (pool.best_call(kickers=True) if rules.is_true(call, cards) else None) or call
