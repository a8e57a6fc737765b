"""A table under a simulated camera, and the labels of the indices that show on it."""

import cmath
import math
from dataclasses import dataclass

import cv2
import numpy as np

from companion.vision.cards.detection import Detection
from companion.vision.pictures import Picture
from models.training.artwork.drawing import HEIGHT, WIDTH, Face, Mark, Random, resized

SIZE = 384
Placing = tuple[float, float, float]
"""Where a face's middle lies on the table, in face pixels, and how far it is turned."""


@dataclass(frozen=True)
class Label:
    index: Detection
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


def anywhere(reach: float, random: Random) -> Placing:
    return random.uniform(-reach, reach), random.uniform(-reach, reach), random.uniform(0, math.tau)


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
        centre, top, bottom, middle = (complex(*point) for point in _project(matrix, points))
        index = Detection(centre, cmath.phase(top - bottom), abs(top - bottom), middle)
        samples = _project(matrix, _SAMPLE_GRID * (mark.width, up) + (mark.x, mark.y)).round().astype(int)
        inside = ((samples >= 0) & (samples < self.size)).all(axis=1)
        x, y = samples.clip(0, self.size - 1).T
        showing = inside & (self.on_top[y, x] == layer)
        return Label(index, mark.rank, mark.suit, float(showing[:20].mean()), float(showing[20:].mean()))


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
