"""Invented jokers in many styles, since no two makers agree on them."""

import cv2
import numpy as np

from companion.vision.cards.detection import JOKER_LABEL
from companion.vision.pictures import Picture

from . import props
from .clip_art import paste, restyled
from .decks import InventedDeck
from .drawing import (
    HEIGHT,
    WIDTH,
    Colour,
    Face,
    Mark,
    Random,
    any_colour,
    between,
    blank,
    pick,
    resized,
    stamp,
    stamp_both_ends,
)
from .lettering import hollow, lettering, side_by_side, stacked, star
from .published import Artwork

# Where an index would be, so that these jokers are labelled like any other card.
_CORNER = Mark(26, 52, 30, 70, JOKER_LABEL, 0)
JOKER_CORNERS = (_CORNER, _CORNER.opposite())

WORDS = ["JOKER"] * 5 + ["Joker"] * 2 + ["joker", "JOLLY"]


def published_joker(artwork: Artwork, random: Random) -> Face:
    kind, published = random.random(), pick(random, artwork.jokers)
    if kind < 0.25:
        return InventedDeck(artwork, random).joker()
    picture = blank(any_colour(random, 240, 255))
    if kind < 0.6:
        picture[7:-7, 7:-7] = published[7:-7, 7:-7]
    else:
        x, y = int(random.integers(20, 70)), int(random.integers(30, 100))
        figure = published[62:-62, 44:-44][:, :: pick(random, [1, -1])]
        picture[y:-y, x:-x] = resized(figure.copy(), WIDTH - 2 * x, HEIGHT - 2 * y)
        if random.random() < 0.6:
            width = random.uniform(70, 170)
            word = resized(lettering(pick(random, artwork.fonts), pick(random, ["JOKER", "Joker"])), width, 28)
            stamp_both_ends(picture, word, pick(random, [width / 2 + 14, WIDTH / 2]), 30, any_colour(random, 0, 150))
    recoloured = picture[..., random.permutation(3)].copy()
    return Face(recoloured, JOKER_CORNERS)


def invent_joker(artwork: Artwork, random: Random, indexed: bool) -> Face:
    """Unless `indexed`, its corners are bare."""
    picture = blank(any_colour(random, 232, 255))
    ink = pick(random, [any_colour(random, 0, 50), (40.0, 30.0, random.uniform(170, 240)), any_colour(random, 0, 170)])
    index = _joker_index(artwork, random)
    x, y = random.uniform(6, 20) + index.shape[1] / 2, random.uniform(9, 24) + index.shape[0] / 2
    is_tall = indexed and index.shape[0] > 60
    _print_invented_figure(picture, round(x + index.shape[1] / 2) if is_tall else 10, artwork, random)
    if random.random() < (0.35 if indexed else 0.8):
        _print_title(picture, ink, artwork, random, clear_of_corners=indexed)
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


def _joker_index(artwork: Artwork, random: Random) -> Picture:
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


def _print_title(picture: Picture, ink: Colour, artwork: Artwork, random: Random, clear_of_corners: bool) -> None:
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


