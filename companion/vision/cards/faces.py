"""Face-up cards as wholes, so that one whose corners cannot be read is still noticed."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2

from companion.vision.pictures import Picture

from .indices import (
    CROP_INDEX_HEIGHT,
    FINDER_STRIDE,
    USUAL_CARD_REACH,
    Floats,
    Spot,
    chance_of,
    cut_upright,
    peaks_of,
    thinned,
)
from .networks import Networks
from .pyramid import Level

LONGEST_SIDE = 500
"""Whole cards are large, so the spotter skips the sharpest level."""
SPOTTER_THRESHOLD = 0.2
MOST_FACES = 80
COLOURED_MAP = 7
UNSPOTTED = 0.5
"""The score of a proposal that is not the spotter's."""
LEAST_PATCH_AREA = 300
SAME_CARD = 0.7
"""In reaches, between two middles."""
CROP_WIDTH, CROP_HEIGHT, CROP_REACH = 208, 272, 120
GLIMPSE_WIDTH, GLIMPSE_HEIGHT, GLIMPSE_REACH = 80, 96, 32
TURNED_OVER = (1, 1, -1, -1, 1)
"""What turning a glimpse upside down does to each of the checker's answers."""


@dataclass(frozen=True)
class Face:
    """`reach` is the distance from its middle to an index, and `angle` points to either end."""

    x: float
    y: float
    angle: float
    reach: float
    score: float = 1.0
    joker: float = 0.0
    """The chance, from its look as a whole, that it is a joker."""
    spotted: float = 0.0
    """Its score before the checker had a say."""
    is_coloured: bool = False
    """Printed in colour all over, so most likely a back."""
    title: float = 0.0
    """How clearly it bears the word JOKER."""

    def has_corner(self, spot: Spot) -> bool:
        """Whether an index lies and points as one of this card's would, and not as a neighbour's."""
        to_x, to_y = (spot.x - self.x) / self.reach, (spot.y - self.y) / self.reach
        cos, sin = math.cos(spot.angle), math.sin(spot.angle)
        along, across = to_x * cos + to_y * sin, to_y * cos - to_x * sin
        return math.hypot(along, across) < 0.75 or (0.1 < along < 1.45 and abs(across) < 1.0)

    def contains(self, spot: Spot) -> bool:
        return math.hypot(spot.x - self.x, spot.y - self.y) < 1.5 * self.reach

    def overlaps(self, other: "Face") -> bool:
        return math.hypot(self.x - other.x, self.y - other.y) < SAME_CARD * max(self.reach, other.reach)

    def fills(self, picture: Picture) -> bool:
        return bool(self.reach > 0.4 * max(picture.shape))

    def way_to(self, other: "Face") -> tuple[float, float, float]:
        """Towards its top and its right, in reaches, and the log of the growth."""
        way = complex(other.x - self.x, other.y - self.y) / cmath.rect(self.reach, self.angle)
        return way.real, way.imag, math.log(other.reach / self.reach)

    def moved(self, along: float, across: float, growth: float) -> "Face":
        """The reverse of `way_to`."""
        way = complex(along, across) * cmath.rect(self.reach, self.angle)
        return replace(self, x=self.x + way.real, y=self.y + way.imag, reach=self.reach * math.exp(growth))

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
        """For people, and for teaching."""
        return self.view(picture, CROP_REACH, CROP_WIDTH, CROP_HEIGHT)

    def glimpse(self, picture: Picture) -> Picture:
        """For the checker."""
        return self.view(picture, GLIMPSE_REACH, GLIMPSE_WIDTH, GLIMPSE_HEIGHT)

    def view(self, picture: Picture, reach: float, width: int, height: int) -> Picture:
        """Upright, and scaled to that reach."""
        middle = Spot(self.x, self.y, self.angle, self.reach * CROP_INDEX_HEIGHT / reach)
        return cut_upright(picture, middle, width, height)


