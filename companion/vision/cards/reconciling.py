"""Checking the cards read from indices against the faces seen as wholes: for jokers, and cards that cannot be read."""

import math
from dataclasses import replace
from itertools import islice

from companion.poker.cards import DECK, JACK, JOKER, UNREAD

from . import thresholds as t
from .corner_words import jokers_by_word
from .detection import Detection, even_odds, suppress
from .faces import detect_faces, has_corner, is_outscored, look_closer, overlaps, whole_picture
from .jokers import doubtful_joker, drop_stray_jokers, joker_or_not, with_cards_beneath
from .lessons import Lessons
from .looks import name_by_look, with_look
from .networks import Networks
from .preprocessing import Pyramid


def reconcile(
    networks: Networks,
    pyramid: Pyramid,
    cards: list[Detection],
    lessons: Lessons,
    has_jokers: bool,
) -> list[Detection]:
    """The cards, revised. Only a face that no plain card explains costs a closer look."""
    pale, backs = detect_faces(networks, pyramid)
    # The J of JOKER is a jack's, so where there are jokers a jack is never plain.
    plain = [card for card in cards if card.sure and card.card != JOKER and not (has_jokers and card.card.rank == JACK)]
    likely = [face for face in suppress(pale, t.SAME_CARD) if face.score >= t.LIKELY_FACE_SCORE]
    explained = [face for face in likely if any(card.size < 2 * face.size for card in _on(face, plain))]
    sizes = [one.size for one in explained or [card for card in cards if card.sure and card.card != JOKER]]
    partly_read = [card for card in plain if not card.is_whole]
    for face in (face for face in explained if _on(face, partly_read)):
        cards = _revised(cards, face, _on(face, cards))

    def unexplained(faces: list[Detection]) -> list[Detection]:
        """At the deck's size, since the detector may take a joker's figure for the whole of a smaller card."""
        least, most = min(sizes, default=0), max(sizes, default=math.inf)
        near = [face for face in faces if _fits(face, sizes, t.NEAR_DECK_SIZE) and face not in explained]
        apart = suppress(explained + near, t.SAME_CARD, lambda _, earlier: earlier in explained)[len(explained) :]
        sized = (replace(face, size=min(max(face.size, least), most)) for face in apart)
        return list(islice((face for face in sized if not _on(face, plain)), t.MOST_CLOSER_LOOKS))

    coloured = unexplained(suppress(backs, t.SAME_CARD)) if has_jokers else []
    shaded = [replace(face, score=t.SHADED_FACE_SCORE) for face in coloured if face.score >= t.LIKELY_FACE_SCORE]
    alone = [] if plain else [face for face in [whole_picture(pyramid.picture)] if _fits(face, sizes, t.DECK_SIZE)]
    faces = look_closer(networks, pyramid, unexplained(pale) + shaded + alone)
    taught = lessons.jokers_among(faces + coloured, pyramid) if has_jokers else []
    for face in taught:
        joker = replace(face, presence=1, odds=even_odds(joker=1), card=JOKER, sure=True)
        cards = _revised(cards, face, with_cards_beneath(joker, face, _on(face, cards)))
    unnamed = suppress([face for face in faces if face.presence >= t.PLAINLY_A_CARD] + coloured, t.SAME_CARD) + alone
    unnamed = [face for face in unnamed if has_jokers and _may_bear_the_word(face, _on(face, cards))]
    for face, joker in jokers_by_word(networks, pyramid, unnamed).items():
        if not any(card.card == JOKER and overlaps(card, face) for card in cards):
            cards = _revised(cards, face, with_cards_beneath(joker, face, _on(face, cards)))
    faces = [face for face in faces if not any(overlaps(face, one) for one in taught + explained)]
    # The picture in the middle of a back is a little like a pale card.
    faces = [face for face in faces if face.presence >= t.PLAINLY_A_CARD or not is_outscored(face, backs)]
    looks = name_by_look(networks, pyramid, faces, has_jokers)
    for face in faces:
        judged = _judged(face, _on(face, cards), sizes, has_jokers)
        cards = _revised(cards, face, with_look(judged, looks[face]) if face in looks else judged)
    return drop_stray_jokers(pyramid, cards, pale + coloured + alone)


def _may_bear_the_word(face: Detection, own: list[Detection]) -> bool:
    """Whether to look for JOKER on a face. Not on a read card that looks nothing like one: a jack's J can pass."""
    is_ordinary = face.presence >= t.PLAINLY_A_CARD and face.joker_odds < t.SURELY_NO_JOKER
    return not any(card.sure or is_ordinary for card in own)


def _judged(face: Detection, own: list[Detection], sizes: list[float], has_jokers: bool) -> list[Detection]:
    """What lies at one face, given the cards that were read on it."""
    if not own and not _fits(face, sizes, t.DECK_SIZE):
        return []
    unread = replace(face, card=UNREAD, alternatives=(*DECK, JOKER, None) if has_jokers else (*DECK, None))
    if face.presence >= t.PLAINLY_A_CARD and own:
        return joker_or_not(face, own) if has_jokers else own
    if face.presence >= t.PLAINLY_A_CARD:
        # Beside other cards a look alone may well be clutter's, but a picture of one thing is most likely of a card.
        is_plain = face.strength >= t.JOKER_BY_LOOK_ALONE and _fits(face, sizes, t.JUST_DECK_SIZE)
        is_a_joker = has_jokers and face.joker_odds > t.PERHAPS_A_JOKER and (is_plain or not sizes)
        return [doubtful_joker(face) if is_a_joker else unread]
    may_be_a_card = sizes and face.presence >= t.PERHAPS_A_CARD and face.score >= t.LIKELY_FACE_SCORE
    return own or ([unread] if may_be_a_card else [])


def _revised(cards: list[Detection], face: Detection, new: list[Detection]) -> list[Detection]:
    """The cards with `new` in place of those read on that face. The face says where a lone one lies."""
    if len(new) == 1 and not new[0].is_whole:
        new = [replace(new[0], centre=face.centre, size=face.size, is_whole=True)]
    old = _on(face, cards)
    return [card for card in cards if card not in old] + new


def _fits(face: Detection, sizes: list[float], slack: float) -> bool:
    """The cards of a deck are all one size, which beer mats and envelopes are not."""
    return not sizes or min(sizes) / slack < face.size < slack * max(sizes)


def _on(face: Detection, cards: list[Detection]) -> list[Detection]:
    """Those that were read from indices on that face."""
    centre, span = face.centre, t.ONE_CARD_ACROSS * face.size
    nearby = (card for card in cards if card.indices and abs(card.indices[0].centre - centre) < span)
    return [card for card in nearby if _is_on(face, card)]


def _is_on(face: Detection, card: Detection) -> bool:
    if card.card == JOKER:  # a star has no top, so which way it points says nothing
        return 2 * sum(face.distance_to(one) < t.ON_THE_CARD * face.size for one in card.indices) > len(card.indices)
    is_a_neighbour = card.is_whole and card.distance_to(face) > t.TWO_MIDDLES_APART * max(card.size, face.size)
    return not is_a_neighbour and any(has_corner(face, index) for index in card.indices)