def _print_invented_figure(picture: Picture, margin: int, artwork: Artwork, random: Random) -> None:
    width, height = int(random.integers(100, max(101, WIDTH - 2 * margin))), int(random.integers(110, 330))
    figure, style = blank((255, 255, 255), width, height), random.random()
    if style < 0.35:
        published = pick(random, artwork.jokers)[50:-50, 44:-44, random.permutation(3)]
        figure = resized(published[:, :: pick(random, [1, -1])].copy(), width, height)
    elif style < 0.65:
        _print_emblem(figure, width, height, artwork, random)
    else:
        _draw_cartoon(figure, random)
    if random.random() < 0.2:  # two-headed, like a court card
        figure[-(height // 2) :] = figure[: height // 2][::-1, ::-1]
    top = pick(random, [(HEIGHT - height) // 2] * 2 + [int(random.integers(8, HEIGHT - height - 7))])
    region = picture[top : top + height, (WIDTH - width) // 2 :][:, :width]
    region[:] = cv2.multiply(region, figure, scale=1 / 255)


def _draw_cartoon(figure: Picture, random: Random) -> None:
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


def pictured_joker(artwork: Artwork, random: Random) -> Face:
    """It is labelled at the usual corners, whatever is printed there."""
    picture = blank(any_colour(random, 228, 255))
    ink = pick(random, [any_colour(random, 0, 50), (40.0, 30.0, random.uniform(170, 240)), any_colour(random, 0, 170)])
    is_indexed = random.random() < 0.6
    if random.random() < 0.2:
        _print_panel(picture, ink, random)
    _print_figure(picture, artwork, random, may_bleed=random.random() < (0.15 if is_indexed else 0.6))
    if random.random() < 0.15:  # two-headed, like a court card
        picture[HEIGHT // 2 :] = picture[: HEIGHT // 2][::-1, ::-1]
    if random.random() < (0.3 if is_indexed else 0.92):
        _print_title(picture, ink, artwork, random, clear_of_corners=is_indexed)
    if is_indexed:
        _print_corners(picture, ink, artwork, random)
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


def _print_figure(picture: Picture, artwork: Artwork, random: Random, may_bleed: bool) -> None:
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
            _draw_cartoon(figure, random)
        else:
            figure = pick(random, artwork.jokers)[50:-50, 44:-44]
        cover = cv2.convertScaleAbs(255 - figure.min(axis=2), alpha=6)
        paste(picture, restyled(np.dstack([figure, cover]), random), x, y, width, height)


def _print_corners(picture: Picture, ink: Colour, artwork: Artwork, random: Random) -> None:
    index = _joker_index(artwork, random)
    if random.random() < 0.1:  # the maker's own badge
        index = resized(pick(random, artwork.clip_art)[..., 3].copy(), *random.uniform(26, 50, 2))
    x, y = random.uniform(6, 20) + index.shape[1] / 2, random.uniform(9, 24) + index.shape[0] / 2
    places = (x, WIDTH - 1 - x) if index.shape[0] < 150 and random.random() < 0.25 else (x,)
    print_index = stamp if random.random() < 0.06 else stamp_both_ends
    for place in places:
        print_index(picture, index, place, y, ink)


def _print_emblem(picture: Picture, width: int, height: int, artwork: Artwork, random: Random) -> None:
    """In the middle: a jester, or a photograph cut to an oval or a blot."""
    top, left = (picture.shape[0] - height) // 2, (picture.shape[1] - width) // 2
    region = picture[top : top + height, left : left + width]
    if random.random() < 0.3:
        region[:] = cv2.multiply(
            region, resized(pick(random, artwork.jokers)[62:-62, 44:-44], width, height), scale=1 / 255
        )
        return
    art = props.photo_part(pick(random, artwork.clutter), random, 200, smallest=150)
    if random.random() < 0.35:
        art = cv2.cvtColor(cv2.cvtColor(art, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    from_middle = np.hypot(*np.mgrid[-1:1:200j, -1:1:200j]) + props.smooth_noise(random, 200, 8, 8) * pick(
        random, [0, 0.25]
    )
    inside = resized((from_middle < 0.9).astype(np.uint8), width, height).astype(bool)
    region[inside] = resized(art, width, height)[inside]


def emblem_joker(artwork: Artwork, random: Random) -> Face:
    picture, ink = blank(any_colour(random, 235, 255)), any_colour(random, 0, 170)
    _print_emblem(picture, int(random.integers(120, 215)), int(random.integers(150, 310)), artwork, random)
    if random.random() < 0.5:
        stamp_both_ends(picture, resized(star(random), 34, 34), 28, 32, ink)
    if random.random() < 0.5:
        word = lettering(pick(random, artwork.fonts), pick(random, ["JOKER", "Joker"]))
        word = resized(word, random.uniform(90, 200), random.uniform(24, 56))
        stamp(picture, word, WIDTH / 2, pick(random, [45, HEIGHT - 70]), ink)
    return Face(picture, JOKER_CORNERS)


def printed_matter(artwork: Artwork, random: Random) -> Face:
    """A beer mat, an envelope or a letterhead."""
    width, height = pick(random, [(300, 300), (300, 300), (230, 520), (520, 560), (420, 640)])
    picture = blank(any_colour(random, 205, 255), width, height)
    side = int(random.integers(110, 220))
    _print_emblem(picture, side, side, artwork, random)
    for _ in range(random.integers(0, 5)):
        words = props.words(artwork, random, between(random, 12, 44))
        stamp(
            picture,
            words,
            width * random.uniform(0.3, 0.7),
            random.uniform(20, height - 20),
            any_colour(random, 0, 140),
        )
    return Face(picture, is_round=width == height and random.random() < 0.5)


def _coloured_ground(artwork: Artwork, random: Random, width: int = WIDTH, height: int = HEIGHT) -> Picture:
    """Black, plain, shading from one colour to another, or a photograph."""
    kind = random.random()
    if kind < 0.6:
        return blank(any_colour(random, 0, 45 if kind < 0.2 else 255), width, height)
    if kind < 0.85:
        corners = random.normal(any_colour(random), 45, (2, 2, 3))
        return resized(corners.clip(0, 255).astype(np.uint8), width, height)
    return resized(props.photo_part(pick(random, artwork.photos), random, WIDTH), width, height)


def coloured_joker(artwork: Artwork, random: Random) -> Face:
    picture = _coloured_ground(artwork, random)
    ink = pick(random, [any_colour(random, 220, 255), any_colour(random, 0, 50), any_colour(random)])
    is_indexed = random.random() < 0.5
    _print_figure(picture, artwork, random, may_bleed=random.random() < 0.4)
    if random.random() < 0.5:
        border = pick(random, [any_colour(random, 235, 255), any_colour(random, 235, 255), ink])
        cv2.rectangle(picture, (0, 0), (WIDTH - 1, HEIGHT - 1), border, round(between(random, 8, 44)))
    if is_indexed:
        _print_corners(picture, ink, artwork, random)
    else:
        _print_title(picture, ink, artwork, random, clear_of_corners=False)
    return Face(picture)
