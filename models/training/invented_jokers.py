"""Jokers in many more styles than an invented deck's own, since no two makers agree on them."""

import cv2
import numpy as np

from companion.vision.cards.indices import JOKER_LABEL
from companion.vision.pictures import Picture

from .artwork import Artwork
from .emblems import print_emblem
from .face import HEIGHT, WIDTH, Colour, Face, Mark, Random, any_colour, between, blank, pick, resized, stamp
from .lettering import hollow, lettering, side_by_side, stacked, star

WORDS = ["JOKER"] * 5 + ["Joker"] * 2 + ["joker", "JOLLY"]


def invent_joker(artwork: Artwork, random: Random, indexed: bool) -> Face:
    """Unless `indexed`, its corners are bare."""
    picture = blank(any_colour(random, 232, 255))
    ink = pick(random, [any_colour(random, 0, 50), (40.0, 30.0, random.uniform(170, 240)), any_colour(random, 0, 170)])
    index = joker_index(artwork, random)
    x, y = random.uniform(6, 20) + index.shape[1] / 2, random.uniform(9, 24) + index.shape[0] / 2
    is_tall = indexed and index.shape[0] > 60
    _print_figure(picture, round(x + index.shape[1] / 2) if is_tall else 10, artwork, random)
    if random.random() < (0.35 if indexed else 0.8):
        print_title(picture, ink, artwork, random, clear_of_corners=indexed)
    if not indexed:
        return Face(picture)
    top = [Mark(x, y, index.shape[1], index.shape[0], JOKER_LABEL, 0)]
    top += [top[0].across()] if index.shape[0] < 150 and random.random() < 0.25 else []
    marks = (*top, *(mark.opposite() for mark in top))
    for mark in marks:
        stamp(picture, index if mark.upright else index[::-1, ::-1], mark.x, mark.y, ink)
    return Face(picture, marks)


def _letters(artwork: Artwork, random: Random) -> list[Picture]:
    font, thicken = pick(random, artwork.fonts), pick(random, [0, 0, 1, 2, 3])
    letters = [lettering(font, letter, thicken) for letter in pick(random, WORDS)]
    if random.random() < 0.3:
        letters[0] = resized(letters[0], letters[0].shape[1] * 1.4, letters[0].shape[0] * 1.4)
    return [hollow(letter) for letter in letters] if random.random() < 0.05 else letters


def joker_index(artwork: Artwork, random: Random) -> Picture:
    style, width = random.random(), between(random, 13, 42)
    if style < 0.6:
        letters = _letters(artwork, random)
        if random.random() < 0.15:
            letters.insert(pick(random, [0, 5]), star(random))
        return resized(stacked(letters, round(between(random, 3, 40))), width, min(290, width * between(random, 4, 8)))
    if style < 0.67:
        word = lettering(pick(random, artwork.fonts), pick(random, WORDS))
        return resized(np.rot90(word, pick(random, [1, 3])).copy(), width, width * between(random, 3, 5))
    side = between(random, 22, 52)
    if style < 0.92:
        return resized(star(random), side, side)
    dollar = lettering(pick(random, artwork.fonts), "$")
    return resized(
        pick(random, [dollar, stacked([_letters(artwork, random)[0], star(random)], 8)]), side * 0.7, side * 1.4
    )


def print_title(picture: Picture, ink: Colour, artwork: Artwork, random: Random, clear_of_corners: bool) -> None:
    word = lettering(pick(random, artwork.fonts), pick(random, WORDS), pick(random, [0, 1, 2]))
    if random.random() < 0.3:
        word = side_by_side(_letters(artwork, random), int(random.integers(4, 20)))
    width = random.uniform(70, 120 if clear_of_corners else 225)
    word = resized(word, width, width * random.uniform(0.18, 0.32))
    x = WIDTH / 2 if clear_of_corners else pick(random, [WIDTH / 2, width / 2 + 14])
    y = word.shape[0] / 2 + random.uniform(10, 45)
    ends = pick(random, ["top", "bottom", "both"])
    if ends != "bottom":
        stamp(picture, word, x, y, ink)
    if ends != "top":
        stamp(picture, word[::-1, ::-1] if ends == "both" else word, WIDTH - x, HEIGHT - y, ink)


def _print_figure(picture: Picture, margin: int, artwork: Artwork, random: Random) -> None:
    width, height = int(random.integers(100, max(101, WIDTH - 2 * margin))), int(random.integers(110, 330))
    figure, style = blank((255, 255, 255), width, height), random.random()
    if style < 0.35:
        published = pick(random, artwork.jokers)[50:-50, 44:-44, random.permutation(3)]
        figure = resized(published[:, :: pick(random, [1, -1])].copy(), width, height)
    elif style < 0.65:
        print_emblem(figure, width, height, artwork, random)
    else:
        draw_cartoon(figure, random)
    if random.random() < 0.2:  # two-headed, like a court card
        figure[-(height // 2) :] = figure[: height // 2][::-1, ::-1]
    top = pick(random, [(HEIGHT - height) // 2] * 2 + [int(random.integers(8, HEIGHT - height - 7))])
    region = picture[top : top + height, (WIDTH - width) // 2 :][:, :width]
    region[:] = cv2.multiply(region, figure, scale=1 / 255)


def draw_cartoon(figure: Picture, random: Random) -> None:
    """Flat shapes, often mirrored about the middle as a face is."""
    size, is_mirrored, is_outlined = np.array(figure.shape[1::-1]), random.random() < 0.6, random.random() < 0.5
    for _ in range(random.integers(4, 16)):
        middle, reach = size * random.uniform(0.2, 0.8, 2), size * between(random, 0.08, 0.35)
        if random.random() < 0.5:
            shape = np.array(cv2.ellipse2Poly(middle.astype(int).tolist(), reach.astype(int).tolist(), 0, 0, 360, 12))
        else:
            shape = middle + reach * random.uniform(-1.4, 1.4, (int(random.integers(3, 6)), 2))
        colour = any_colour(random)
        for corners in (shape, shape * (-1, 1) + (size[0], 0))[: 1 + is_mirrored]:
            cv2.fillPoly(figure, [corners.astype(np.int32)], colour, cv2.LINE_AA)
            if is_outlined:
                cv2.polylines(figure, [corners.astype(np.int32)], True, (20, 20, 20), 2, cv2.LINE_AA)
