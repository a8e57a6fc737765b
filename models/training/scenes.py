"""Simulated photographs of cards on a table, with every index labelled."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.cards.indices import JOKER_LABEL, Spot
from companion.vision.pictures import Picture

from . import props
from .artwork import Artwork
from .face import HEIGHT, WIDTH, Face, Mark, Random, between, pick, resized
from .invented_decks import InventedDeck
from .photography import photograph

SIZE = 384
Placing = tuple[float, float, float]
"""Where a face's middle lies on the table, in face pixels, and how far it is turned."""


@dataclass(frozen=True)
class Label:
    spot: Spot
    rank: int
    suit: int
    rank_showing: float
    suit_showing: float

    @property
    def readable(self) -> bool:
        return self.rank_showing >= 0.55 and self.suit_showing >= 0.45

    @property
    def glimpsed(self) -> bool:
        """Enough shows that finding it is no error, though missing it may be none either."""
        return self.rank_showing + self.suit_showing >= 0.6


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    labels: list[Label]

    def picture(self) -> Picture:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR))


def make_scene(artwork: Artwork, random: Random) -> Scene:
    faces = deal_faces(artwork, random)
    first = next(faces)
    index_height = between(random, 13, 60)
    scale = index_height / (first.marks[0].height if first.marks[0].rank != JOKER_LABEL else 70)
    canvas = Canvas(props.table_top(artwork, random, SIZE), scale, random)
    reach = SIZE / 2 / scale

    def anywhere() -> Placing:
        return random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(0, math.tau)

    for _ in range(pick(random, [0, 0, 1, 1, 2, 4])):
        canvas.lay(props.prop(artwork, random), anywhere(), between(random, 0.8, 2.2))
    if random.random() > 0.04:
        for _ in range(min(4, 1 + random.poisson(reach / 380))):
            for placing in placings(anywhere(), first.marks[0], random):
                canvas.lay(props.back(artwork, random) if random.random() < 0.03 else next(faces), placing)
    for _ in range(pick(random, [0, 0, 0, 0, 1, 2])):
        canvas.lay(props.finger(random) if random.random() < 0.5 else props.prop(artwork, random), anywhere())
    return Scene(photograph(canvas.picture, index_height, random), canvas.labels())


def deal_faces(artwork: Artwork, random: Random) -> Iterator[Face]:
    """Endless cards of one design."""
    invented = InventedDeck(artwork, random)
    published = pick(random, artwork.decks) if random.random() < 0.35 else None
    while True:
        rank, suit = int(random.integers(13)), int(random.integers(4))
        if random.random() < 0.06:
            yield InventedDeck(artwork, random).joker()
        else:
            yield published[rank, suit] if published else invented.card(rank, suit)


def placings(start: Placing, index: Mark, random: Random) -> Iterator[Placing]:
    """A fan, a spread, a tidy row or a loose heap."""
    x, y, turn = start
    sliver = (index.x + index.width / 2) * random.uniform(0.8, 1.7)
    kind = random.random()
    if kind < 0.45:
        bend = random.uniform(0, 0.2) if kind < 0.32 else 0
        drop = random.normal(0, 0.2) * sliver
        steps = [(sliver - bend * HEIGHT * 0.4, drop, bend)] * int(random.integers(3, 10))
    elif kind < 0.65:
        steps = [(WIDTH * random.uniform(0.85, 1.15), 0, 0)] * int(random.integers(2, 5))
    else:
        count = int(random.integers(1, 5))
        steps = [(random.normal(0, 170), random.normal(0, 170), random.normal(0, 0.8)) for _ in range(count)]
    # Start off to one side, so that it is the row of indices that passes through the chosen place.
    steps.insert(0, (-sum(step[0] for step in steps) / 2, HEIGHT * random.uniform(0, 0.4), 0))
    for right, down, bend in steps[:-1]:
        right, down = right + random.normal(0, 3), down + random.normal(0, 4)
        x, y = x + right * math.cos(turn) - down * math.sin(turn), y + right * math.sin(turn) + down * math.cos(turn)
        turn += bend + random.normal(0, 0.02)
        yield x, y, turn


def _moved(x: float, y: float, turn: float = 0, scale: float = 1) -> Picture:
    cos, sin = scale * math.cos(turn), scale * math.sin(turn)
    return np.array([[cos, -sin, x], [sin, cos, y], [0, 0, 1]])


def _project(matrix: Picture, points: Picture | list[tuple[float, float]]) -> Picture:
    return cv2.perspectiveTransform(np.array([points], np.float64), matrix).reshape(-1, 2)


