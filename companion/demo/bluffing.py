"""Simulated players of Menteur and Liar's Poker: they make a call, and show their cards when challenged."""

import numpy as np

from companion.games.records import Json
from companion.poker.cards import DECK, JOKER, Card
from companion.poker.truth import Pool
from companion.poker.wording import say_call
from companion.vision.pictures import Picture
from companion.vision.simulation.tables import card_back, face_of, table_picture

SIZE = (1600, 1100)
FRAMES_BEFORE_SHOWING = 8


class BluffingScene:
    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._round: object = None
        self._is_showing, self._frames = False, 0

    def describe(self, view: Json) -> Json:
        self._follow(view)
        return {"call": self._call if view["phase"] in ("calling", "reveal") else None, "actions": {}}

    def next_frame(self, view: Json) -> Picture:
        self._frames += 1
        return self.picture(view)

    def picture(self, view: Json) -> Picture:
        self._follow(view)
        is_open = view["camera_setup"] or (self._is_showing and self._frames > FRAMES_BEFORE_SHOWING)
        return self._face_up if is_open else self._face_down

    def _follow(self, view: Json) -> None:
        if self._is_showing != (view["phase"] == "reveal"):
            self._is_showing, self._frames = not self._is_showing, 0
        this_round = view["game"], view.get("round"), view.get("rules"), view["players"]
        if this_round != self._round:
            self._round = this_round
            self._deal(view)

    def _deal(self, view: Json) -> None:
        """Half the time the call is the best that the cards make, and otherwise the best of some other deal."""
        is_liars = view["game"] == "liars"
        count = max(1, sum(player["cards"] for player in view["players"])) if is_liars else 5
        deck = DECK if is_liars else (*DECK, JOKER, JOKER)

        def dealt() -> list[Card]:
            return [deck[number] for number in self._random.permutation(len(deck))[:count]]

        cards = dealt()
        best = Pool(
            cards if self._random.random() < 0.5 else dealt(), is_liars and view["rules"]["twos_wild"]
        ).best_call()
        self._call = best and say_call(best)
        columns = 6 if count <= 18 else 10
        # No card lands just where it lay last round, or it would be a leftover.
        shift = 16 * (view.get("round", 0) % 3 - 1)
        self._face_up = np.roll(table_picture([face_of(card) for card in cards], *SIZE, columns), shift, axis=1)
        self._face_down = table_picture([card_back()] * count, *SIZE, columns)
