"""Everything in a scene that is not a face-up card: table tops, backs, chips, print and fingers."""

import string

import cv2
import numpy as np

from companion.vision.pictures import Picture

from .drawing import HEIGHT, WIDTH, Face, Random, any_colour, between, blank, pick, resized, stamp
from .lettering import lettering
from .published import Artwork

WORDS = "POKER Casino BEER Ale Menu Quiz Jack King 10 25 50 100 500 A4 7up No.9 $5 Pub Bridge OK J&B Q8 2019"


def smooth_noise(random: Random, size: int, across: float, down: float) -> Picture:
    """A square of noise around zero, with about that many bumps each way."""
    coarse = random.standard_normal((max(2, round(down)), max(2, round(across)))).astype(np.float32)
    return cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC)


def table_top(artwork: Artwork, random: Random, size: int) -> Picture:
    kind = random.random()
    if kind < 0.3:
        return photo_part(pick(random, artwork.photos), random, size)
    if kind < 0.42:
        return _printed_cloth(artwork, random, size)
    if kind < 0.66:
        rings = smooth_noise(random, size, 3, between(random, 4, 30)) * between(random, 1, 9)
        grain = np.sin(rings) * 0.6 + smooth_noise(random, size, 20, 200) * 0.6
        wood = np.array([random.uniform(0.2, 0.6), random.uniform(0.55, 0.8), 1]) * random.uniform(50, 220)
        colour, shade = wood, grain * between(random, 0.05, 0.5)
    else:
        bumps = between(random, 15, 260)
        colour = np.array(any_colour(random)) * 0.6 + random.uniform(0, 100)
        colour = pick(random, [colour, colour, np.full(3, random.uniform(190, 250)), colour * 0.2])
        shade = smooth_noise(random, size, bumps, bumps) * between(random, 0.01, 0.4)
    top = cv2.merge([cv2.convertScaleAbs(np.maximum(1 + shade, 0), alpha=float(level)) for level in colour])
    return turned(top, random)


def prop(artwork: Artwork, random: Random) -> Face:
    kind = random.random()
    if kind < 0.25:
        return back(artwork, random)
    if kind < 0.6:
        return Face(_printed_page(artwork, random))
    if kind < 0.75:
        return Face(resized(photo_part(pick(random, artwork.photos), random, WIDTH), WIDTH, HEIGHT))
    return _chip(artwork, random)


def back(artwork: Artwork, random: Random) -> Face:
    picture = blank((250, 250, 250))
    pattern = pick(random, artwork.backs) if random.random() < 0.6 else _printed_cloth(artwork, random, WIDTH)
    picture[14:-14, 14:-14] = resized(pattern, WIDTH - 28, HEIGHT - 28)[..., random.permutation(3)]
    return Face(picture)


def finger(random: Random) -> Face:
    skin = np.array([0.55, 0.68, 0.95]) * random.uniform(90, 255)
    roundness = 0.6 + 0.4 * np.sin(np.linspace(0, np.pi, 60))
    return Face(np.tile(roundness[:, None] * skin, (HEIGHT, 1, 1)).astype(np.uint8), is_round=True)


def turned(picture: Picture, random: Random) -> Picture:
    size = picture.shape[0]
    turn = cv2.getRotationMatrix2D((size / 2, size / 2), random.uniform(0, 360), 1)
    return cv2.warpAffine(picture, turn, (size, size), borderMode=cv2.BORDER_REFLECT)


def photo_part(photo: Picture, random: Random, size: int, smallest: int = 200) -> Picture:
    side = round(between(random, smallest, min(photo.shape[:2])))
    top, left = (int(random.integers(0, room - side + 1)) for room in photo.shape[:2])
    part = turned(resized(photo[top : top + side, left : left + side], size, size), random)
    return np.ascontiguousarray(part[..., random.permutation(3)]) if random.random() < 0.5 else part


def _printed_cloth(artwork: Artwork, random: Random, size: int) -> Picture:
    side = round(between(random, 14, 130))
    tile = blank(any_colour(random), side, side)
    for _ in range(random.integers(1, 6)):
        x, y, other_x, other_y = random.integers(0, side, 4).tolist()
        colour, weight = pick(random, [any_colour(random), (245.0, 245.0, 245.0)]), int(random.integers(1, 6))
        shape = random.random()
        if shape < 0.6:
            cv2.line(tile, (x, y), (other_x, other_y), colour, weight, cv2.LINE_AA)
        elif shape < 0.85:
            cv2.circle(tile, (x, y), other_x // 3, colour, pick(random, [weight, -1]), cv2.LINE_AA)
        else:
            stamp(tile, resized(pick(random, pick(random, artwork.pips)), side / 3, side / 3), x, y, colour)
    return turned(cv2.copyMakeBorder(tile, 0, size - side, 0, size - side, cv2.BORDER_REFLECT), random)


def words(artwork: Artwork, random: Random, height: float) -> Picture:
    alphabet = pick(random, [string.ascii_uppercase, string.ascii_lowercase, string.digits, "AKQJ0123456789"])
    jumble = "".join(random.choice(list(alphabet), random.integers(1, 9)))
    mask = lettering.__wrapped__(
        pick(random, artwork.fonts), pick(random, [jumble, jumble, pick(random, WORDS.split())])
    )
    return resized(mask, mask.shape[1] * height / mask.shape[0], height)


def _printed_page(artwork: Artwork, random: Random) -> Picture:
    paper, ink = any_colour(random, 215, 255), pick(random, [(20.0, 20.0, 20.0), (30.0, 30.0, 200.0)])
    if random.random() < 0.25:
        paper, ink = any_colour(random, 0, 160), paper
    page, y = blank(paper), random.uniform(5, 30)
    lines = [words(artwork, random, between(random, 9, 48)) for _ in range(5)]
    while y < HEIGHT:
        line = pick(random, lines)
        for x in (random.uniform(10, 120), random.uniform(140, 260)):
            stamp(page, line, x, y + line.shape[0] / 2, ink)
        y += line.shape[0] * random.uniform(1.15, 2)
    if random.random() < 0.25:
        bars = np.repeat(random.integers(0, 2, (1, 50), np.uint8) * 255, 50, axis=0)
        stamp(page, resized(bars, 120, 50), random.uniform(0, WIDTH), random.uniform(0, HEIGHT), ink)
    return page


def _chip(artwork: Artwork, random: Random) -> Face:
    side, white = 170, (245.0, 245.0, 245.0)
    chip, middle = blank(any_colour(random, 0, 220), side, side), (side // 2, side // 2)
    for start in range(0, 360, pick(random, [45, 60, 90])):
        cv2.ellipse(chip, middle, (76, 76), 0, start, start + 16, white, 16)
    cv2.circle(chip, middle, 50, white, -1)
    stamp(chip, words(artwork, random, random.uniform(18, 44)), *middle, any_colour(random, 0, 120))
    return Face(chip, is_round=True)
