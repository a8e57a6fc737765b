"""The words of a verdict, and the cards that it rests on."""

from collections.abc import Sequence

from companion.games.sight import SeenCard
from companion.poker.calls import Call
from companion.poker.cards import Card
from companion.poker.explaining import say_cards_used, say_missing, say_stand_in
from companion.poker.wording import say_call

from .events import ShownCard
from .rules import Rules


def say_finding(rules: Rules, call: Call, cards: Sequence[Card], nuts: bool = False) -> str:
    pool, said = rules.pool(cards), f"“{say_call(call)}”"
    deciding = _deciding_call(rules, call, cards, nuts)
    attempt = pool.attempt(deciding)
    if attempt.missing:
        return f"{said} is false: it needs {say_missing(call, attempt)}."
    if deciding == call:
        return f"{said} is {'the nuts, with nothing higher' if nuts else 'true'}: {say_cards_used(attempt)}."
    higher = f"“{say_call(deciding)}” is there: {say_cards_used(attempt)}."
    return f"{said} is true, but not the nuts, since {higher}" if nuts else f"{said} counts, since {higher}"


def mark_cards(rules: Rules, call: Call, seen: Sequence[SeenCard], nuts: bool) -> tuple[ShownCard, ...]:
    """Every card shown, with those that decided the round first."""
    cards = [one.card for one in seen]
    rest, marked = list(seen), []
    for use in rules.pool(cards).attempt(_deciding_call(rules, call, cards, nuts)).used:
        one = rest.pop([other.card for other in rest].index(use.card))
        stands_for = say_stand_in(use) if use.stands_in else None
        marked.append(ShownCard(card=one.card, sure=one.sure, counts=True, stands_for=stands_for))
    rest.sort(key=lambda one: -one.card.rank)
    return (*marked, *(ShownCard(card=one.card, sure=one.sure) for one in rest))


def _deciding_call(rules: Rules, call: Call, cards: Sequence[Card], nuts: bool) -> Call:
    """The call itself, unless it was a higher one that spoiled the nuts or counted in its place."""
    pool = rules.pool(cards)
    if pool.holds(call):
        return (pool.call_above(call) if nuts else None) or call
    return (pool.best_call(kickers=True) if rules.is_true(call, cards) else None) or call
