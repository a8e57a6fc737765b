"""Turning pictures into readings for the table, from the camera or from a phone."""

import threading
from collections.abc import Callable

from companion.errors import NotNowError
from companion.games.records import Json
from companion.games.sight import Lying
from companion.table.readings import Reading, Sighting
from companion.table.table import Table

from .indices import Picture, Spot, cut_upright
from .pictures import decode_picture, to_jpeg
from .recogniser import FoundCard, Recogniser


class Reader:
    def __init__(self, table: Table, recogniser: Recogniser) -> None:
        self._table, self._recogniser = table, recogniser
        self._one_photo_at_a_time = threading.Lock()  # each takes tens of megabytes to decode

    def sightings(self, picture: Picture, is_still: Callable[[Spot], bool] = lambda _: True) -> tuple[Sighting, ...]:
        cards = self._recogniser.read(picture)
        return tuple(_sighting(picture, found) for found in cards if all(map(is_still, found.corners)))

    def read_photo(self, data: bytes) -> Json:
        reveal_id = self._table.reveal_id
        if reveal_id is None:
            raise NotNowError("Photos are read only during a challenge.", "no_challenge")
        with self._one_photo_at_a_time:
            cards = self.sightings(decode_picture(data))
        return self._table.observe(Reading(reveal_id, "photo", cards))


def _sighting(picture: Picture, found: FoundCard) -> Sighting:
    width, clearest = picture.shape[1], found.corners[0]
    corners = tuple((round(spot.x / width, 4), round(spot.y / width, 4)) for spot in found.corners)
    place = Lying(card=found.card, corners=corners, size=round(clearest.height / width, 4))
    # Only the corner is ever shown: the rest of the frame may hold cards that are not public.
    corner = cut_upright(picture, Spot(clearest.x, clearest.y, clearest.angle, clearest.height / 3), 160, 200)
    return Sighting(place, found.sure, found.alternatives, to_jpeg(corner))
