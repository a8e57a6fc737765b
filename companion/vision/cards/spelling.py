"""Looking for the word JOKER on a card. Nothing else tells a joker printed in colour all over from a pictured back."""

import math
from collections.abc import Iterator
from dataclasses import replace

from companion.vision.pictures import Picture

from .faces import Face
from .indices import FINDER_STRIDE, chance_of, exposure_gain, finder_input, peaks_of
from .networks import Networks

VIEW_WIDTH, VIEW_HEIGHT, VIEW_REACH = 176, 208, 80
LEGIBLE = 0.6
MOST_WORDS = 2
"""For each way up."""
HALF_WIDTH, HALF_HEIGHT, SAME_WORD = 0.85, 1.2, 0.2
"""In reaches."""
MISFRAMED = 1.2


def titled(networks: Networks, picture: Picture, faces: list[Face]) -> list[Face]:
    """Those that bear the word, each with its `title`. A word that lies on two of them goes to the earlier."""
    claimed: list[Face] = []
    found = []
    for face in faces:
        in_view = _words_around(networks, picture, face)
        # One that fills the picture may be stretched to a square.
        seen = (word for word in in_view if face.fills(picture) or _lies_on(face, word[0], faces))
        if words := {place: chance for place, chance in seen if not _is_claimed(place, claimed)}:
            claimed += words
            found.append(replace(face, title=max(words.values())))
    return found


def _is_claimed(place: Face, claimed: list[Face]) -> bool:
    return any(math.hypot(place.x - other.x, place.y - other.y) <= SAME_WORD * place.reach for other in claimed)


def _lies_on(face: Face, place: Face, faces: list[Face]) -> bool:
    """A place just outside it counts too, unless that is on a neighbour."""
    neighbours = (other for other in faces if not other.overlaps(face))
    how_far = _how_far_out(face, place)
    return how_far < 1 or (how_far < MISFRAMED and all(_how_far_out(other, place) >= 1 for other in neighbours))


def _how_far_out(face: Face, place: Face) -> float:
    """0 at its middle and 1 at its edge."""
    along, across, _ = face.way_to(place)
    return max(abs(along) / HALF_HEIGHT, abs(across) / HALF_WIDTH)


def _words_around(networks: Networks, picture: Picture, face: Face) -> Iterator[tuple[Face, float]]:
    """The face moved to where each begins, and how clear it is. The speller reads only the right way up."""
    view = face.view(picture, VIEW_REACH, VIEW_WIDTH, VIEW_HEIGHT)
    planes = finder_input(view, exposure_gain(view))
    for way_up in (1, -1):
        heat = networks.spell(planes[:, ::way_up, ::way_up])
        for row, column in peaks_of(heat, LEGIBLE, MOST_WORDS):
            along = (VIEW_HEIGHT / 2 - row * FINDER_STRIDE) / VIEW_REACH
            across = (column * FINDER_STRIDE - VIEW_WIDTH / 2) / VIEW_REACH
            yield face.moved(way_up * along, way_up * across, 0), chance_of(heat[row, column])
