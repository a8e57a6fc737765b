"""Cutting out the pictures that a lesson keeps."""

from companion.errors import BadInputError
from companion.poker.cards import JOKER, Card
from companion.table.readings import Example, Lesson
from companion.vision.pictures import Picture, to_png

from .corners import find_spots
from .faces import Face, checked, find_faces, one_for_each_card, whole_picture
from .indices import cut_upright
from .networks import Networks
from .pyramid import pyramid
from .taught_deck import has_artwork
from .weighing import FoundCard

LEAST_FACE_SCORE, LEAST_CORNER_SCORE = 0.5, 0.35
PERHAPS_COLOURED, PLAINLY_COLOURED = 0.35, 0.5


def example_of(picture: Picture, found: FoundCard) -> Example:
    """What to keep if the table says which card this doubtful one is."""
    if found.face:
        return Example("face", to_png(found.face.cut(picture)))
    return Example("corner", to_png(cut_upright(picture, found.corners[0])))


def lessons_from(networks: Networks, picture: Picture, card: Card) -> list[Lesson]:
    """From a picture of that card alone; both jokers may be shown together."""
    levels = pyramid(picture)
    proposals = find_faces(networks, levels)
    looks = checked(networks, picture, [*(face for face in proposals if not face.is_coloured), whole_picture(picture)])
    faces = [face for face in looks if face.score >= LEAST_FACE_SCORE]
    if card == JOKER:
        faces = _jokers_shown(picture, faces, [face for face in proposals if face.is_coloured])
    if not faces:
        raise BadInputError(
            "No card is in view. Show it from above, evenly lit, on something plain and dark.", "no_card"
        )
    if len(faces) > (2 if card == JOKER else 1):
        raise BadInputError(f"{len(faces)} cards are in view. Show only the one being taught.", "too_many_cards")
    if card == JOKER:
        return [Lesson(card, "face", to_png(face.cut(picture))) for face in faces]
    spots = [spot for spot in find_spots(networks, levels) if spot.score >= LEAST_CORNER_SCORE]
    corners = [spot for spot in spots if faces[0].has_corner(spot)][:2]
    if not corners:
        raise BadInputError("The corners of that card cannot be seen. Try more light, or closer.", "no_corner")
    return [Lesson(card, "corner", to_png(cut_upright(picture, spot))) for spot in corners]


def _jokers_shown(picture: Picture, pale: list[Face], coloured: list[Face]) -> list[Face]:
    """One printed in colour passes for a back, so the player's word decides, unless a pale card is in view too."""
    clear = [face for face in coloured if face.score >= PLAINLY_COLOURED]
    # A dark card on a pale table looks like the figure on one large card, and its own figure like a small one.
    pale = [
        face
        for face in pale
        if not any(face.fills(picture) or (face.overlaps(one) and one.reach > 1.4 * face.reach) for one in clear)
    ]
    apart = one_for_each_card([face for face in coloured if face.score >= PERHAPS_COLOURED], apart=1.3)
    return pale or [face for face in apart if has_artwork(face.cut(picture))]
