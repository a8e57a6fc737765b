"""Simulated pictures, by card name."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from companion.poker.cards import JOKER, parse_card
from companion.vision.pictures import to_jpeg
from companion.vision.simulation.tables import face_of, table_picture

STEM = [(0.7, 3), (3, 10), (-3, 10), (-0.7, 3)]
PIP_SHAPES = {
    "s": ([(0, -11), (8, -1), *STEM, (-8, -1)], [(-4.6, 2), (4.6, 2)]),
    "h": ([(0, 10), (-8.2, -2), (0, -4), (8.2, -2)], [(-4.4, -5), (4.4, -5)]),
    "d": ([(0, -11), (8, 0), (0, 11), (-8, 0)], []),
    "c": ([(0, -3), (2, 0), *STEM, (-2, 0)], [(0, -6), (-5.6, 2), (5.6, 2)]),
}


def face(name):
    """ "JK" has JOKER down its corners and "jester" has not. "Ks?" has its indices rubbed out, and "??" is
    smudged too."""
    if name == "??":
        return cv2.GaussianBlur(face("Ad?"), (0, 0), 15)
    card = face_of(JOKER if name == "jester" else parse_card(name.rstrip("?"))).copy()
    for _ in range(2):
        for place, letter in enumerate("JOKER" if name == "JK" else ""):
            cv2.putText(card, letter, (7, 22 + 17 * place), cv2.FONT_HERSHEY_SIMPLEX, 0.55, (0, 0, 0), 2, cv2.LINE_AA)
        if name.endswith("?"):
            card[:56, :23] = 255
        card = cv2.rotate(card, cv2.ROTATE_180)
    return card


def names(cards):
    return sorted(str(found.card) for found in cards)


def picture_of(cards, shift=0):
    """Up to ten cards in two rows. A "-" leaves its place empty."""
    faces = [None if name == "-" else face(name) for name in cards.split()]
    return np.roll(table_picture(faces, 1280, 720, columns=5), shift, axis=1)


def jpeg_of(cards, shift=0):
    return to_jpeg(picture_of(cards, shift))


def pen_drawn(card, letter=None):
    """A deck that training never saw: Pillow's own typeface, and suits made of discs and polygons."""
    picture = np.full((700, 500, 3), 248, np.uint8)
    ink = (40, 30, 200) if card.suit in "hd" else (25, 25, 25)
    outline, discs = PIP_SHAPES[card.suit]
    rank = letter or str(card)[0].replace("T", "10")
    page = Image.new("L", (240, 160))
    ImageDraw.Draw(page).text((10, 10), rank, 255, ImageFont.load_default(100), stroke_width=2)
    letters = np.array(page)
    x, y, width, height = cv2.boundingRect(letters)
    letters = cv2.resize(letters[y : y + height, x : x + width], (66 if rank == "10" else 52, 80)) > 127
    for _ in range(2):
        picture[28:108, 55 - letters.shape[1] // 2 : 55 + letters.shape[1] // 2][letters] = ink
        for x, y, size in ((55, 152, 3.1), (250, 230, 7)):
            cv2.fillPoly(picture, [(np.array(outline) * size + (x, y)).astype(np.int32)], ink, cv2.LINE_AA)
            for dx, dy in discs:
                cv2.circle(picture, (round(x + dx * size), round(y + dy * size)), round(4.6 * size), ink, -1)
        picture = cv2.rotate(picture, cv2.ROTATE_180)
    return picture


def laid_on(ground, cards, scale):
    """With those cards fanned in its middle."""
    ground, (height, width), cards = ground.copy(), ground.shape[:2], cards.split()
    for place, name in enumerate(cards, start=1 - max(1, len(cards) // 2)):
        move = cv2.getRotationMatrix2D((80, 112), 8 - 16 * place, scale)
        move[:, 2] += width / 2 - 80 + scale * (55 * place - 25), height / 2 - 112
        edged = cv2.rectangle(face(name), (0, 0), (159, 223), (90, 90, 90), 2)
        cv2.warpAffine(edged, move, (width, height), ground, borderMode=cv2.BORDER_TRANSPARENT)
    return ground
