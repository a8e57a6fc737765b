"""A simulated Mayhem table under a camera: a grid laid by hand, hands over it, and light that changes."""

import math
from collections.abc import Iterator

import cv2
import numpy as np

from companion.vision.grid.layout import transformed
from companion.vision.pictures import Picture

from .tables import lay_chip

SIDE = 1200
WIDTH, HEIGHT = 250, 350
"""A card, in the units of the table."""
FRAMES_AT_REST = 7
Square = tuple[int, int]
"""A row from 0 to 2 and a column from 1 to 5; the card to beat is in row 1, column 6."""
CARD_TO_BEAT = (1, 6)
Placing = tuple[float, float, float]
"""Where a card's middle lies on the table, and how far it is turned."""


class SimulatedGrid:
    def __init__(self, top: Picture, back: Picture, random: np.random.Generator, turn: float | None = None) -> None:
        """`top` is the bare table, `SIDE` pixels square. The camera is at any angle unless `turn` gives one."""
        self.random, self._top, self._scale = random, top.copy(), random.uniform(0.40, 0.45)
        # How far out of true these players leave a flip, a covering card and each card of a stack, in table units.
        self._flip_error, self._cover_error, self._stack_error = random.uniform((4, 2, 0.7), (12, 9, 4)).tolist()
        tilt = np.array([[1, 0, 0], [0, random.uniform(0.92, 1), 0], [0, random.uniform(-8e-5, 8e-5), 1]])
        turn = random.uniform(0, math.tau) if turn is None else turn
        self._camera = _moved(SIDE / 2, SIDE / 2, turn) @ tilt @ np.diag([self._scale, self._scale, 1])
        self._step = WIDTH * random.uniform(1.15, 1.35), HEIGHT * random.uniform(1.1, 1.3)
        self._back, self._gap = back, random.uniform(0.1, 0.45)
        self._piles: dict[Square, list[tuple[Picture, Placing]]] = {}
        for square in ((row, column) for row in range(3) for column in range(1, 6)):
            placing = self._off(self._place(square), 10)
            self._piles[square] = [
                (back, self._off(placing, self._stack_error)) for _ in range(5 if square[0] == 1 else 1)
            ]
        self._piles[CARD_TO_BEAT] = [(back, self._off(self._place(CARD_TO_BEAT), 10))]
        self._bump: Picture = np.eye(2, 3)
        self._grain = random.normal(0, random.uniform(1, 4), (SIDE + 64, SIDE + 64, 3)).astype(np.int16)
        self._blur = random.uniform(0.5, 1.0)
        self.change_the_light()

    def flip(self, square: Square, face: Picture) -> None:
        """Turn the card over and put it back about where it was. The card to beat goes on top of the dead ones."""
        pile = self._piles[square]
        self._piles[square] = [*pile[: square == CARD_TO_BEAT], (face, self._off(pile[-1][1], self._flip_error))]

    def buy(self, square: Square, face: Picture) -> None:
        """Take the top card of that column's stack straight to the square."""
        self._piles[1, square[1]].pop()
        pile = self._piles[square]
        # A face is covered with care, since leaving it showing is fined.
        error = self._cover_error if len(pile) == 1 and pile[0][0] is self._back else min(3, self._cover_error)
        pile.append((face, self._off(pile[-1][1], error)))

    def pay(self) -> None:
        """Put a chip in the pot."""
        centre = transformed(self._camera, [self._off(self._place((1, 0)), 35)[:2]])[0].astype(int).tolist()
        lay_chip(self._top, centre, round(75 * self._scale), int(self.random.integers(9)))

    def nudge(self, square: Square | None = None) -> None:
        """Shift one pile, or any."""
        squares = [square for square, pile in self._piles.items() if pile and square != CARD_TO_BEAT]
        square = square or squares[self.random.integers(len(squares))]
        dx, dy = self.random.uniform(-0.1 * WIDTH, 0.1 * WIDTH, 2).tolist()
        self._piles[square] = [(face, (x + dx, y + dy, turn)) for face, (x, y, turn) in self._piles[square]]

    def bump_the_camera(self) -> None:
        turn = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), self.random.uniform(-5, 5), 1)
        self._bump = turn + np.outer(self.random.uniform(-55, 55, 2), (0, 0, 1))

    def change_the_light(self) -> None:
        random = self.random
        patches = random.normal(0, 0.15, (3, 3)).astype(np.float32)
        light = np.exp(cv2.resize(patches, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)) * random.uniform(0.3, 0.95)
        if random.random() < 0.4:
            shadow = cv2.fillPoly(np.zeros_like(light), [random.integers(0, SIDE, (3, 2), np.int32)], 1.0)
            light *= 1 - cv2.blur(shadow, (15, 15)) * random.uniform(0.3, 0.6)
        warmth = random.uniform(0, 0.35)
        self._light = cv2.merge([light * (1 - warmth), light * (1 - warmth / 2), light])

    def frames_of_a_hand(self, square: Square, lingers: bool) -> Iterator[Picture]:
        """An arm reaches in to that square, and may rest there for a while."""
        table = self._render()
        tip = transformed(self._camera, [self._place(square)[:2]])[0]
        shoulder = transformed(self._camera, [(self._place(square)[0] * 0.5, HEIGHT * (5 if square[0] else -5))])[0]
        skin = (np.array([0.55, 0.68, 0.95]) * self.random.uniform(110, 250)).tolist()
        for share in (0.75, 1.0):
            picture, palm = table.copy(), (shoulder + (tip - shoulder) * (share - 0.06)).astype(int)
            cv2.line(picture, shoulder.astype(int).tolist(), palm.tolist(), skin, 110, cv2.LINE_AA)
            for fingertip in palm + (tip - shoulder) * 0.15 + self.random.normal(0, 32, (4, 2)):
                cv2.line(picture, palm.tolist(), fingertip.astype(int).tolist(), skin, 28, cv2.LINE_AA)
            yield from self._photographed(picture, FRAMES_AT_REST if lingers and share == 1 else 1)

    def frames_at_rest(self) -> Iterator[Picture]:
        return self._photographed(self._render(), FRAMES_AT_REST)

    def _place(self, square: Square) -> Placing:
        row, column = square
        return (column - 3.6 + self._gap * (square == CARD_TO_BEAT)) * self._step[0], (row - 1) * self._step[1], 0

    def _off(self, placing: Placing, error: float) -> Placing:
        x, y, turn = (placing + self.random.normal(0, error, 3) * (1, 1, 1 / WIDTH)).tolist()
        return x, y, turn

    def _render(self) -> Picture:
        picture = self._top.copy()
        for face, placing in (layer for pile in self._piles.values() for layer in pile[-5:]):
            self._lay(picture, face, placing)
        return picture

    def _lay(self, picture: Picture, face: Picture, placing: Placing) -> None:
        """With a thin shadow round it, on the patch of the picture that it covers."""
        small = cv2.resize(face, (WIDTH // 2, HEIGHT // 2), interpolation=cv2.INTER_AREA)
        middle = transformed(self._camera, [placing[:2]])[0].astype(int)
        left, top = (middle - round(0.7 * HEIGHT * self._scale)).clip(0).tolist()
        patch = picture[top : 2 * middle[1] - top, left : 2 * middle[0] - left]
        to_table = _moved(*placing) @ _moved(-WIDTH / 2, -HEIGHT / 2, 0) @ np.diag([2, 2, 1])
        to_patch, size = _moved(-left, -top, 0) @ self._camera @ to_table, patch.shape[1::-1]
        colour = cv2.warpPerspective(small, to_patch, size, borderMode=cv2.BORDER_REPLICATE)
        cover = cv2.warpPerspective(np.ones(small.shape[:2], np.float32), to_patch, size)
        shade = np.minimum(1, cv2.blur(cover, (4, 4)) * 2) * 0.3
        patch[:] = cv2.blendLinear(colour, cv2.blendLinear(0 * patch, patch, shade, 1 - shade), cover, 1 - cover)

    def _photographed(self, picture: Picture, frames: int) -> Iterator[Picture]:
        lit = cv2.GaussianBlur(cv2.multiply(picture, self._light, dtype=cv2.CV_8U), (0, 0), self._blur)
        lit = cv2.warpAffine(lit, self._bump, (SIDE, SIDE), borderMode=cv2.BORDER_REFLECT)
        for x, y in self.random.integers(0, 64, (frames, 2)):
            yield cv2.add(lit, self._grain[y : y + SIDE, x : x + SIDE], dtype=cv2.CV_8U)


def _moved(x: float, y: float, turn: float) -> Picture:
    return np.array([[math.cos(turn), -math.sin(turn), x], [math.sin(turn), math.cos(turn), y], [0, 0, 1]])
