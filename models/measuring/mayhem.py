"""A hundred simulated deals of Mayhem, with a deck that training never saw."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from companion.vision.cards.recogniser import Recogniser
from companion.vision.simulation.mayhem import SIDE, SimulatedGrid
from models.training import props
from models.training.artwork import load_artwork

from .held_out import unseen_back, unseen_deck
from .mayhem_deal import SimulatedDeal

DECK_NAME = "tigullio"


def measure_mayhem(recogniser: Recogniser, folder: Path, deals: Iterable[int] = range(100)) -> Iterator[str]:
    artwork, faces, back = load_artwork(folder), unseen_deck(folder, DECK_NAME), unseen_back(folder, DECK_NAME)
    tally: Counter[str] = Counter()
    for number in deals:
        random = np.random.default_rng([9, number])
        scene = SimulatedGrid(props.table_top(artwork, random, SIDE), back, random)
        with tempfile.TemporaryDirectory() as scratch:
            deal = SimulatedDeal(recogniser, Path(scratch), scene, faces)
            fault = deal.play()
        tally.update(deal.tally, deals=1, right=int(fault is None))
        if fault:
            yield f"deal {number}: {fault}"
    yield str(dict(tally))
