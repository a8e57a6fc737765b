"""Collages of card stock, drawings and words for the speller. Some words are JOKER, and many nearly are."""

from string import ascii_uppercase

import cv2
import numpy as np

from companion.vision.cards.indices import JOKER_LABEL, Spot
from companion.vision.pictures import Picture

from . import props
from .artwork import Artwork
from .clip_art import paste, restyled
from .coloured_cards import coloured_ground
from .face import Colour, Random, any_colour, between, blank, pick, resized, stamp
from .lettering import lettering, stacked, star
from .photography import photograph
from .scenes import SIZE, Label, Scene, deal_faces
from .titles import Title, set_title

STARTS_JOKER = len(ascii_uppercase)
"""A letter's label is its place in the alphabet. The J of JOKER has this one as well."""
NEAR_MISSES = "POKER POKER POKER POKER TOKEN JACK JOCKEY BAKER LAGER JAGER TOWER OSCAR JUNIOR JOHN SMOKE HOTEL WALKER"
PRINTED_LETTERS = ascii_uppercase + "EEEEETTTAAOOOOIINNSSRRRKKHJJ0123459" + " " * 10
WORDS_TRIED, PLACES_TRIED = 26, 8
BRIGHTNESS = np.array([0.11, 0.59, 0.3])


def make_word_sheet(artwork: Artwork, random: Random) -> Scene:
    picture, taken, labels = _collage(artwork, random), np.zeros((SIZE, SIZE), bool), []
    blur = between(random, 10, 48)
    for _ in range(WORDS_TRIED):
        word, height = _any_word(random), between(random, max(6.5, blur / 4.5), pick(random, [16, 24, 38]))
        font = pick(random, pick(random, [artwork.fonts, artwork.fonts, artwork.display_fonts]))
        title = set_title(word, font, height, random)
        if (corner := _free_place(taken, title, random)) is None:
            continue
        if word.upper() != "JOKER" and random.random() < 0.15:  # upside down, which is just more clutter
            _print(picture, Title(title.mask[::-1, ::-1], title.mask.shape[::-1] - title.middles), corner, random)
        else:
            _print(picture, title, corner, random)
            labels += _labels(word.upper(), title.middles + corner, height)
    return Scene(photograph(picture, blur, random), labels)


def make_print_sheet(artwork: Artwork, random: Random) -> Scene:
    """Lines of other words, any way up, as on books, boxes and letters."""
    picture = _collage(artwork, random)
    for _ in range(random.integers(0, 3)):
        photo = props.photo_part(pick(random, artwork.clutter), random, round(between(random, 120, 300)), smallest=100)
        paste(picture, cv2.cvtColor(photo, cv2.COLOR_BGR2BGRA), *random.uniform(0, SIZE, 2), *photo.shape[:2])
    for _ in range(random.integers(4, 9)):
        block = np.rot90(_paragraph(artwork, random), int(random.integers(4)))[: SIZE - 40, : SIZE - 40].copy()
        left, top = random.integers(0, SIZE - np.array(block.shape[::-1])).tolist()
        _print(picture, Title(block, np.empty((0, 2))), (left, top), random)
    picture = props.turned(picture, random) if random.random() < 0.25 else picture
    return Scene(photograph(picture, between(random, 10, 48), random), [])


def _paragraph(artwork: Artwork, random: Random) -> Picture:
    font, height = pick(random, [*artwork.fonts, *artwork.display_fonts]), between(random, 4, 30)
    case, lines = pick(random, [str.upper, str.title, str.lower]), []
    for _ in range(random.integers(1, 2 + round(30 / height))):
        letters = "".join(random.choice(list(PRINTED_LETTERS), random.integers(4, 20)))
        line = lettering.__wrapped__(font, case(f"{pick(random, ascii_uppercase)}{letters}"), pick(random, [0, 0, 1]))
        lines.append(resized(line, line.shape[1] * height / line.shape[0], height))
    return stacked(lines, round(height * random.uniform(0.1, 0.7)))


