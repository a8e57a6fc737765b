"""Turning pictures into observations and lessons for the table, from the camera or from a phone."""

import threading
import time
from dataclasses import replace

from companion.errors import NotNowError
from companion.facts import Fact
from companion.games.game import GridWatch
from companion.games.sight import Observation, SeenCard
from companion.poker.cards import Card
from companion.storage.lesson import Lesson
from companion.table.table import Table
from companion.vision.pictures import Picture

from .advice import Aim, check_aim
from .allocator import give_back_free_memory
from .cards.detection import Detection
from .cards.indices import Change
from .cards.preprocessing import CARD_CROP, Framing, crop
from .cards.recogniser import Findings, Recogniser
from .cards.teaching import example_of, lessons_from
from .grid.layout import Layout
from .grid.tracker import GridTracker
from .pictures import decode_picture, to_jpeg

ADVICE_SECONDS = 0.5
STUDY_PAUSE_SECONDS = 0.01
"""Between two lessons, so that a picture can take its turn."""
CORNER_CROP = Framing(160, 200, 126)


class PhotoNotWanted(Fact):
    pass


class Reader:
    def __init__(self, table: Table, recogniser: Recogniser) -> None:
        self._table, self._recogniser = table, recogniser
        self._learnt: tuple[Lesson, ...] | None = None
        self._one_picture_at_a_time = threading.RLock()  # each takes tens of megabytes
        self._photo_grid = GridTracker()
        self._advice: tuple[float, Aim] = 0.0, Aim(advice=[], cards=[])

    @property
    def grid_watch(self) -> GridWatch | None:
        return game.grid_watch if (game := self._table.game) else None

    def cards_in(self, picture: Picture) -> list[Detection]:
        return self.examine(picture).cards

    def examine(self, picture: Picture, change: Change | None = None) -> Findings:
        with self._one_picture_at_a_time:
            self._learn()
            reading = self._recogniser.examine(picture, self._table.jokers, change)
        give_back_free_memory()
        return reading

    def study(self, now: float) -> float | None:
        """A worker's step, which gets the lessons ready between pictures."""
        with self._one_picture_at_a_time:
            self._learn()
            return STUDY_PAUSE_SECONDS if self._recogniser.study_next_lesson() else None

    def _learn(self) -> None:
        if (lessons := self._table.calibration.lessons) != self._learnt:
            self._recogniser.learn(lessons)
            self._learnt = lessons

    def place_on_grid(
        self, picture: Picture, cards: list[Detection], tracker: GridTracker, marked: Layout | None = None
    ) -> tuple[SeenCard, ...]:
        cells = tracker.follow(picture, cards, self.grid_watch or GridWatch(None), marked)
        return tuple(replace(seen_card(picture, found), cell=cell) for found, cell in cells.items())

    def read_photo(self, data: bytes) -> None:
        reveal_id = self._table.reveal_id
        if reveal_id is None:
            raise NotNowError(PhotoNotWanted(), "no_challenge")
        with self._one_picture_at_a_time:
            picture = decode_picture(data)
            if self.grid_watch:
                cards = self.place_on_grid(picture, self.cards_in(picture), self._photo_grid)
            else:
                cards = tuple(seen_card(picture, found) for found in self.cards_in(picture))
            observation = Observation(reveal_id, "photo", cards, grid_found=self._photo_grid.layout is not None)
        self._table.observe(observation)

    def advise(self, picture: Picture) -> Aim:
        """Every phone asks during set-up, and one look serves them all."""
        with self._one_picture_at_a_time:
            if time.monotonic() >= self._advice[0]:
                advice = check_aim(picture, self.cards_in(picture), self._table.calibration.area)
                self._advice = time.monotonic() + ADVICE_SECONDS, advice
            return self._advice[1]

    def teach(self, card: Card, shown: bytes | Picture, anyway: bool = False) -> None:
        self._table.calibration.check_open()
        with self._one_picture_at_a_time:
            picture = decode_picture(shown) if isinstance(shown, bytes) else shown
            self._table.calibration.teach(lessons_from(self._recogniser.networks, picture, card, anyway))


def seen_card(picture: Picture, card: Detection) -> SeenCard:
    width, clearest = picture.shape[1], card.corners[0]
    corners = tuple((round(one.centre.real / width, 4), round(one.centre.imag / width, 4)) for one in card.corners)
    size = round(clearest.size / width, 4)
    # Only the card is ever shown: the rest of the frame may hold others that are not public.
    shown = crop(picture, clearest, CORNER_CROP) if card.indices else crop(picture, card, CARD_CROP)
    example = None if card.sure else example_of(picture, card)
    return SeenCard(card.card, card.sure, card.alternatives, corners, size, to_jpeg(shown), example)
