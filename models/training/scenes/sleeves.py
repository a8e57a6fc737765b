"""Card sleeves: a rim round the card, and a film that dulls it and catches the light in streaks."""

from dataclasses import dataclass

import cv2
import numpy as np

from models.training.artwork import props
from models.training.artwork.drawing import (
    HEIGHT,
    WIDTH,
    Colour,
    Face,
    Random,
    any_colour,
    between,
    blank,
    pick,
    resized,
)

from .canvas import Canvas, Placing

RIM = 8


@dataclass(frozen=True)
class Sleeves:
    backing: Colour
    dullness: float
    shine: float

    @classmethod
    def any(cls, random: Random) -> "Sleeves":
        backing = pick(random, [any_colour(random, 0, 50), any_colour(random), any_colour(random, 190, 220)])
        return cls(backing, random.uniform(0.03, 0.22), random.uniform(0.2, 0.75))

    def lay(self, canvas: Canvas, card: Face, placing: Placing, random: Random) -> None:
        canvas.lay(Face(blank(self.backing, WIDTH + 2 * RIM, HEIGHT + 2 * RIM)), placing)
        ripples = props.turned(props.smooth_noise(random, 128, 2, between(random, 3, 12)), random)
        film = resized(np.clip(ripples - 0.5, 0, 1) * self.shine + self.dullness, WIDTH, HEIGHT)
        canvas.lay(Face(cv2.blendLinear(blank((255, 255, 255)), card.picture, film, 1 - film), card.marks), placing)
