"""Drawing what was seen, for people to check."""

import cv2

from companion.vision.pictures import Picture

from .detection import Detection

SURE, DOUBTFUL = (60, 170, 30), (0, 140, 255)


def annotated(picture: Picture, cards: list[Detection]) -> Picture:
    """A ring round each index, a line between those of one card, and its name, with "?" for a doubt."""
    drawing = picture.copy()
    for card in cards:
        colour, first = SURE if card.sure else DOUBTFUL, card.corners[0]
        weight, (x, y) = max(1, round(first.size / 25)), first.pixel
        for corner in card.corners:
            cv2.circle(drawing, corner.pixel, round(corner.size * 0.6), colour, weight, cv2.LINE_AA)
            cv2.line(drawing, first.pixel, corner.pixel, colour, 1, cv2.LINE_AA)
        name, size = f"{card.card}{'' if card.sure else '?'}", max(0.5, first.size / 45)
        place = (round(x + first.size * 0.6), y)
        for ink, thickness in (((0, 0, 0), weight + 3), (colour, weight + 1)):
            cv2.putText(drawing, name, place, cv2.FONT_HERSHEY_SIMPLEX, size, ink, thickness, cv2.LINE_AA)
    return drawing
