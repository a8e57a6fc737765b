"""Setting aside the cards that are only pictured: in the artwork of a back or a joker, or on a chip."""

import statistics
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from companion.poker.cards import JOKER

from . import thresholds as t
from .detection import Detection, suppress
from .faces import Faces, look_closer
from .grouping import has_one_middle
from .naming import name_card
from .networks import Networks
from .preprocessing import Pyramid
from .repeated_artwork import repeated_artwork
from .surfaces import is_on_a_disc, is_printed_to_its_border, novelty, papers_under


@dataclass(frozen=True)
class _Frame:
    """A face with smaller cards well inside it. It may be a card that pictures them, or a book that they lie on."""

    face: Detection
    kind: Literal["outline", "coloured", "pale"]
    cards: list[Detection]

    @property
    def card_size(self) -> float:
        """The least size of the cards inside, by the surest of them. In a fan, sizes are guessed too large."""
        return min(card.size for card in [one for one in self.cards if one.sure] or self.cards)


def drop_pictured(
    networks: Networks, pyramid: Pyramid, cards: list[Detection], faces: Faces
) -> tuple[list[Detection], Faces]:
    """The cards and faces that are not part of another card's artwork. With no proof, such cards are only doubted."""
    cards, faces = _without_repeated_artwork(pyramid, cards, faces)
    frames = _frames(cards, faces)
    likely = (frame for frame in frames if frame.kind != "pale" or frame.face.score >= t.LIKELY_FACE_SCORE)
    framed = {card for frame in likely for card in frame.cards}
    deck = [card for card in cards if card.sure and card.card != JOKER and card not in framed]
    suspects: list[Detection] = []
    for frame in frames:
        if not (inside := [card for card in frame.cards if card in cards]):
            continue
        real = [card for card in deck if card not in frame.cards]
        if sizes := [card.size for card in real]:
            fits = _is_of_the_deck(frame, sizes)
            is_printed = fits and _looks_printed(networks, pyramid, frame, cards)
            is_likely = is_printed or (fits and _is_told_by_size(frame, sizes))
            is_proven = is_printed and _are_plainly_small(frame, real)
            inside = [card for card in inside if not card.is_whole or card.size < t.PICTURED * statistics.median(sizes)]
        else:
            is_likely = frame.face.score >= t.LONE_FRAME_SCORE and _looks_printed(networks, pyramid, frame, cards)
            is_proven = is_likely and _is_a_card_by_itself(frame, cards, faces)
        if is_proven:
            cards = [card for card in cards if card not in inside]
            is_a_back = frame.kind != "pale" and not _has_a_jokers_index(frame, cards)
            faces = _without_artwork(faces, frame.face, is_a_back)
        elif is_likely:
            suspects += inside
    return [_doubted(card) if card in suspects else card for card in cards], faces


def drop_chips(pyramid: Pyramid, cards: list[Detection]) -> list[Detection]:
    """Without those read on a disc too small to hold a card."""
    centres = np.array([card.indices[0].centre for card in cards])

    def is_a_chip(card: Detection) -> bool:
        index = card.indices[0]
        is_in_a_fan = card.sure and np.count_nonzero(abs(centres - index.centre) < t.NEXT_IN_A_FAN * index.size) > 1
        may_be = not (card.sure and len(card.indices) > 1) and not is_in_a_fan
        return may_be and all(is_on_a_disc(pyramid, one, t.CHIP_ROUND_AN_INDEX) for one in card.indices)

    return [card for card in cards if not is_a_chip(card)]


def _without_repeated_artwork(pyramid: Pyramid, cards: list[Detection], faces: Faces) -> tuple[list[Detection], Faces]:
    backs = [frame for frame in _frames(cards, faces) if frame.kind != "pale"]
    for back in backs:
        cards = [part for card in cards for part in _parted(card, back.face)]
    if not (artwork := repeated_artwork(pyramid, cards, {card for back in backs for card in back.cards})):
        return cards, faces
    real = [card for card in cards if card not in artwork]
    whole = [card for card in real if card.is_whole]
    least_size = min((card.size for card in whole), default=np.inf) / t.JUST_DECK_SIZE

    def is_artwork(face: Detection) -> bool:
        """Whether a face is a pictured card or its back. A real face is kept, even if its indices are lost."""
        is_real = face in faces.pale and face.score >= t.PLAIN_FACE_SCORE and face.size > least_size
        is_real = is_real or any(card.distance_to(face) < t.SAME_CARD * card.size for card in whole)
        return not is_real and any(card.distance_to(face) < max(card.size, t.SAME_CARD * face.size) for card in artwork)

    return real, faces.without(is_artwork)._replace(cropped=[])


def _frames(cards: list[Detection], faces: Faces) -> list[_Frame]:
    """Outlines first, since they are exact."""
    smallest, jokers = min((card.size for card in cards), default=np.inf), [one for one in cards if one.card == JOKER]
    cropped = [picture for picture in faces.cropped if any(card.size > t.TINY * picture.size for card in jokers)]

    def inside(face: Detection) -> list[Detection]:
        return _cards_inside(face, cards) if face.score >= t.FRAME_SCORE and smallest < t.PICTURED * face.size else []

    frames = (
        *(_Frame(face, "outline", inside(face)) for face in faces.outlines),
        *(_Frame(face, "coloured", inside(face)) for face in faces.coloured),
        *(_Frame(face, "pale", inside(face)) for face in (*faces.pale, *jokers, *cropped)),
    )
    return [frame for frame in frames if frame.cards and frame.card_size < t.PICTURED * frame.face.size]


