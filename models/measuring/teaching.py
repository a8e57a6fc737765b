"""Whether teaching helps with a deck that training never saw, and what it does to the other cards."""

import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from companion.errors import BadInputError
from companion.poker.cards import ACE, DECK, QUEEN, Card
from companion.table.readings import Lesson
from companion.vision.indices import Picture
from companion.vision.recogniser import Recogniser
from companion.vision.teaching import lessons_from
from models.training.artwork import load_artwork

from .held_out import close_up, on_a_table, unseen_deck

# Its aces and queens bear Cyrillic letters, which no training card does.
DECK_NAME, TAUGHT_RANKS, SHUFFLES, TRIES = "slavic_costumes", (ACE, QUEEN), 6, 3


def measure_teaching(recogniser: Recogniser, folder: Path) -> Iterator[str]:
    artwork, deck, random = load_artwork(folder), unseen_deck(folder, DECK_NAME), np.random.default_rng(8)
    dealt = [DECK[number] for _ in range(SHUFFLES) for number in random.permutation(52)]
    hands = [dealt[start : start + 4] for start in range(0, len(dealt), 4)]
    tables = [(hand, on_a_table([deck[card] for card in hand], artwork, random)) for hand in hands]
    yield from _score("untaught", recogniser, tables)
    lessons: list[Lesson] = []
    seconds = 0.0
    for card in (card for card in DECK if card.rank in TAUGHT_RANKS):
        for _ in range(TRIES):  # a person who is refused takes another picture
            picture, started = close_up(deck[card], artwork, random), time.perf_counter()
            try:
                lessons += lessons_from(recogniser.networks, picture, card)
            except BadInputError:
                continue
            recogniser.learn(lessons)
            seconds = max(seconds, time.perf_counter() - started)
            break
    taught = {lesson.card for lesson in lessons}
    yield f"{len(taught)} cards taught from one picture each; the slowest took {seconds:.2f} s"
    yield from _score("taught", recogniser, tables)
    recogniser.learn([])


def _score(when: str, recogniser: Recogniser, tables: list[tuple[list[Card], Picture]]) -> Iterator[str]:
    tallies: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    sure_wrong = 0
    for hand, picture in tables:
        found = recogniser.read(picture)
        sure_wrong += sum(one.sure and one.card not in hand for one in found)
        for card in hand:
            looks = [one.sure for one in found if one.card == card]
            tallies[card.rank in TAUGHT_RANKS].update(shown=1, read=int(bool(looks)), sure=int(any(looks)))
    yield f"{when}: aces and queens {dict(tallies[True])}; the rest {dict(tallies[False])}; sure and wrong {sure_wrong}"
