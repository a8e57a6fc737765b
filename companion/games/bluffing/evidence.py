"""The cards of a reveal once people have had their say, and whether any doubt about them matters."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from math import prod

from companion.games.sight import SeenCard, Sight
from companion.poker.calls import Call
from companion.poker.cards import DECK, JOKER, Card

from .rules import Outcome, Rules
from .state import Reveal, State

MOST_WAYS_TRIED = 1500
"""With more ways than this to read the doubtful cards, a question is quicker than the sums."""


@dataclass(frozen=True)
class Finding:
    """Either the outcome that holds whatever the doubtful cards are, or the one card to ask about."""

    outcome: Outcome | None = None
    question: SeenCard | None = None


def cards_down(state: State, sight: Sight) -> tuple[SeenCard, ...]:
    """The cards that count in the open reveal."""
    reveal = state.open_reveal()
    if reveal.shown is not None:
        return tuple(SeenCard(f"shown-{place}", card) for place, card in enumerate(reveal.shown))
    return _within_one_deck(_corrected(reveal, camera_cards(reveal, sight)), state.rules.jokers)


def camera_cards(reveal: Reveal, sight: Sight) -> tuple[SeenCard, ...]:
    return (*sight.cards, *sight.leftovers) if reveal.leftovers_count else sight.cards


def _corrected(reveal: Reveal, from_camera: Sequence[SeenCard]) -> list[SeenCard]:
    """Put each person's word in place of the card that it was about."""
    cards = list(from_camera)

    def unvouched(card: Card | None) -> list[SeenCard]:
        return [one for one in cards if one.card == card and one.id not in reveal.corrections]

    for word in reveal.corrections.values():
        # One added by hand has no id that the camera knows, nor has any after a restart: only a name can tell.
        meant = [one for one in cards if one.id == word.seen] or unvouched(word.was or word.card)
        twins = [one for one in unvouched(word.card) if one.sure and one.card != JOKER and one not in meant[:1]]
        if twins and meant:
            # The camera now reads that card by itself, so what it mistook for it may be a real other one.
            cards[cards.index(meant[0])] = replace(meant[0], sure=False, alternatives=(*meant[0].alternatives, None))
        elif not twins:
            place = cards.index(meant[0]) if meant else len(cards)
            cards[place : place + 1] = [SeenCard(word.seen, word.card)] if word.card else []
    return cards


def _within_one_deck(cards: Sequence[SeenCard], jokers: int) -> tuple[SeenCard, ...]:
    """Use the fact that a deck has one of each: to narrow doubts, and to doubt what cannot be."""
    left = Counter({**dict.fromkeys(DECK, 1), JOKER: jokers})
    certain = set()
    for one in cards:
        if one.sure and left[one.card]:
            left[one.card] -= 1
            certain.add(one.id)

    def narrowed(one: SeenCard) -> SeenCard:
        options = [card for card in (one.card, *one.alternatives) if card is None or left[card]]
        if not left[one.card]:  # it may be a second sight of a card that is already counted
            options = [*(options if any(options) else +left), None]
        alternatives = tuple(card for card in dict.fromkeys(options) if card != one.card)
        return replace(one, sure=False, alternatives=alternatives, possible=bool(left[one.card]))

    return tuple(one if one.id in certain else narrowed(one) for one in cards)


def weigh(state: State, sight: Sight) -> Finding:
    reveal = state.open_reveal()
    if reveal.call is None:
        return Finding()
    return _weigh(state.rules, reveal.call, reveal.challenge.nuts, cards_down(state, sight), state.cards_dealt)


@lru_cache(maxsize=8)
def _weigh(rules: Rules, call: Call, nuts: bool, cards: tuple[SeenCard, ...], dealt: int) -> Finding:
    certain = [one.card for one in cards if one.sure]
    doubtful = [one for one in cards if not one.sure]
    if len(certain) + sum(None not in one.options for one in doubtful) > dealt:
        return Finding(Outcome.TOO_MANY)
    # Adding a card never makes a call false, which decides most reveals without trying every way.
    if len(cards) <= dealt and not nuts and rules.is_true(call, certain):
        return Finding(Outcome.CHALLENGER_LOSES)
    could_be_true = rules.is_true(call, certain + [JOKER] * len(doubtful))
    if len(cards) < dealt and (nuts or not could_be_true):
        return Finding(Outcome.MORE_TO_COME)
    if len(cards) == dealt and not could_be_true:
        # Not even wild cards would help, so a smudge counted in place of an unseen card changes nothing either.
        return Finding(rules.outcome(call, nuts, certain + [JOKER] * len(doubtful), dealt))
    return _try_every_way(doubtful, lambda way: rules.outcome(call, nuts, certain + way, dealt))


def _try_every_way(doubtful: list[SeenCard], outcome_of: Callable[[list[Card]], Outcome]) -> Finding:
    if prod(len(one.options) for one in doubtful) > MOST_WAYS_TRIED:
        return Finding(question=max(doubtful, key=lambda one: len(one.options)))
    outcomes = {way: outcome_of([card for card in way if card]) for way in product(*(one.options for one in doubtful))}
    for place, one in enumerate(doubtful):
        for way, outcome in outcomes.items():
            if outcome != outcomes[(*way[:place], one.options[0], *way[place + 1 :])]:
                return Finding(question=one)
    return Finding(next(iter(outcomes.values())))
