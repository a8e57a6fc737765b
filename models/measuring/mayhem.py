"""Simulated deals of Mayhem, with a deck and backs that training never saw, from video and from still photos."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from companion.vision.cards.recogniser import Recogniser
from companion.vision.pictures import Picture
from companion.vision.simulation.mayhem import SIDE, SimulatedGrid
from models.training.artwork import props
from models.training.artwork.drawing import HEIGHT, WIDTH, Random, any_colour, blank, pick, resized
from models.training.artwork.published import load_artwork

from .held_out import unseen_backs, unseen_deck
from .mayhem_deal import SimulatedDeal

DEALS, SEED = 96, 14


def measure_mayhem(recogniser: Recogniser, folder: Path) -> Iterator[str]:
    artwork, faces = load_artwork(folder), unseen_deck(folder, "tigullio")
    backs = list(unseen_backs(folder).values())
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for number in range(DEALS):
        random, source = np.random.default_rng([SEED, number]), "photos" if number % 3 == 2 else "video"
        style, back = _restyled(pick(random, backs), number, random)
        scene = SimulatedGrid(props.table_top(artwork, random, SIDE), back, random)
        deal = SimulatedDeal(recogniser, scene, faces, by_photo=source == "photos")
        fault = deal.play()
        for group in (source, style, "all"):
            tallies[group].update(deal.tally, deals=1, right=int(fault is None))
        if fault:
            yield f"deal {number} ({source}, {style}): {fault}"
    yield from (f"{group}: {dict(tally)}" for group, tally in sorted(tallies.items()))


def _restyled(back: Picture, number: int, random: Random) -> tuple[str, Picture]:
    plain = blank(any_colour(random, 20, 180))
    return [
        ("as drawn", back),
        ("borderless", resized(back[30:-30, 24:-24], WIDTH, HEIGHT)),
        ("plain", cv2.rectangle(plain.copy(), (0, 0), (WIDTH, HEIGHT), (245, 245, 245), 28)),
        ("plain and borderless", plain),
    ][number % 4]
