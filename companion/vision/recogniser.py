"""From a picture to its cards, each marked sure or given its alternatives."""

import math
from collections.abc import Sequence
from dataclasses import replace

from companion.poker.cards import DECK, JACK, JOKER, UNREAD
from companion.table.readings import Lesson

from .corners import Corner, find_corners
from .faces import Face, checked, find_faces, one_for_each_card, whole_picture
from .indices import Picture
from .networks import Networks
from .pairing import group_corners
from .pyramid import pyramid
from .taught_deck import TaughtDeck
from .weighing import SURE_ODDS, FoundCard, doubted_if_repeated, weigh

SPOTTED = 0.5
"""By the spotter alone."""
PLAINLY_A_CARD, PERHAPS_A_CARD = 0.6, 0.1
"""By the spotter and the checker together."""
LIKELY_A_JOKER = 0.9
MOST_CHECKED = 16


class Recogniser:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        self._taught = TaughtDeck(networks)

    def learn(self, lessons: Sequence[Lesson]) -> None:
        """Use these lessons in place of any earlier ones."""
        self._taught = TaughtDeck(self.networks, lessons)

    def read(self, picture: Picture) -> list[FoundCard]:
        """One entry for each physical card, surest first."""
        levels = pyramid(picture)
        corners = find_corners(self.networks, picture, levels, self._taught)
        return self.combine(picture, corners, find_faces(self.networks, levels))

    def combine(self, picture: Picture, corners: list[Corner], proposals: list[Face]) -> list[FoundCard]:
        found = [card for group in group_corners(corners) if (card := weigh(group))]
        plain = [card for card in found if _is_plain(card)]
        known = [face for face in one_for_each_card(proposals) if face.score >= SPOTTED and _on(face, plain)]
        for face in known:
            if any(card.middle is None for card in _on(face, plain)):
                own = _on(face, found)
                found = _revised(found, face, own, own)
        reaches = [face.reach for face in known] or [_reach(card) for card in found if card.sure and card.card != JOKER]
        card_sized = [face for face in proposals if _fits(face, reaches, slack=1.17)]
        hopeful = [
            face
            for face in _at_deck_size(proposals, reaches)
            if not any(map(face.overlaps, known))
            and (self._taught.knows_jokers or _on(face, found) or _is_spotted(face, proposals, picture))
        ]
        for face in self._closer_look(picture, hopeful, plain, reaches):
            own = _on(face, found)
            if self._taught.knows_jokers and self._is_a_taught_joker(picture, face, hopeful):
                found = _revised(found, face, own, [FoundCard(JOKER, True, 1.0, (), face.diagonal(), face)])
            elif not own and not _is_spotted(face, proposals, picture):
                continue
            elif face.score >= PLAINLY_A_CARD:
                found = _revised(found, face, own, _with_second_opinion(own, face, is_alone=not reaches))
            elif face.score >= PERHAPS_A_CARD and not own and reaches and _is_spotted(face, card_sized, picture):
                found = _revised(found, face, own, [_unread(face)])
        found.sort(key=lambda card: (not card.sure, -card.confidence))
        return [doubted_if_repeated(card, found[:place]) for place, card in enumerate(found)]

    def _is_a_taught_joker(self, picture: Picture, face: Face, proposals: list[Face]) -> bool:
        """Another proposal for the same card may frame its artwork better."""
        framings = [face, *(other for other in proposals if other.overlaps(face) and other.x != face.x)][:3]
        return any(self._taught.is_joker(one.cut(picture)) for one in framings)

    def _closer_look(
        self, picture: Picture, hopeful: list[Face], plain: list[FoundCard], reaches: list[float]
    ) -> list[Face]:
        """At those that no plain card explains."""
        others = [face for face in hopeful if not _on(face, plain)][:MOST_CHECKED]
        if not plain and _fits(whole := whole_picture(picture), reaches, slack=1.35):
            others.append(whole)
        return checked(self.networks, picture, others)


def _is_plain(card: FoundCard) -> bool:
    """The J of JOKER is a jack's, so a jack never is."""
    return card.sure and card.card != JOKER and card.card.rank != JACK


def _reach(card: FoundCard) -> float:
    spot = card.corners[0]
    return math.dist((spot.x, spot.y), card.middle or (spot.card_x, spot.card_y))


def _on(face: Face, found: list[FoundCard]) -> list[FoundCard]:
    x, y, span = face.x, face.y, 4 * face.reach
    nearby = (card for card in found if abs(card.corners[0].x - x) < span and abs(card.corners[0].y - y) < span)
    return [card for card in nearby if not card.face and _is_on(face, card)]


def _is_on(face: Face, card: FoundCard) -> bool:
    if card.card == JOKER:  # a star has no top, so which way it points says nothing
        return 2 * sum(map(face.contains, card.corners)) > len(card.corners)
    return any(map(face.has_corner, card.corners))


def _revised(found: list[FoundCard], face: Face, old: list[FoundCard], new: list[FoundCard]) -> list[FoundCard]:
    if len(new) == 1 and new[0].middle is None:
        new = [replace(new[0], middle=(face.x, face.y))]
    return [card for card in found if all(card is not one for one in old)] + new


def _fits(face: Face, known_reaches: list[float], slack: float) -> bool:
    """The cards of a deck are all one size, which beer mats and envelopes are not."""
    return not known_reaches or min(known_reaches) / slack < face.reach < slack * max(known_reaches)


def _at_deck_size(proposals: list[Face], known_reaches: list[float]) -> list[Face]:
    """The spotter often takes a joker's figure for the whole of a smaller card."""
    least, most = min(known_reaches, default=0), max(known_reaches, default=math.inf)
    near = (face for face in proposals if _fits(face, known_reaches, slack=1.55))
    return [replace(face, reach=min(max(face.reach, least), most)) for face in near]


def _unread(face: Face) -> FoundCard:
    return FoundCard(UNREAD, False, 0.0, (*DECK, JOKER, None), face.diagonal(), face)


def _is_spotted(face: Face, proposals: list[Face], picture: Picture) -> bool:
    """With no corner to go on, the checker alone takes too many boxes and pictures for jokers."""
    fills_the_picture = face.reach == whole_picture(picture).reach
    return fills_the_picture or any(other.score >= SPOTTED and other.overlaps(face) for other in proposals)


def _with_second_opinion(own: list[FoundCard], face: Face, is_alone: bool) -> list[FoundCard]:
    """What the corners on one face say, checked against its look as a whole."""
    if face.joker < 0.5:
        return own or [_unread(face)]
    if jokers := [card for card in own if card.card == JOKER]:
        best = max(jokers, key=lambda card: card.confidence)
        if best.sure or (best.confidence > SURE_ODDS and face.score * face.joker > LIKELY_A_JOKER):
            return [replace(best, sure=True, alternatives=())]
    if any(card.sure for card in own) or (own and not jokers and face.joker < LIKELY_A_JOKER):
        return [
            replace(card, sure=False, alternatives=tuple(dict.fromkeys([JOKER, *card.alternatives]))) for card in own
        ]
    # Beside other cards it may well be clutter, but a picture of one thing is most likely of a card.
    if not jokers and not is_alone and face.score * face.joker < LIKELY_A_JOKER:
        return [_unread(face)]
    return [FoundCard(JOKER, False, face.score * face.joker, (*DECK, None), face.diagonal(), face)]
