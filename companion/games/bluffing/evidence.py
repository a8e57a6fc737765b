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

from .events import Corrected
from .rules import Outcome, Rules
from .state import Reveal, State

ADDED = "added-"
"""Starts the id of a card that was added by hand."""
MOST_WAYS_TRIED = 1500
"""With more ways than this to read the doubtful cards, a question is quicker than the sums."""


@dataclass(frozen=True)
class Finding:
    """The outcome that holds whatever is in doubt; or else one card to ask about, or that the call must be."""

    outcome: Outcome | None = None
    question: SeenCard | None = None
    call_matters: bool = False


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
    cards, vouched = list(from_camera), set(reveal.corrections)
    for word in reveal.corrections.values():
        meant = _card_meant(word, cards, vouched)
        twins = [one for one in cards if one.sure and one.card == word.card and one.id not in vouched and one != meant]
        if word.card == JOKER:  # there are two, so only one that the camera found afterwards can be the same
            twins = [one for one in twins if meant is None and one.id not in (word.besides or ())]
        named = [SeenCard(word.seen, word.card, moves=meant.moves if meant else 0)] if word.card else []
        if meant is None:
            vouched.update(one.id for one in twins[:1])
            cards += [] if twins else named
            continue
        if twins:
            # The camera now reads that card by itself, so what it mistook for it may be a real other one.
            named = [_doubted(meant)]
        elif meant.moves != word.moves and meant.card != word.card:
            # What was overruled has turned up somewhere else, where it may be the real card of that name.
            named.append(replace(_doubted(meant), id=f"{meant.id}-{meant.moves}"))
        place = cards.index(meant)
        cards[place : place + 1] = named
    return cards


def _card_meant(word: Corrected, cards: list[SeenCard], vouched: set[str]) -> SeenCard | None:
    found = [one for one in cards if one.id == word.seen]
    if word.besides is None and not word.seen.startswith(ADDED):
        # Format 1 did not store what the camera saw, so its ids are gone and only a name can tell.
        found += [one for one in cards if one.card == word.was and one.id not in vouched]
    return next(iter(found), None)


def _doubted(one: SeenCard) -> SeenCard:
    return replace(one, sure=False, alternatives=(*one.alternatives, None))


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
    """Try every call that may have been made. The cards never choose among them: that would favour the caller."""
    reveal, cards = state.open_reveal(), cards_down(state, sight)
    nuts, dealt = reveal.challenge.nuts, state.cards_dealt
    findings = {_weigh(state.rules, call, nuts, cards, dealt) for call in reveal.possible_calls}
    return Finding(call_matters=True) if len(findings) > 1 else next(iter(findings), Finding())


@lru_cache(maxsize=32)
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
