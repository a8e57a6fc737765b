"""Simulated pictures of cards, for the benchmark and the tests.

deck.webp is Adrian Kennard's artwork (CC0). The recogniser was trained on it, so it says nothing about accuracy.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from companion.poker.cards import JOKER, SUITS, TWO, Card
from companion.vision.pictures import Picture, load_picture

CARD_WIDTH, CARD_HEIGHT = 160, 224
BAIZE = (60, 90, 40)


@cache
def face_of(card: Card) -> Picture:
    """The joker has bare corners."""
    row, column = (0, 13) if card == JOKER else (SUITS.index(card.suit), card.rank - TWO)
    return _sheet()[row * CARD_HEIGHT :, column * CARD_WIDTH :][:CARD_HEIGHT, :CARD_WIDTH].copy()


def card_back() -> Picture:
    back = np.full((CARD_HEIGHT, CARD_WIDTH, 3), 245, np.uint8)
    rows, columns = np.mgrid[: CARD_HEIGHT - 20, : CARD_WIDTH - 20]
    is_lattice = ((rows + columns) % 14 < 3) | ((rows - columns) % 14 < 3)
    back[10:-10, 10:-10] = np.where(is_lattice[..., None], (200, 200, 235), (50, 40, 160))
    return back


@cache
def _sheet() -> Picture:
    return load_picture(Path(__file__).with_name("deck.webp"))


def table_picture(faces: Sequence[Picture | None], width: int, height: int, columns: int) -> Picture:
    """The faces in rows, each a little askew. None leaves a place empty."""
    table = cv2.rectangle(np.empty((height, width, 3), np.uint8), (0, 0), (width, height), BAIZE, -1)
    step = width / (columns + 0.3)
    scale = step / CARD_WIDTH / 1.3
    for place, face in enumerate(faces):
        if face is not None:
            move = cv2.getRotationMatrix2D((CARD_WIDTH / 2, CARD_HEIGHT / 2), place * 7 % 19 - 9, scale)
            x, y = (place % columns + 0.65) * step, (place // columns + 0.6) * step * 1.3
            move[:, 2] += np.array([x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2])
            cv2.warpAffine(face, move, (width, height), table, borderMode=cv2.BORDER_TRANSPARENT)
    return table
