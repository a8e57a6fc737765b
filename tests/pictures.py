"""Simulated pictures, by card name."""

import cv2
import numpy as np

from companion.poker.cards import JOKER, parse_card
from companion.vision.pictures import to_jpeg
from companion.vision.simulated import face_of, table_picture


def face(name):
    """ "JK" has JOKER down its corners and "jester" has not; "Ks?" is a king with its indices rubbed out."""
    card = face_of(JOKER if name == "jester" else parse_card(name.rstrip("?"))).copy()
    for _ in range(2):
        for place, letter in enumerate("JOKER" if name == "JK" else ""):
            cv2.putText(card, letter, (7, 22 + 17 * place), cv2.FONT_HERSHEY_SIMPLEX, 0.55, (0, 0, 0), 2, cv2.LINE_AA)
        if name.endswith("?"):
            card[:56, :23] = 255
        card = cv2.rotate(card, cv2.ROTATE_180)
    return card


def picture_of(cards, shift=0):
    """Up to ten cards in two rows. A "-" leaves its place empty."""
    faces = [None if name == "-" else face(name) for name in cards.split()]
    return np.roll(table_picture(faces, 1280, 720, columns=5), shift, axis=1)


def jpeg_of(cards, shift=0):
    return to_jpeg(picture_of(cards, shift))
