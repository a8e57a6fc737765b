"""Cutting out the pictures that a lesson keeps."""

from dataclasses import replace

from companion.errors import BadInputError
from companion.facts import Fact
from companion.games.sight import Example
from companion.poker.cards import JOKER, Card
from companion.storage.lesson import Lesson
from companion.vision.pictures import Picture, to_png

from . import thresholds as t
from .artwork import keypoints_of
from .detection import Detection, suppress
from .faces import detect_faces, has_corner, is_outscored, look_closer, overlaps
from .indices import detect_indices
from .networks import Networks
from .preprocessing import CARD_CROP, Pyramid, crop
from .recogniser import USUAL_JOKERS, Recogniser


class NoCardShown(Fact):
    pass


class TooManyShown(Fact):
    cards: int


class NoCornerShown(Fact):
    pass


class LooksLikeAnother(Fact):
    card: Card


class LooksLikeABack(Fact):
    pass


def example_of(picture: Picture, card: Detection) -> Example:
    """What to keep if the table says which card this doubtful one is."""
    if card.indices:
        return Example("corner", to_png(crop(picture, card.indices[0])))
    return Example("face", to_png(crop(picture, card, CARD_CROP)))


def lessons_from(networks: Networks, picture: Picture, card: Card, anyway: bool = False) -> list[Lesson]:
    """From a picture of that card alone; both jokers may be shown together.

    Unless `anyway`, it is refused if it is surely another card by the networks alone, or a joker that may be a back.
    """
    pyramid = Pyramid(picture)
    pale, coloured, _, cropped = detect_faces(networks, pyramid)
    faces = [face for face in look_closer(networks, pyramid, pale) if face.presence >= t.TAUGHT_PRESENCE]
    faces = faces or [face for face in look_closer(networks, pyramid, cropped) if face.presence >= t.TAUGHT_PRESENCE]
    if card == JOKER:
        faces = [face for face in _jokers_shown(faces, coloured) if keypoints_of(crop(picture, face, CARD_CROP))]
    if not faces:
        raise BadInputError(NoCardShown(), "no_card")
    if len(faces) > (USUAL_JOKERS if card == JOKER else 1):
        raise BadInputError(TooManyShown(len(faces)), "too_many_cards")
    read = [seen for seen in Recogniser(networks).read(picture) if any(overlaps(seen, face) for face in faces)]
    for seen in () if anyway else read:
        if seen.sure and seen.card != card:
            raise BadInputError(LooksLikeAnother(seen.card), "looks_like_another")
    if card != JOKER:
        return [Lesson(card, "corner", to_png(one)) for one in _corners(networks, pyramid, faces[0], read)]
    if not anyway and any(_may_be_a_back(face, read, coloured) for face in faces):
        raise BadInputError(LooksLikeABack(), "looks_like_another")
    is_mirrored = any(seen.mirrored for seen in read)
    return [Lesson(card, "face", to_png(crop(picture, replace(one, mirrored=is_mirrored), CARD_CROP))) for one in faces]


def _corners(networks: Networks, pyramid: Pyramid, face: Detection, read: list[Detection]) -> list[Picture]:
    """Crops of a card's two clearest indices, as printed even if the picture is mirrored."""
    indices = (one for one in detect_indices(networks, pyramid) if one.score >= t.TAUGHT_SCORE)
    if not (own := [index for index in indices if has_corner(face, index)][:4]):
        raise BadInputError(NoCornerShown(), "no_corner")
    # Letters that need teaching cannot tell which way round they are, but two indices are always on the left.
    sides = {bool(index.offset_to(face.centre).imag < 0) for index in own}
    is_mirrored = sides == {True} if len(sides) == 1 else any(seen.mirrored for seen in read)
    return [crop(pyramid.picture, replace(index, mirrored=is_mirrored)) for index in own[:2]]


def _may_be_a_back(face: Detection, read: list[Detection], coloured: list[Detection]) -> bool:
    """Unless it has a joker's index, or is pale and plainly has a joker's look."""
    if any(seen.card == JOKER and seen.indices and overlaps(seen, face) for seen in read):
        return False
    is_coloured = any(overlaps(face, one) and one.score >= t.LIKELY_FACE_SCORE for one in coloured)
    return is_coloured or face.presence < t.PLAINLY_PALE or face.joker_odds < t.NAMED_STRENGTH


def _jokers_shown(pale: list[Detection], coloured: list[Detection]) -> list[Detection]:
    """One printed in colour passes for a back, so the player's word decides, unless a pale card is in view too."""
    # A dark card on a pale table looks like the figure on one large card, and its own figure like a small one.
    pale = [face for face in pale if not is_outscored(face, coloured)]
    apart = suppress([face for face in coloured if face.score >= t.TAUGHT_SCORE], t.TWO_MIDDLES_APART)
    return pale or apart
