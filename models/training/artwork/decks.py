"""Decks that nobody printed: random typefaces, pips, colours and corner layouts around real court art."""

import cv2
import numpy as np

from companion.vision.cards.detection import JOKER_LABEL, RANK_LABELS
from companion.vision.pictures import Picture

from .drawing import HEIGHT, WIDTH, Colour, Face, Mark, Random, any_colour, blank, pick, resized, stamp, stamp_both_ends
from .lettering import STROKED_RANKS, drawn_pips, hollow, lettering, side_by_side, stacked, star, stroked
from .published import Artwork

ENGLISH: dict[str, str] = {}
FRENCH = {"K": "R", "Q": "D", "J": "V", "A": "1"}
GERMAN = {"Q": "D", "J": "B"}
# Pips of the upper half and the middle row, as (column, row) from -1 to 1. The lower half mirrors the upper.
CORNERS = [(-1.0, -1.0), (1.0, -1.0)]
UPPER_PIPS = {
    "2": [(0.0, -1.0)],
    "3": [(0.0, -1.0)],
    "4": CORNERS,
    "5": CORNERS,
    "6": [*CORNERS, (-1.0, 0.0)],
    "7": [*CORNERS, (-1.0, 0.0)],
    "8": [*CORNERS, (-1.0, 0.0), (0.0, -0.5)],
    "9": [*CORNERS, (-1.0, -0.34), (1.0, -0.34)],
    "T": [*CORNERS, (-1.0, -0.34), (1.0, -0.34), (0.0, -0.67)],
}
LONE_PIP_ROW = {"3": 0.0, "5": 0.0, "7": -0.5, "9": 0.0}