def find_faces(networks: Networks, levels: list[Level]) -> list[Face]:
    """Proposals, strongest first. One card may have several."""
    small = [level for level in levels if level.side <= LONGEST_SIDE]
    found: list[Face] = []
    for level in small:
        maps = networks.spot(level.planes)
        found += decode_faces(maps, SPOTTER_THRESHOLD, level.scale)
        found += decode_faces(maps, SPOTTER_THRESHOLD, level.scale, coloured=True)
    # The spotter goes by print, and can overlook a card with hardly any.
    return sorted([*found, *_card_shaped(small[0])], key=lambda face: -face.score)


def _card_shaped(level: Level) -> Iterator[Face]:
    """Pale patches of a card's shape, clear of the picture's edge."""
    grey, scale = cv2.convertScaleAbs(level.planes[1], alpha=255), level.scale
    _, pale = cv2.threshold(grey, 0, 1, cv2.THRESH_OTSU)
    for outline in cv2.findContours(pale, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        area = cv2.contourArea(outline)
        if area > LEAST_PATCH_AREA and outline.min() > 0 and (outline + 1 < grey.shape[::-1]).all():
            (x, y), (width, height), degrees = cv2.minAreaRect(outline)
            if area > 0.85 * width * height and 1.15 < max(width / height, height / width) < 1.7:
                angle, reach = math.radians(degrees + 90 * (height > width)), 0.37 * math.hypot(width, height)
                yield Face(x * scale, y * scale, angle, reach * scale, UNSPOTTED)


def decode_faces(maps: Floats, threshold: float, scale: float, coloured: bool = False) -> list[Face]:
    """The eight maps are: heat, offset x and y, the doubled direction's x and y, log reach, one that only helps
    training (is it a joker?), and heat for coloured cards.
    """
    faces, heat_map = [], COLOURED_MAP if coloured else 0
    for row, column in peaks_of(maps[heat_map], threshold, MOST_FACES):
        heat, dx, dy, cos, sin, log_reach = maps[[heat_map, 1, 2, 3, 4, 5], row, column].clip(-30, 30).tolist()
        x, y = ((cell + offset) * FINDER_STRIDE * scale for cell, offset in ((column, dx), (row, dy)))
        reach = USUAL_CARD_REACH * math.exp(min(log_reach, 3.0)) * scale
        faces.append(Face(x, y, math.atan2(sin, cos) / 2, reach, chance_of(heat), is_coloured=coloured))
    return faces


def whole_picture(picture: Picture) -> Face:
    """As a proposal, since a picture cropped to one card shows the spotter no outline."""
    height, width = picture.shape[:2]
    return Face(width / 2, height / 2, 0 if width > height else math.pi / 2, 0.48 * max(width, height), UNSPOTTED)


def checked(networks: Networks, picture: Picture, faces: list[Face]) -> list[Face]:
    """The likeliest for each card, once the checker has looked both ways up, added its evidence and framed it anew."""
    if not faces:
        return []
    glimpses = [face.glimpse(picture) for face in faces]
    turned = networks.check([one[::-1, ::-1] for one in glimpses]) * TURNED_OVER
    answers = ((networks.check(glimpses) + turned) / 2).clip(-30, 30).tolist()
    looks = []
    for face, (is_a_card, is_a_joker, *way) in zip(faces, answers, strict=True):
        score = chance_of(is_a_card + math.log(face.score / (1.001 - face.score)))
        looks.append(replace(face.moved(*way), score=score, joker=chance_of(is_a_joker), spotted=face.score))
    return one_for_each_card(sorted(looks, key=lambda face: -face.score), apart=1.05)


def one_for_each_card(faces: list[Face], apart: float = SAME_CARD) -> list[Face]:
    """Earlier ones win."""
    spots = [Spot(face.x, face.y, face.angle, face.reach) for face in faces]
    return [faces[number] for number in thinned(spots, apart, lambda *_: True)]
