"""Drawing what was seen, for people to check."""

import cv2

from companion.vision.pictures import Picture

from .weighing import FoundCard

SURE, DOUBTFUL = (60, 170, 30), (0, 140, 255)


def annotated(picture: Picture, cards: list[FoundCard]) -> Picture:
    """A ring round each index, a line between those of one card, and its name, with "?" for a doubt."""
    drawing = picture.copy()
    for found in cards:
        colour, first = SURE if found.sure else DOUBTFUL, found.corners[0]
        weight, start = max(1, round(first.height / 25)), (round(first.x), round(first.y))
        for spot in found.corners:
            cv2.circle(drawing, (round(spot.x), round(spot.y)), round(spot.height * 0.6), colour, weight, cv2.LINE_AA)
            cv2.line(drawing, start, (round(spot.x), round(spot.y)), colour, 1, cv2.LINE_AA)
        name, size = f"{found.card}{'' if found.sure else '?'}", max(0.5, first.height / 45)
        place = (round(first.x + first.height * 0.6), round(first.y))
        for ink, thickness in (((0, 0, 0), weight + 3), (colour, weight + 1)):
            cv2.putText(drawing, name, place, cv2.FONT_HERSHEY_SIMPLEX, size, ink, thickness, cv2.LINE_AA)
    return drawing
