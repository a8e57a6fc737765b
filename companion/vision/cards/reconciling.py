"""Checking the cards read from indices against the faces seen as wholes: for jokers, and cards that cannot be read."""

import math
from dataclasses import dataclass, replace
from itertools import islice

from companion.poker.cards import JACK, JOKER, UNREAD
from companion.poker.decks import STANDARD_DECK

from . import thresholds as t
from .coloured_jokers import is_only_a_pattern, possible_jokers
from .corner_words import jokers_by_word
from .detection import Detection, even_odds, suppress
from .faces import Faces, has_corner, is_outscored, look_closer, overlaps
from .jokers import doubtful_joker, drop_stray_jokers, joker_or_not, with_cards_beneath
from .lessons import Lessons
from .looks import name_by_look, with_look
from .networks import Networks
from .preprocessing import Pyramid
from .surfaces import chips_among, is_cloth


@dataclass(frozen=True)
class _Unexplained:
    """The faces that no plain card explains. Only they cost a closer look."""

    pale: list[Detection]
    coloured: list[Detection]
    """None in a game without jokers, where they can only be backs."""
    cropped: list[Detection]
    """The picture itself, if it may be cropped to one card."""
    sizes: list[float]
    """Those of the deck's cards in this picture, if any is known."""


def reconcile(
    networks: Networks, pyramid: Pyramid, cards: list[Detection], detected: Faces, lessons: Lessons, jokers: int
) -> list[Detection]:
    """The cards, revised."""
    has_jokers = jokers > 0
    # The J of JOKER is a jack's, so where there are jokers a jack is never plain.
    plain = [card for card in cards if card.sure and card.card != JOKER and not (has_jokers and card.card.rank == JACK)]
    likely = [face for face in suppress(detected.pale, t.SAME_CARD) if face.score >= t.LIKELY_FACE_SCORE]
    explained = [face for face in likely if any(card.size < 2 * face.size for card in _on(face, plain))]
    rest = _unexplained(pyramid, detected if has_jokers else detected._replace(coloured=[]), explained, cards, plain)
    partly_read = [card for card in plain if not card.is_whole]
    for face in (face for face in explained if _on(face, partly_read)):
        cards = _revised(cards, face, _on(face, cards))
    backs = [face for face in rest.coloured if face.score >= t.LIKELY_FACE_SCORE]
    shaded = [replace(face, score=t.SHADED_FACE_SCORE) for face in backs]
    faces = look_closer(networks, pyramid, rest.pale + shaded + rest.cropped)
    taught = lessons.jokers_among(faces + rest.coloured, pyramid) if has_jokers else []
    for face in taught:
        joker = replace(face, presence=1, odds=even_odds(joker=1), card=JOKER, sure=True)
        cards = _revised(cards, face, with_cards_beneath(joker, face, _on(face, cards)))
    if has_jokers:
        cards = _with_worded_jokers(networks, pyramid, cards, faces, rest)
    faces = [face for face in faces if not any(overlaps(face, one) for one in taught + explained)]
    # The picture in the middle of a back is a little like a pale card.
    faces = [face for face in faces if face.presence >= t.PLAINLY_A_CARD or not is_outscored(face, detected.coloured)]
    looks = name_by_look(networks, pyramid, [face for face in faces if not _has_a_sure_card(face, cards)], has_jokers)
    for face in faces:
        judged = _judged(face, _on(face, cards), rest.sizes, has_jokers)
        cards = _revised(cards, face, with_look(judged, looks[face]) if face in looks else judged)
    cards = drop_stray_jokers(pyramid, cards, rest.pale + rest.coloured + rest.cropped)
    backs = suppress([face for face in backs if _fits(face, rest.sizes, t.DECK_SIZE)], t.SAME_CARD_REFRAMED)
    doubts = possible_jokers(networks, pyramid, backs or ([] if cards else rest.cropped), jokers)
    doubts = [face for face in doubts if not any(overlaps(face, card) for card in cards)]
    return cards + doubts if doubts and not lessons.has_only_pale_jokers else cards


