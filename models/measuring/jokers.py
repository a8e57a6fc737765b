"""How many jokers of unseen designs are read, untaught and taught."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from companion.errors import BadInputError
from companion.poker.cards import DECK, JACK, JOKER, UNREAD
from companion.vision.recogniser import Recogniser
from companion.vision.teaching import lessons_from
from companion.vision.weighing import FoundCard
from models.training.artwork import load_artwork
from models.training.face import pick

from .held_out import close_up, on_a_table, unseen_deck, unseen_jokers

PICTURES_EACH = 20


def measure_jokers(recogniser: Recogniser, folder: Path) -> Iterator[str]:
    artwork, deck = load_artwork(folder), unseen_deck(folder, "tigullio")
    not_jacks = [card for card in DECK if card.rank != JACK]
    totals: dict[str, Counter[str]] = {"close-up": Counter(), "table": Counter(), "table, taught": Counter()}
    for number, (name, faces) in enumerate(unseen_jokers(folder).items()):
        random, tallies = np.random.default_rng([7, number]), {setting: Counter[str]() for setting in totals}
        close_ups = [close_up(pick(random, faces), artwork, random) for _ in range(PICTURES_EACH)]
        hands = ([deck[not_jacks[n]] for n in random.permutation(48)[:4]] for _ in range(PICTURES_EACH))
        tables = [on_a_table([pick(random, faces), *hand], artwork, random) for hand in hands]
        recogniser.learn([])
        for setting, pictures in (("close-up", close_ups), ("table", tables)):
            tallies[setting] = sum((_tally(recogniser.read(picture)) for picture in pictures), Counter())
        lessons = []
        for face in faces:
            try:
                lessons += lessons_from(recogniser.networks, close_up(face, artwork, random), JOKER)
            except BadInputError:
                tallies["table, taught"]["lessons refused"] += 1
        recogniser.learn(lessons)
        tallies["table, taught"] += sum((_tally(recogniser.read(picture)) for picture in tables), Counter())
        yield f"{name:16}" + "; ".join(
            f"{setting} {tally['read']}/{tally['shown']}" for setting, tally in tallies.items()
        )
        totals = {setting: totals[setting] + tallies[setting] for setting in totals}
    recogniser.learn([])
    yield from (f"{setting}: {dict(tally)}" for setting, tally in totals.items())


def _tally(cards: list[FoundCard]) -> Counter[str]:
    jokers = [found for found in cards if found.card == JOKER]
    return Counter(
        {
            "shown": 1,
            "read": int(bool(jokers)),
            "sure": int(any(found.sure for found in jokers)),
            "else reported unread": int(not jokers and any(found.card == UNREAD for found in cards)),
            "extra jokers": len(jokers[1:]),
            "extra sure jokers": sum(found.sure for found in jokers[1:]),
            "sure jacks": sum(found.sure and found.card.rank == JACK for found in cards),
        }
    )