class Canvas:
    """A table seen through one camera. It remembers which face is on top at each pixel."""

    def __init__(self, picture: Picture, scale: float, random: Random) -> None:
        self.picture, self.scale, self.size = picture, scale, picture.shape[0]
        self.edge_shade = random.uniform(0.05, 0.55)
        self.on_top = np.full((self.size, self.size), -1, np.int16)
        self.laid: list[tuple[Face, Picture]] = []
        steep = random.random() < 0.45
        squash = random.uniform(0.55, 1) if steep else random.uniform(0.9, 1)
        lean = random.uniform(0, 0.0011 if steep else 0.0002) * (SIZE / self.size)
        tilt = np.array([[squash**-0.4, 0, 0], [0, squash**0.6, 0], [0, -lean, 1]])
        self.camera = _moved(self.size / 2, self.size / 2, random.uniform(0, math.tau)) @ tilt @ _moved(0, 0, 0, scale)

    def lay(self, face: Face, placing: Placing, size: float = 1) -> None:
        height, width = face.picture.shape[:2]
        matrix = self.camera @ _moved(*placing, size) @ _moved(-(width - 1) / 2, -(height - 1) / 2)
        outline = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]
        if min(matrix[2] @ (*corner, 1) for corner in outline) < 0.4:  # too near the horizon
            return
        corners = _project(matrix, outline)
        left, top = np.clip(corners.min(axis=0) - 4, 0, self.size).astype(int).tolist()
        right, bottom = np.clip(corners.max(axis=0) + 4, 0, self.size).astype(int).tolist()
        if right - left < 2 or bottom - top < 2:
            return
        shrink = min(1.0, self.scale * size * 1.3)
        small = resized(face.picture, width * shrink, height * shrink)
        step_x, step_y = width / small.shape[1], height / small.shape[0]
        enlarge = np.array([[step_x, 0, (step_x - 1) / 2], [0, step_y, (step_y - 1) / 2], [0, 0, 1]])
        to_region, region_size = _moved(-left, -top) @ matrix @ enlarge, (right - left, bottom - top)
        colour = cv2.warpPerspective(small, to_region, region_size, borderMode=cv2.BORDER_REPLICATE)
        cover = cv2.warpPerspective(_shape(small, face.is_round), to_region, region_size).astype(np.float32) / 255
        below = self.picture[top:bottom, left:right]
        shade = np.minimum(1, cv2.blur(cover, (4, 4)) * 2) * self.edge_shade
        shaded = cv2.blendLinear(np.zeros_like(below), below, shade, 1 - shade)
        below[:] = cv2.blendLinear(colour, shaded, cover, 1 - cover)
        self.on_top[top:bottom, left:right][cover > 0.5] = len(self.laid)
        self.laid.append((face, matrix))

    def labels(self) -> list[Label]:
        found = [self._label(mark, layer) for layer, (face, _) in enumerate(self.laid) for mark in face.marks]
        return [label for label in found if label.rank_showing + label.suit_showing > 0]

    def _label(self, mark: Mark, layer: int) -> Label:
        matrix, up = self.laid[layer][1], -mark.height if mark.upright else mark.height
        points = [(mark.x, mark.y + up * part) for part in (0, 0.5, -0.5)] + [(WIDTH / 2, HEIGHT / 2)]
        middle, top, bottom, card = _project(matrix, points).tolist()
        rise_x, rise_y = top[0] - bottom[0], top[1] - bottom[1]
        spot = Spot(middle[0], middle[1], math.atan2(rise_y, rise_x), math.hypot(rise_x, rise_y), card[0], card[1])
        samples = _project(matrix, _SAMPLE_GRID * (mark.width, up) + (mark.x, mark.y)).round().astype(int)
        inside = ((samples >= 0) & (samples < self.size)).all(axis=1)
        x, y = samples.clip(0, self.size - 1).T
        showing = inside & (self.on_top[y, x] == layer)
        return Label(spot, mark.rank, mark.suit, float(showing[:20].mean()), float(showing[20:].mean()))


# Twenty points over the rank, then fifteen over the suit.
_SAMPLE_GRID = np.array([(x, y) for y in np.linspace(0.44, -0.44, 7) for x in np.linspace(-0.4, 0.4, 5)])


def _shape(picture: Picture, is_round: bool) -> Picture:
    """A mask with the rounded corners of a card, or an ellipse."""
    height, width = picture.shape[:2]
    mask = np.zeros((height, width), np.uint8)
    if is_round:
        return cv2.ellipse(mask, (width // 2, height // 2), (width // 2, height // 2), 0, 0, 360, 255, -1)
    radius = max(1, round(width * 0.05))
    cv2.rectangle(mask, (radius, radius), (width - 1 - radius, height - 1 - radius), 255, -1)
    return cv2.rectangle(mask, (radius, radius), (width - 1 - radius, height - 1 - radius), 255, 2 * radius)
