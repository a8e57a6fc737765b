"""Cards with a drawing on them: jokers laid out any old how, and aces ornate enough to pass for one."""

import cv2
import numpy as np

from companion.vision.pictures import Picture

from .artwork import Artwork
from .clip_art import paste, restyled
from .face import HEIGHT, WIDTH, Colour, Face, Random, any_colour, blank, pick, resized, stamp, stamp_both_ends
from .invented_jokers import draw_cartoon, joker_index, print_title
from .joker_tables import JOKER_CORNERS


def pictured_joker(artwork: Artwork, random: Random) -> Face:
    """It is labelled at the usual corners, whatever is printed there."""
    picture = blank(any_colour(random, 228, 255))
    ink = pick(random, [any_colour(random, 0, 50), (40.0, 30.0, random.uniform(170, 240)), any_colour(random, 0, 170)])
    is_indexed = random.random() < 0.6
    if random.random() < 0.2:
        _print_panel(picture, ink, random)
    print_figure(picture, artwork, random, may_bleed=random.random() < (0.15 if is_indexed else 0.6))
    if random.random() < 0.15:  # two-headed, like a court card
        picture[HEIGHT // 2 :] = picture[: HEIGHT // 2][::-1, ::-1]
    if random.random() < (0.3 if is_indexed else 0.92):
        print_title(picture, ink, artwork, random, clear_of_corners=is_indexed)
    if is_indexed:
        print_corners(picture, ink, artwork, random)
    if random.random() < 0.15:
        inset = int(random.integers(0, 10))
        cv2.rectangle(picture, (inset, inset), (WIDTH - 1 - inset, HEIGHT - 1 - inset), ink, int(random.integers(2, 8)))
    return Face(picture, JOKER_CORNERS)


def ornate(card: Face, artwork: Artwork, random: Random) -> Face:
    """The same card with a drawing over its pips, as on an ace of spades or in a souvenir deck."""
    picture, width = card.picture.copy(), random.uniform(100, 150)
    paste(picture, restyled(pick(random, artwork.clip_art), random), WIDTH / 2, HEIGHT / 2, width, width * 1.35)
    return Face(picture, card.marks)


def _print_panel(picture: Picture, ink: Colour, random: Random) -> None:
    x, y = int(random.integers(16, 50)), int(random.integers(16, 60))
    if random.random() < 0.5:
        cv2.rectangle(picture, (x, y), (WIDTH - x, HEIGHT - y), any_colour(random, 130, 255), -1)
    cv2.rectangle(picture, (x, y), (WIDTH - x, HEIGHT - y), ink, int(random.integers(1, 4)))


def print_figure(picture: Picture, artwork: Artwork, random: Random, may_bleed: bool) -> None:
    width = random.uniform(150, 270) if may_bleed else random.uniform(110, 200)
    height = min(320, width * random.uniform(0.9, 1.7))
    x = WIDTH / 2 + random.normal(0, 28 if may_bleed else 6)
    y = HEIGHT / 2 + (random.uniform(-30, 85) if may_bleed else random.normal(0, 14))
    style = random.random()
    if style < 0.5:
        paste(picture, restyled(pick(random, artwork.clip_art), random), x, y, width, height)
    elif style < 0.7:  # a hat, a head and a body
        for rise in (-0.28, 0, 0.28):
            art = restyled(pick(random, artwork.clip_art), random)
            paste(picture, art, x, y - rise * height, width * random.uniform(0.5, 1), height * 0.48)
    else:
        figure = blank((255, 255, 255), 170, 240)
        if style < 0.85:
            draw_cartoon(figure, random)
        else:
            figure = pick(random, artwork.jokers)[50:-50, 44:-44]
        cover = cv2.convertScaleAbs(255 - figure.min(axis=2), alpha=6)
        paste(picture, restyled(np.dstack([figure, cover]), random), x, y, width, height)


def print_corners(picture: Picture, ink: Colour, artwork: Artwork, random: Random) -> None:
    index = joker_index(artwork, random)
    if random.random() < 0.1:  # the maker's own badge
        index = resized(pick(random, artwork.clip_art)[..., 3].copy(), *random.uniform(26, 50, 2))
    x, y = random.uniform(6, 20) + index.shape[1] / 2, random.uniform(9, 24) + index.shape[0] / 2
    places = (x, WIDTH - 1 - x) if index.shape[0] < 150 and random.random() < 0.25 else (x,)
    print_index = stamp if random.random() < 0.06 else stamp_both_ends
    for place in places:
        print_index(picture, index, place, y, ink)
