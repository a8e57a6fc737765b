"""Turning pictures into readings and lessons for the table, from the camera or from a phone."""

import threading
from collections.abc import Callable
from dataclasses import replace

from companion.errors import NotNowError
from companion.games.records import Json
from companion.games.sight import Lying
from companion.poker.cards import Card
from companion.table.readings import Lesson, Reading, Sighting
from companion.table.table import Table

from .indices import Picture, Spot, cut_upright
from .pictures import decode_picture, to_jpeg
from .recogniser import FoundCard, Recogniser
from .teaching import example_of, lessons_from


class Reader:
    def __init__(self, table: Table, recogniser: Recogniser) -> None:
        self._table, self._recogniser = table, recogniser
        self._learnt: tuple[Lesson, ...] | None = None
        self._one_photo_at_a_time = threading.Lock()  # each takes tens of megabytes to decode

    def sightings(self, picture: Picture, is_still: Callable[[Spot], bool] = lambda _: True) -> tuple[Sighting, ...]:
        if (lessons := self._table.lessons) != self._learnt:
            self._recogniser.learn(lessons)
            self._learnt = lessons
        cards = self._recogniser.read(picture)
        return tuple(_sighting(picture, found) for found in cards if all(map(is_still, found.corners)))

    def read_photo(self, data: bytes) -> Json:
        reveal_id = self._table.reveal_id
        if reveal_id is None:
            raise NotNowError("Photos are read only during a challenge.", "no_challenge")
        with self._one_photo_at_a_time:
            cards = self.sightings(decode_picture(data))
        return self._table.observe(Reading(reveal_id, "photo", cards))

    def teach(self, card: Card, shown: bytes | Picture) -> None:
        self._table.check_setting_up()
        with self._one_photo_at_a_time:
            picture = decode_picture(shown) if isinstance(shown, bytes) else shown
            self._table.teach(lessons_from(self._recogniser.networks, picture, card))


def _sighting(picture: Picture, found: FoundCard) -> Sighting:
    width, clearest = picture.shape[1], found.corners[0]
    corners = tuple((round(spot.x / width, 4), round(spot.y / width, 4)) for spot in found.corners)
    place = Lying(card=found.card, corners=corners, size=round(clearest.height / width, 4))
    # Only the card is ever shown: the rest of the frame may hold others that are not public.
    corner = replace(clearest, height=clearest.height / 3)
    crop = found.face.cut(picture) if found.face else cut_upright(picture, corner, 160, 200)
    return Sighting(
        place, found.sure, found.alternatives, to_jpeg(crop), None if found.sure else example_of(picture, found)
    )