class InventedDeck:
    """One random design, from which any card can be drawn."""

    def __init__(self, artwork: Artwork, random: Random) -> None:
        self.artwork, self.random = artwork, random
        self.font = pick(random, artwork.fonts)
        for _ in range(3):  # leaning indices are rare
            if "talic" in self.font.name or "blique" in self.font.name:
                self.font = pick(random, artwork.fonts)
        self.thicken = pick(random, [0, 0, 0, 1, 1, 2])
        self.stroke_weight = int(random.integers(6, 12)) if random.random() < 0.3 else 0
        self.outlined = random.random() < 0.03
        self.letters = pick(random, [ENGLISH] * 8 + [FRENCH, GERMAN])
        self.pips = pick(random, artwork.pips) if random.random() < 0.7 else drawn_pips(random)
        self.courts = pick(random, artwork.decks)
        self.four_indices = random.random() < 0.35
        self.jumbo = random.random() < 0.14
        self.rank_height = random.uniform(54, 80) if self.jumbo else random.uniform(27, 48)
        self.rank_width = self.rank_height * random.uniform(0.48, 0.72 if self.jumbo else 0.92)
        self.suit_height = self.rank_height * random.uniform(0.55, 0.85 if self.jumbo else 1.0)
        self.suit_width = min(self.suit_height * random.uniform(0.68, 1.0), self.rank_width * 1.25)
        self.gap = self.rank_height * random.uniform(0.05, 0.28)
        self.ten_width = self.rank_width * random.uniform(1.0, 1.45)
        self.index_x = random.uniform(5, 15) + max(self.ten_width, self.suit_width) / 2
        self.top = random.uniform(9, 24)
        self.pip_height = random.uniform(36, 48) if self.jumbo else random.uniform(48, 72)
        self.pip_width = self.pip_height * random.uniform(0.72, 0.95)
        clear = self.index_x + max(self.ten_width, self.suit_width) / 2 + random.uniform(0, 9)
        self.inner_x = min(clear, WIDTH / 2 - 44)
        self.inner_y = random.uniform(40, 80) if self.jumbo else random.uniform(18, 48)
        self.framed = random.random() < (0.7 if self.jumbo else 0.06)
        self.border = any_colour(random, 0, 60) if random.random() < 0.04 else None
        self.paper, self.inks = self._colours()

    def _colours(self) -> tuple[Colour, list[Colour]]:
        random = self.random
        black = any_colour(random, 5, 45)
        red = (random.uniform(10, 75), random.uniform(10, 65), random.uniform(160, 245))
        if random.random() < 0.025:
            silver = any_colour(random, 200, 250)
            return any_colour(random, 10, 35), [silver, red, red, silver]
        paper = (random.uniform(222, 255), random.uniform(240, 255), random.uniform(245, 255))
        if random.random() > 0.16:
            return paper, [black, red, red, black]
        blue, green, orange, grey = (190.0, 80.0, 20.0), (50.0, 135.0, 20.0), (25.0, 130.0, 240.0), (115.0,) * 3
        spade = pick(random, [black, black, black, blue, green])
        return paper, [spade, red, pick(random, [blue, orange]), pick(random, [green, green, grey, blue])]

    def card(self, rank: int, suit: int) -> Face:
        picture = blank(self.paper)
        letter, ink = RANK_LABELS[rank], self.inks[suit]
        if letter in "JQK":
            self._draw_court(picture, rank, suit)
        else:
            self._draw_pips(picture, letter, suit)
        rank_mask = self._rank_mask(letter)
        suit_mask = resized(self.pips[suit], self.suit_width, self.suit_height)
        return self._with_index(picture, stacked([rank_mask, suit_mask], round(self.gap)), ink, rank, suit)

    def joker(self) -> Face:
        random, picture = self.random, blank(self.paper)
        figure = pick(random, self.artwork.jokers)[62:-62, 54:-54]
        self._print_inside(picture, figure, self.inner_x + 6, random.uniform(40, 70))
        ink = pick(random, [*self.inks, any_colour(random, 0, 170)])
        return self._with_index(picture, self._joker_mask(), ink, JOKER_LABEL, 0)

    def _with_index(self, picture: Picture, mask: Picture, ink: Colour, rank: int, suit: int) -> Face:
        if self.border:
            cv2.rectangle(picture, (0, 0), (WIDTH - 1, HEIGHT - 1), self.border, 9)
        height, width = mask.shape
        top = [Mark(max(self.index_x, width / 2 + 4), self.top + height / 2, width, height, rank, suit)]
        top += [top[0].across()] if self.four_indices else []
        for mark in top:
            stamp_both_ends(picture, mask, mark.x, mark.y, ink)
        return Face(picture, (*top, *(mark.opposite() for mark in top)))

    def _character(self, character: str) -> Picture:
        if self.stroke_weight and character in STROKED_RANKS:
            return stroked(character, self.stroke_weight)
        return lettering(self.font, character, self.thicken)

    def _rank_mask(self, letter: str) -> Picture:
        text = self.letters.get(letter, letter)
        if letter == "T":
            mask, width = side_by_side([self._character("1"), self._character("0")], 7), self.ten_width
        else:
            mask = lettering(self.font, text, self.thicken) if text == "1" else self._character(text)
            usual = lettering(self.font, "8", self.thicken)
            narrowness = (mask.shape[1] / mask.shape[0]) / (usual.shape[1] / usual.shape[0])
            width = self.rank_width * min(1.2, narrowness)
        return resized(hollow(mask) if self.outlined else mask, width, self.rank_height)

    def _joker_mask(self) -> Picture:
        random = self.random
        style, width = random.random(), random.uniform(16, 32)
        if style < 0.68:
            word = pick(random, ["JOKER"] * 8 + ["Joker", "JOLLY"])
            letters = [lettering(self.font, letter, self.thicken) for letter in word]
            if random.random() < 0.2:
                letters[0] = resized(letters[0], letters[0].shape[1] * 1.4, letters[0].shape[0] * 1.4)
            if random.random() < 0.15:
                letters.insert(pick(random, [0, 5]), star(random))
            return resized(stacked(letters, int(random.integers(4, 18))), width, random.uniform(85, 170))
        if style < 0.76:
            word_mask = lettering(self.font, pick(random, ["JOKER", "Joker"]), self.thicken)
            return resized(np.rot90(word_mask, pick(random, [1, 3])).copy(), width, random.uniform(80, 140))
        if style < 0.90:
            return resized(star(random), width * 1.4, width * 1.4)
        if style < 0.95:
            return resized(stacked([self._character("J"), star(random)], 8), width * 1.1, width * 2.6)
        behind = np.pad(resized(lettering(self.font, "U"), 44, 44), ((14, 14), (0, 0)))
        monogram = np.maximum(behind, resized(lettering(self.font, "S", self.thicken), 44, 72))
        return resized(pick(random, [monogram, lettering(self.font, "$")]), width * 1.2, width * 2)

    def _print_inside(self, picture: Picture, art: Picture, margin_x: float, margin_y: float) -> None:
        inside = picture[round(margin_y) : HEIGHT - round(margin_y), round(margin_x) : WIDTH - round(margin_x)]
        inside[:] = cv2.multiply(inside, resized(art, inside.shape[1], inside.shape[0]), scale=1 / 255)

    def _draw_frame(self, picture: Picture) -> None:
        x, y = round(self.inner_x), round(self.inner_y)
        cv2.rectangle(picture, (x, y), (WIDTH - 1 - x, HEIGHT - 1 - y), any_colour(self.random, 0, 130), 2)

    def _draw_court(self, picture: Picture, rank: int, suit: int) -> None:
        court = self.courts[rank, suit]
        beside_index = round(court.marks[0].x + court.marks[0].width * 0.75 + 3)
        self._print_inside(picture, court.picture[22:-22, beside_index:-beside_index], self.inner_x, self.inner_y)
        if self.random.random() < 0.7:
            self._draw_frame(picture)

    def _draw_pips(self, picture: Picture, letter: str, suit: int) -> None:
        ink, middle_x, middle_y = self.inks[suit], WIDTH / 2, HEIGHT / 2
        if self.framed:
            self._draw_frame(picture)
        size = self.random.uniform(1, 2.2) if letter == "A" else 1
        pip = resized(self.pips[suit], self.pip_width * size, self.pip_height * size)
        reach_x = max(16, middle_x - self.inner_x - self.pip_width / 2 - 2)
        reach_y = middle_y - self.inner_y - self.pip_height / 2 - 2
        for column, row in UPPER_PIPS.get(letter, []):
            stamp_both_ends(picture, pip, middle_x + column * reach_x, middle_y + row * reach_y, ink)
        if letter == "A" or letter in LONE_PIP_ROW:
            stamp(picture, pip, middle_x, middle_y + LONE_PIP_ROW.get(letter, 0) * reach_y, ink)
