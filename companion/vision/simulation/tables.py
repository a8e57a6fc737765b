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


def busy_mat(width: int, height: int) -> Picture:
    """A dark poker mat printed with suits and words, with chips along its near edge."""
    pips = [cv2.resize(face_of(Card(TWO + 1, suit))[87:137, 55:105].min(axis=2), (44, 44)) for suit in SUITS]
    tile = np.block([pips[:2], pips[2:]])
    ink = np.tile(255 - tile, (height // len(tile) + 1, width // len(tile) + 1))[:height, :width]
    mat: Picture = (ink[..., None] * (0.35, 0.35, 0.3) + (30, 32, 25)).astype(np.uint8)
    for row, words in enumerate(("TEXAS HOLD'EM", "DEALER  ANTE  POT", "NO LIMIT POKER")):
        cv2.putText(mat, words, (width // 4, height * (row + 3) // 6), cv2.FONT_HERSHEY_TRIPLEX, 2.5, (90, 190, 220), 4)
    for number in range(9):
        lay_chip(mat, (width * (number + 1) // 10, height * (26 + number % 3) // 30), width // 32, number)
    return mat


def lay_chip(table: Picture, centre: tuple[int, int], radius: int, number: int) -> None:
    colour, white = ((40, 40, 190), (160, 80, 20), (25, 25, 25))[number % 3], (240, 240, 240)
    cv2.circle(table, centre, radius, colour, -1, cv2.LINE_AA)
    for start in range(7 * number, 7 * number + 360, 60):
        cv2.ellipse(table, centre, (radius * 5 // 6,) * 2, 0, start, start + 15, white, radius // 4)
    cv2.circle(table, centre, radius // 2, white, -1, cv2.LINE_AA)
    place = centre[0] - radius * 2 // 5, centre[1] + radius // 5
    cv2.putText(table, str(10 + 5 * number), place, cv2.FONT_HERSHEY_SIMPLEX, radius / 50, colour, 2, cv2.LINE_AA)


def table_picture(
    faces: Sequence[Picture | None], width: int, height: int, columns: int, busy: bool = False
) -> Picture:
    """The faces in rows, each a little askew, on baize or a busy mat. None leaves a place empty."""
    table = busy_mat(width, height) if busy else np.tile(np.full((1, width, 3), BAIZE, np.uint8), (height, 1, 1))
    step = width / (columns + 0.3)
    scale = step / CARD_WIDTH / 1.3
    for place, face in enumerate(faces):
        if face is not None:
            move = cv2.getRotationMatrix2D((CARD_WIDTH / 2, CARD_HEIGHT / 2), place * 7 % 19 - 9, scale)
            x, y = (place % columns + 0.65) * step, (place // columns + 0.6) * step * 1.3
            move[:, 2] += np.array([x - CARD_WIDTH / 2, y - CARD_HEIGHT / 2])
            cv2.warpAffine(face, move, (width, height), table, borderMode=cv2.BORDER_TRANSPARENT)
    return table
