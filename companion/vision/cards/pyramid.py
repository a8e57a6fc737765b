"""One picture at the few sizes that the networks look at."""

from dataclasses import dataclass

from companion.vision.pictures import Picture, with_long_side

from .indices import Floats, exposure_gain, finder_input

LONG_SIDES = (960, 416, 176)
"""The finder knows indices 13 to 60 pixels tall, so it looks at a table, a hand and a close-up."""
MOST_ENLARGEMENT = 1.5


@dataclass(frozen=True)
class Level:
    side: int
    scale: float
    """Pixels of the picture for each of its own."""
    planes: Floats


def pyramid(picture: Picture) -> list[Level]:
    long_side, levels, gain = max(picture.shape[:2]), [], 0.0
    for side in sorted({min(side, round(long_side * MOST_ENLARGEMENT)) for side in LONG_SIDES}, reverse=True):
        picture = with_long_side(picture, side)
        gain = gain or exposure_gain(picture)
        levels.append(Level(side, long_side / side, finder_input(picture, gain)))
    return levels
