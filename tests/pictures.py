"""Simulated pictures of cards on a table."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from companion.vision.pictures import to_jpeg

WIDTH, HEIGHT = 160, 224


@cache
def face(name):
    sheet = cv2.imread(str(Path(__file__).parent / "data/deck.webp"))
    row, column = (0, 13) if name == "JK" else ("shdc".index(name[1]), "23456789TJQKA".index(name[0]))
    card = sheet[row * HEIGHT : (row + 1) * HEIGHT, column * WIDTH : (column + 1) * WIDTH].copy()
    for _ in range(2 if name == "JK" else 0):  # this artwork's joker has bare corners
        for place, letter in enumerate("JOKER"):
            cv2.putText(card, letter, (7, 22 + 17 * place), cv2.FONT_HERSHEY_SIMPLEX, 0.55, (0, 0, 0), 2, cv2.LINE_AA)
        card = cv2.rotate(card, cv2.ROTATE_180)
    return card


def picture_of(cards, shift=0):
    """Up to ten cards in two rows, each a little askew. A "-" leaves its place empty."""
    table = np.full((720, 1280, 3), (60, 90, 40), np.uint8)
    for place, name in enumerate(cards.split()):
        if name != "-":
            move = cv2.getRotationMatrix2D((WIDTH / 2, HEIGHT / 2), place * 7 % 23 - 11, 1)
            move[:, 2] += (70 + place % 5 * 240 + shift, 70 + place // 5 * 330)
            cv2.warpAffine(face(name), move, (1280, 720), table, borderMode=cv2.BORDER_TRANSPARENT)
    return table


def jpeg_of(cards, shift=0):
    return to_jpeg(picture_of(cards, shift))
