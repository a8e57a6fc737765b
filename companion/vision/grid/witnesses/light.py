"""Comparing two patches whose light may have changed."""

import cv2
import numpy as np

from companion.vision.pictures import Picture

from ..outline import BLACK, CARD_HEIGHT, CARD_WIDTH


def paper_colour(square: Picture) -> Picture:
    """The colour of the face-up card in the middle of a square."""
    face = square[len(square) // 4 : -len(square) // 4 : 2, square.shape[1] // 4 : -square.shape[1] // 4 : 2]
    brightness = face.sum(axis=2)
    return np.asarray(np.median(face[brightness >= np.percentile(brightness, 75)], axis=0))


def relit(before: Picture, after: Picture) -> Picture:
    """The earlier square lit as the later is, by a sloping fit to what lies round the card."""
    rows, columns = np.mgrid[: len(before), : before.shape[1]]
    terms = np.dstack([np.ones_like(rows), rows, columns]).astype(np.float32)
    is_round = (abs(rows - rows.mean()) > CARD_HEIGHT * 0.6) | (abs(columns - columns.mean()) > CARD_WIDTH * 0.6)
    gains = np.log((cv2.blur(after, (5, 5)) + 1) / (cv2.blur(before, (5, 5)) + 1))[::4, ::4][is_round[::4, ::4]]
    places, errors = terms[::4, ::4][is_round[::4, ::4]], np.abs(gains - np.median(gains, axis=0)).sum(axis=1)
    for _ in range(3):
        fitting = errors <= np.percentile(errors, 70)
        slope = np.linalg.lstsq(places[fitting], gains[fitting], rcond=None)[0]
        errors = np.abs(gains - places @ slope).sum(axis=1)
    return np.asarray(before * np.exp(cv2.transform(terms, slope.T)))


def logs(patch: Picture) -> Picture:
    """The smoothed logs of its colours, in which an edge in shadow counts as much as one in the light."""
    return np.asarray(cv2.GaussianBlur(np.log(patch + BLACK), (0, 0), 1))