def _collage(artwork: Artwork, random: Random) -> Picture:
    picture, cards = props.table_top(artwork, random, SIZE), deal_faces(artwork, random)
    for _ in range(random.integers(4, 9)):
        kind, width = random.random(), round(between(random, 110, 240))
        size = width, round(width * 1.4)
        if kind < 0.75:
            card = blank(any_colour(random, 220, 255), *size) if kind < 0.4 else coloured_ground(artwork, random, *size)
            art, side = restyled(pick(random, artwork.clip_art), random), width * random.uniform(0.4, 0.9)
            paste(card, art, size[0] / 2, size[1] / 2, side, side * 1.3)
        else:
            face = props.back(artwork, random) if kind < 0.85 else next(cards)
            if any(mark.rank == JOKER_LABEL for mark in face.marks):  # its word would have no label
                continue
            card = resized(face.picture, 124, 174)
        x, y = random.uniform(0, SIZE, 2)
        paste(picture, cv2.cvtColor(card, cv2.COLOR_BGR2BGRA), x, y, card.shape[1], card.shape[0])
    return picture


def _any_word(random: Random) -> str:
    kind, letters = random.random(), random.choice(list(ascii_uppercase), random.integers(3, 8)).tolist()
    if kind < 0.45:
        word = "JOKER"
    elif kind < 0.7:
        word = pick(random, NEAR_MISSES.split())
    elif kind < 0.85:
        word = "".join(pick(random, [its, pick(random, letters)]) for its in "JOKER")
        word = word if sum(map(str.__eq__, word, "JOKER")) < 4 else "POKER"
    else:
        word = "".join(letters)
    return pick(random, [word] * 7 + [word.title()] * 2 + [word.lower()])


def _free_place(taken: Picture, title: Title, random: Random) -> tuple[int, int] | None:
    height, width = title.mask.shape
    for left, top in random.integers(2, (SIZE - width - 2, SIZE - height - 2), (PLACES_TRIED, 2)).tolist():
        if not (region := taken[top - 2 : top + height + 2, left - 2 : left + width + 2]).any():
            region[:] = True
            return left, top
    return None


def _print(picture: Picture, title: Title, corner: tuple[int, int], random: Random) -> None:
    (height, width), (left, top) = title.mask.shape, corner
    x, y, region = left + (width - 1) / 2, top + (height - 1) / 2, picture[top : top + height, left : left + width]
    # Makers keep a word clear of a busy drawing. The edge of the clearing stands for a banner's, or the card's.
    if region.std(axis=(0, 1)).max() > between(random, 12, 50) or random.random() < 0.15:
        ground = pick(random, [any_colour(random, 220, 255), any_colour(random), cv2.mean(region)[:3]])
        stamp(picture, np.pad(np.full_like(title.mask, 255), 2, constant_values=255), x, y, ground)
    ink = _ink_for(cv2.mean(region)[:3], random)
    if random.random() < 0.15:  # outlined or shadowed
        edge, drop = cv2.dilate(np.pad(title.mask, 1), np.ones((3, 3), np.uint8)), pick(random, [0, 1])
        stamp(picture, edge, x + drop, y + drop, _ink_for(ink, random))
    stamp(picture, title.mask, x, y, ink)
    if random.random() < 0.12 and title.middles.size:
        step = (title.middles[1] - title.middles[0]) * 1.1
        star_x, star_y = pick(random, [title.middles[0] - step, title.middles[-1] + step]) + corner
        side = float(np.hypot(*step)) * 0.6
        stamp(picture, resized(star(random), side, side), star_x, star_y, ink)


def _ink_for(ground: Colour | tuple[float, ...], random: Random) -> Colour:
    while True:
        ink = pick(
            random, [any_colour(random, 0, 50), any_colour(random, 215, 255), (40.0, 30.0, 215.0), any_colour(random)]
        )
        if abs(BRIGHTNESS @ ink - BRIGHTNESS @ ground) > 55:
            return ink


def _labels(word: str, middles: Picture, height: float) -> list[Label]:
    """In place of a card's middle, each letter's spot holds the end of its word."""
    places = middles.tolist()
    named = [(ascii_uppercase.index(letter), place) for letter, place in zip(word, places, strict=True)]
    named += [(STARTS_JOKER, places[0])] if word == "JOKER" else []
    return [Label(Spot(x, y, 0, height, *places[-1]), name, 0, 1, 1) for name, (x, y) in named]
