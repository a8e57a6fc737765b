"""Checking what the corners say against the cards as wholes: for jokers, and for cards that cannot be read."""

import math
from dataclasses import replace

from companion.poker.cards import JACK, JOKER
from companion.vision.pictures import Picture

from .faces import Face, checked, one_for_each_card, whole_picture
from .networks import Networks
from .opinions import beneath, by_its_title, second_opinion, unread
from .spelling import titled
from .taught_deck import TaughtDeck
from .weighing import FoundCard

SPOTTED = 0.5
"""By the spotter alone."""
PLAINLY_A_CARD, PERHAPS_A_CARD = 0.6, 0.1
"""By the spotter and the checker together."""
ONLY_DIM = 0.3
"""The odds, before the checker has looked, that a coloured card is a pale one in bad light."""
MOST_CHECKED = 12


class SecondLook:
    """At one picture. Only faces that no plain card explains cost a look by the checker and the speller."""

    def __init__(self, found: list[FoundCard], proposals: list[Face]) -> None:
        self.found = found
        self._pale = [face for face in proposals if not face.is_coloured]
        self._coloured = [face for face in proposals if face.is_coloured]
        self._plain = [card for card in found if _is_plain(card)]
        likeliest = (face for face in one_for_each_card(self._pale) if face.score >= SPOTTED)
        self._known = [face for face in likeliest if _on(face, self._plain)]
        self._reaches = [face.reach for face in self._known]
        self._reaches = self._reaches or [card.reach for card in found if card.sure and card.card != JOKER]

    def take(self, networks: Networks, picture: Picture, taught: TaughtDeck) -> list[FoundCard]:
        for face in self._known:
            if any(card.middle is None for card in _on(face, self._plain)):
                self._revise(face, _on(face, self.found))
        whole = whole_picture(picture)
        as_a_whole = [whole] if not self._plain and self._fits(whole, slack=1.35) else []
        coloured = one_for_each_card(self._unexplained(self._coloured))[:MOST_CHECKED]
        in_shade = [replace(face, score=ONLY_DIM) for face in coloured if face.score >= SPOTTED]
        looks = checked(networks, picture, self._unexplained(self._pale)[:MOST_CHECKED] + in_shade + as_a_whole)
        unchecked = [replace(face, score=0.0) for face in coloured]
        jokers = one_for_each_card([joker for face in looks + unchecked if (joker := taught.joker_at(face, picture))])
        for face in jokers:
            known = FoundCard(JOKER, True, 1.0, (), face.diagonal(), face)
            self._revise(face, [known, *beneath(known, face, _on(face, self.found))])
        unchecked += [replace(face, score=0.0) for face in as_a_whole]
        for face in self._with_titles(networks, picture, looks, unchecked):
            if not any(map(face.overlaps, jokers + self._known)):
                self._judge(face)
        return self.found

    def _unexplained(self, proposals: list[Face]) -> list[Face]:
        """At the deck's size, since the spotter may take a joker's figure for the whole of a smaller card."""
        least, most = min(self._reaches, default=0), max(self._reaches, default=math.inf)
        near = (face for face in proposals if self._fits(face, slack=1.55))
        sized = (replace(face, reach=min(max(face.reach, least), most)) for face in near)
        return [face for face in sized if not any(map(face.overlaps, self._known)) and not _on(face, self._plain)]

    def _with_titles(self, networks: Networks, picture: Picture, looks: list[Face], more: list[Face]) -> list[Face]:
        """The looks, and those of the `more` that bear the word JOKER, one for each card."""
        named = [face for face in looks if face.score >= PLAINLY_A_CARD and face.joker < 0.5 and _on(face, self.found)]
        cards = [face for face in looks if face.score >= PLAINLY_A_CARD and face not in named]
        unlikely = [face for face in looks if face.score < PLAINLY_A_CARD and not face.is_coloured]
        others = [face for face in more + unlikely if not any(map(face.overlaps, named + cards))]
        spelt = titled(networks, picture, cards + others)
        return one_for_each_card(named + spelt + looks, apart=1.05)

    def _fits(self, face: Face, slack: float) -> bool:
        """The cards of a deck are all one size, which beer mats and envelopes are not."""
        return not self._reaches or min(self._reaches) / slack < face.reach < slack * max(self._reaches)

    def _judge(self, face: Face) -> None:
        own = _on(face, self.found)
        if not own and not self._fits(face, slack=1.25):
            return
        if face.title:
            self._revise(face, by_its_title(own, face))
        elif face.score >= PLAINLY_A_CARD:
            self._revise(face, second_opinion(own, face, is_alone=not self._reaches))
        elif face.score >= PERHAPS_A_CARD and not own and self._reaches and face.spotted >= SPOTTED:
            self._revise(face, [unread(face)])

    def _revise(self, face: Face, new: list[FoundCard]) -> None:
        """In place of what the corners on that face said."""
        old = _on(face, self.found)
        if len(new) == 1 and new[0].middle is None:
            new = [replace(new[0], middle=(face.x, face.y))]
        self.found = [card for card in self.found if all(card is not one for one in old)] + new


def _is_plain(card: FoundCard) -> bool:
    """The J of JOKER is a jack's, so a jack never is."""
    return card.sure and card.card != JOKER and card.card.rank != JACK


def _on(face: Face, found: list[FoundCard]) -> list[FoundCard]:
    x, y, span = face.x, face.y, 4 * face.reach
    nearby = (card for card in found if abs(card.corners[0].x - x) < span and abs(card.corners[0].y - y) < span)
    return [card for card in nearby if not card.face and _is_on(face, card)]


def _is_on(face: Face, card: FoundCard) -> bool:
    if card.card == JOKER:  # a star has no top, so which way it points says nothing
        return 2 * sum(map(face.contains, card.corners)) > len(card.corners)
    return any(map(face.has_corner, card.corners))
