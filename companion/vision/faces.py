"""Face-up cards as wholes, so that one whose corners cannot be read is still noticed."""

import math
from dataclasses import dataclass

from .indices import CROP_INDEX_HEIGHT, FINDER_STRIDE, USUAL_CARD_REACH, Picture, Spot, cut_upright, peaks_of
from .networks import Networks
from .pyramid import Level

LONGEST_SIDE = 500
"""Whole cards are large, so the spotter skips the sharpest level."""
SPOTTER_THRESHOLD = 0.2
MOST_FACES = 80
CROP_WIDTH, CROP_HEIGHT, CROP_REACH = 208, 272, 120


@dataclass(frozen=True)
class Face:
    """`reach` is the distance from its middle to an index, and `angle` points to either end."""

    x: float
    y: float
    angle: float
    reach: float
    score: float
    joker: float
    """The chance, from its look as a whole, that it is a joker."""

    def has_corner(self, spot: Spot) -> bool:
        """Whether an index lies and points as one of this card's would, and not as a neighbour's."""
        to_x, to_y = (spot.x - self.x) / self.reach, (spot.y - self.y) / self.reach
        cos, sin = math.cos(spot.angle), math.sin(spot.angle)
        along, across = to_x * cos + to_y * sin, to_y * cos - to_x * sin
        return math.hypot(along, across) < 0.75 or (0.1 < along < 1.45 and abs(across) < 1.0)

    def diagonal(self) -> tuple[Spot, ...]:
        """Where its two usual indices would be."""
        turns = (self.angle, self.angle + math.pi)
        x, y, reach = self.x, self.y, self.reach
        return tuple(
            Spot(
                x + reach * math.cos(turn - 0.68), y + reach * math.sin(turn - 0.68), turn, reach / 2, x, y, self.score
            )
            for turn in turns
        )

    def cut(self, picture: Picture) -> Picture:
        scaled = Spot(self.x, self.y, self.angle, self.reach * CROP_INDEX_HEIGHT / CROP_REACH)
        return cut_upright(picture, scaled, CROP_WIDTH, CROP_HEIGHT)


def find_faces(networks: Networks, levels: list[Level]) -> list[Face]:
    """Strongest first, one for each card."""
    found = []
    for level in (level for level in levels if level.side <= LONGEST_SIDE):
        maps = networks.spot(level.planes)
        for row, column in peaks_of(maps[0], SPOTTER_THRESHOLD, MOST_FACES):
            heat, dx, dy, cos, sin, log_reach, joker = maps[:, row, column].clip(-30, 30).tolist()
            x, y = ((cell + offset) * FINDER_STRIDE * level.scale for cell, offset in ((column, dx), (row, dy)))
            reach = USUAL_CARD_REACH * math.exp(min(log_reach, 3.0)) * level.scale
            score, joker_chance = (1 / (1 + math.exp(-logit)) for logit in (heat, joker))
            found.append(Face(x, y, math.atan2(sin, cos) / 2, reach, score, joker_chance))
    faces: list[Face] = []
    for face in sorted(found, key=lambda face: -face.score):
        if all(math.hypot(face.x - kept.x, face.y - kept.y) > 0.7 * max(face.reach, kept.reach) for kept in faces):
            faces.append(face)
    return faces