def _unexplained(
    pyramid: Pyramid, detected: Faces, explained: list[Detection], cards: list[Detection], plain: list[Detection]
) -> _Unexplained:
    sizes = [one.size for one in explained or [card for card in cards if card.sure and card.card != JOKER]]
    others = [card for card in cards if (card.card != JOKER or card.strength > t.CLEAR) and card not in plain]
    # Beside a card, a chip is told by its size.
    chips = [] if sizes else chips_among(pyramid, suppress(detected.pale + detected.coloured, t.SAME_CARD))

    def may_be_a_card(face: Detection) -> bool:
        if _on(face, plain) or any(overlaps(face, chip) and face.size < t.NEAR_DECK_SIZE * chip.size for chip in chips):
            return False
        if not sizes or face.score >= t.PLAIN_FACE_SCORE or _on(face, others):
            return True
        return not is_cloth(pyramid, face, [index for card in plain for index in card.indices])

    def among(faces: list[Detection]) -> list[Detection]:
        """At the deck's size, since the detector may take a joker's figure for the whole of a smaller card."""
        least, most = min(sizes, default=0), max(sizes, default=math.inf)
        near = [face for face in faces if _fits(face, sizes, t.NEAR_DECK_SIZE) and face not in explained]
        apart = suppress(explained + near, t.SAME_CARD, lambda _, earlier: earlier in explained)[len(explained) :]
        sized = (replace(face, size=min(max(face.size, least), most)) for face in apart)
        return list(islice(filter(may_be_a_card, sized), t.MOST_CLOSER_LOOKS))

    may_be_cropped = not plain and len(chips) < t.CHIPS_ON_A_TABLE
    cropped = [picture for picture in detected.cropped if may_be_cropped and _fits(picture, sizes, t.DECK_SIZE)]
    coloured = among(suppress(detected.coloured, t.SAME_CARD))
    return _Unexplained(among(detected.pale), coloured, cropped, sizes)


def _with_worded_jokers(
    networks: Networks, pyramid: Pyramid, cards: list[Detection], faces: list[Detection], rest: _Unexplained
) -> list[Detection]:
    """The cards, and a joker for each face that has JOKER down its corner and no joker yet."""
    pale = [face for face in faces if face.presence >= t.PLAINLY_A_CARD]
    unnamed = suppress(pale + rest.coloured, t.SAME_CARD) + rest.cropped
    unnamed = [face for face in unnamed if _may_bear_the_word(face, _on(face, cards))]
    for face, joker in jokers_by_word(networks, pyramid, unnamed).items():
        is_faint = face in rest.coloured and joker.presence < t.CLEAR_WORD
        is_known = any(card.card == JOKER and overlaps(card, face) for card in cards)
        if not is_known and not (is_faint and is_only_a_pattern(networks, pyramid, face)):
            cards = _revised(cards, face, with_cards_beneath(joker, face, _on(face, cards)))
    return cards


def _has_a_sure_card(face: Detection, cards: list[Detection]) -> bool:
    """Its look as a whole would then change nothing, unless it may be a joker's."""
    return face.joker_odds < t.NAMED_STRENGTH and any(card.sure and card.card != JOKER for card in _on(face, cards))


def _may_bear_the_word(face: Detection, own: list[Detection]) -> bool:
    """Whether to look for JOKER on a face. Not on a read card that looks nothing like one: a jack's J can pass."""
    is_ordinary = face.presence >= t.PLAINLY_A_CARD and face.joker_odds < t.SURELY_NO_JOKER
    return not any(card.sure or is_ordinary for card in own)


def _judged(face: Detection, own: list[Detection], sizes: list[float], has_jokers: bool) -> list[Detection]:
    """What lies at one face, given the cards that were read on it."""
    if not own and not _fits(face, sizes, t.DECK_SIZE):
        return []
    unread = replace(face, card=UNREAD, alternatives=(*STANDARD_DECK.cards, *[JOKER] * has_jokers, None))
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