def _parted(card: Detection, back: Detection) -> list[Detection]:
    """Each index alone, if one on a back was paired with one elsewhere, as on a second back that lies the other way."""
    are_inside = {index.distance_to(back) < back.size for index in card.indices}
    if len(are_inside) == 1 or card.size < t.PICTURED * back.size or has_one_middle(card.indices):
        return [card]
    return [part for index in card.indices if (part := name_card([index]))]


def _cards_inside(face: Detection, cards: list[Detection]) -> list[Detection]:
    """Never a sure joker, whose long words lie so close together that it seems a small card."""
    own = (card for card in cards if all(one.distance_to(face) < face.size for one in card.indices))
    return [card for card in own if card.card != JOKER or (not card.sure and card.size < t.TINY * face.size)]


def _is_of_the_deck(frame: _Frame, sizes: list[float]) -> bool:
    """Whether it is the size of the real cards, and those inside are smaller than even the furthest of them."""
    are_small = frame.card_size < t.PICTURED_IN_THE_DECK * min(sizes)
    return are_small and t.FRAME_SIZE[0] < frame.face.size / statistics.median(sizes) < t.FRAME_SIZE[1]


def _is_told_by_size(frame: _Frame, sizes: list[float]) -> bool:
    """Whether size alone suggests that its cards are pictured. A size guessed from one index must be tiny."""
    return any(card.is_whole for card in frame.cards) or frame.card_size < t.TINY * min(frame.face.size, *sizes)


def _are_plainly_small(frame: _Frame, real: list[Detection]) -> bool:
    """At a slant a far card is small too, and a faint frame may be its own face. One index gives no sure size."""
    if len(frame.cards) == 1 and not frame.cards[0].is_whole:
        return frame.cards[0].indices[0].size < t.PICTURED * min(one.size for card in real for one in card.indices)
    return frame.face.score >= t.LIKELY_FACE_SCORE or frame.card_size < t.TINY * min(card.size for card in real)


def _looks_printed(networks: Networks, pyramid: Pyramid, frame: _Frame, cards: list[Detection]) -> bool:
    """As a back is, in colours that are neither the table's nor paper's, or else as a joker is."""
    face, indices = frame.face, [index for card in frame.cards for index in card.indices]
    paper = papers_under(pyramid, indices).max(axis=0)
    if frame.kind == "outline":
        return is_printed_to_its_border(pyramid, face, paper)
    if frame.kind == "coloured" and face.score >= t.PLAINLY_A_BACK:  # among other backs, its colours are common
        return True
    if novelty(pyramid, face, (0.5, 1), paper) > t.PRINTED_FRAME or _has_a_jokers_index(frame, cards):
        return True
    spread = max(map(face.distance_to, indices))
    may_be_a_joker = face.score >= t.LIKELY_FACE_SCORE and spread < t.HELD_BY_A_JOKER * face.size
    return may_be_a_joker and look_closer(networks, pyramid, [face])[0].strength > t.LIKELY_A_JOKER


def _is_a_card_by_itself(frame: _Frame, cards: list[Detection], faces: Faces) -> bool:
    """With no real card to measure it by: a joker's index, a back's white border or more backs like it must tell."""
    face = frame.face
    backs = suppress([one for one in faces.coloured if one.score >= t.LIKELY_FACE_SCORE], t.TWO_MIDDLES_APART)
    alike = [one for one in backs if 1 / t.DECK_SIZE < one.size / face.size < t.DECK_SIZE]
    has_a_border = frame.kind == "outline" and frame.card_size > t.ON_A_PLACE_MAT * face.size
    return has_a_border or len(alike) > t.BACKS_ALIKE or _has_a_jokers_index(frame, cards)


def _has_a_jokers_index(frame: _Frame, cards: list[Detection]) -> bool:
    """Whether a joker was read on it that is as large as it is, and far larger than the cards inside."""
    face, least = frame.face, t.TINY * frame.face.size
    jokers = (card for card in cards if card.card == JOKER and card.size > least and card.strength > t.FAIR)
    is_tiny = frame.card_size < least
    return is_tiny and any(one.distance_to(face) < t.ON_THE_CARD * face.size for card in jokers for one in card.indices)


def _without_artwork(faces: Faces, face: Detection, is_a_back: bool) -> Faces:
    """A joker keeps its own face. A back that pictures cards needs no second look."""

    def is_artwork(one: Detection) -> bool:
        return one.distance_to(face) < t.SAME_CARD * face.size and (is_a_back or one.size < t.PICTURED * face.size)

    return faces.without(is_artwork)


def _doubted(card: Detection) -> Detection:
    return replace(card, sure=False, alternatives=tuple(dict.fromkeys([None, *card.alternatives])))
