"""What else lies on a pub table and is about the size of a card: phones, beer mats, packets, receipts and backs."""

import cv2

from companion.vision.pictures import Picture

from . import props
from .clip_art import paste, restyled
from .drawing import HEIGHT, WIDTH, Colour, Face, Random, any_colour, between, blank, pick, resized, stamp
from .lettering import lettering
from .published import Artwork


def pub_thing(artwork: Artwork, random: Random) -> Face:
    return pick(random, [phone, beer_mat, packet, packet, receipt, pictured_back])(artwork, random)


def phone(artwork: Artwork, random: Random) -> Face:
    """Dark, on its lock screen, showing icons or messages, or face down in a printed case."""
    width, height = round(random.uniform(255, 310)), round(random.uniform(480, 620))
    body, kind = blank(pick(random, [any_colour(random, 0, 40), any_colour(random)]), width, height), random.random()
    screen = blank(any_colour(random, 0, 25), width - 24, height - 60)
    if kind < 0.2:
        _print_logo(body, artwork, random)
        return Face(cv2.circle(body, (50, 56), 24, (15, 15, 15), -1))
    if kind < 0.55:
        screen = resized(props.photo_part(pick(random, artwork.photos), random, 200), width - 24, height - 60)
        clock = lettering(
            pick(random, artwork.fonts), f"{random.integers(24)}:{random.integers(6)}{random.integers(10)}"
        )
        stamp(screen, resized(clock, 150, 52), width / 2 - 12, 80, (250, 250, 250))
        for place in range(pick(random, [0, 8, 16])):
            x, y = (width - 24) * (place % 4 + 0.5) / 4, height - 100 - 72 * (place // 4)
            paste(screen, pick(random, artwork.clip_art), x, y, 46, 46)
    elif kind < 0.8:
        screen[:] = any_colour(random, 235, 255)
        _print_lines(screen, any_colour(random, 0, 70), artwork, random)
    body[30:-30, 12:-12] = screen
    return Face(body)


def beer_mat(artwork: Artwork, random: Random) -> Face:
    side = round(random.uniform(320, 430))
    mat, is_round = blank(_stock(random), side, side), random.random() < 0.5
    if random.random() < 0.5:
        cv2.circle(mat, (side // 2, side // 2), round(side * 0.43), any_colour(random), int(random.integers(3, 30)))
    _print_logo(mat, artwork, random)
    return Face(mat, is_round=is_round)


def packet(artwork: Artwork, random: Random) -> Face:
    """A box, a leaflet or a bank card. Unlike a playing card it is printed right up to its edges."""
    width = round(between(random, 170, 380))
    height = round(width * between(random, 1, 2.1))
    picture = blank(_stock(random), width, height)
    if random.random() < 0.3:
        picture = resized(props.photo_part(pick(random, artwork.clutter), random, 200, smallest=100), width, height)
    for _ in range(random.integers(1, 4)):
        top, colour = int(random.integers(-30, height)), any_colour(random)
        cv2.rectangle(picture, (0, top), (width, top + round(between(random, 20, height / 2))), colour, -1)
    _print_logo(picture, artwork, random)
    return Face(picture)


def receipt(artwork: Artwork, random: Random) -> Face:
    """Or a flyer, with a drawing among its lines."""
    picture = blank(any_colour(random, 225, 255), round(between(random, 200, 520)), round(between(random, 300, 640)))
    _print_lines(picture, any_colour(random, 0, 110), artwork, random)
    if random.random() < 0.6:
        _print_logo(picture, artwork, random)
    return Face(picture)


def pictured_back(artwork: Artwork, random: Random) -> Face:
    """A brewery's or a holiday resort's, on a coloured or patterned ground."""
    picture = props.back(artwork, random).picture
    if random.random() < 0.6:
        inset = pick(random, [0, 12, 16])
        cv2.rectangle(picture, (inset, inset), (WIDTH - inset, HEIGHT - inset), any_colour(random, 0, 190), -1)
    _print_logo(picture, artwork, random)
    return Face(picture)


def _stock(random: Random) -> Colour:
    return pick(random, [any_colour(random, 215, 255), any_colour(random)])


def _print_logo(picture: Picture, artwork: Artwork, random: Random) -> None:
    height, width = picture.shape[:2]
    side, art = min(width, height) * random.uniform(0.3, 0.75), restyled(pick(random, artwork.clip_art), random)
    paste(picture, art, width * random.normal(0.5, 0.05), height * random.normal(0.5, 0.1), side, side)
    for _ in range(random.integers(0, 4)):
        words = props.words(artwork, random, between(random, 12, 48))
        stamp(
            picture, words, width * random.uniform(0.35, 0.65), height * random.uniform(0.08, 0.92), any_colour(random)
        )


def _print_lines(picture: Picture, ink: Colour, artwork: Artwork, random: Random) -> None:
    height = between(random, 9, 22)
    words, y = [props.words(artwork, random, height) for _ in range(6)], random.uniform(15, 60)
    while y < picture.shape[0] - 15:
        x, end = 14.0, picture.shape[1] * random.uniform(0.3, 0.85)
        while x < end:
            word = pick(random, words)
            stamp(picture, word, x + word.shape[1] / 2, y, ink)
            x += word.shape[1] + height / 2
        y += height * pick(random, [1.6, 1.6, 1.6, 4])
