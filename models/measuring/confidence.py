"""Whether a card's confidence means what it says, on labelled photographs."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from companion.poker.cards import UNREAD
from companion.vision.pictures import load_picture
from companion.vision.recogniser import Recogniser
from companion.vision.weighing import FoundCard

DOUBT_BANDS = (0.9, 0.5, 0.0)


def measure_confidence(recogniser: Recogniser, photos: Path) -> Iterator[str]:
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for labels in sorted(photos.glob("*/labels.jsonl")):
        for label in map(json.loads, labels.read_text().splitlines()):
            unmatched = Counter(label["cards"] + label.get("ignore", []))
            for found in recogniser.read(load_picture(labels.parent / label["file"])):
                name = str(found.card)
                match = next((one for one in (name, f"{name[0]}?") if unmatched[one]), None)
                if match:
                    unmatched[match] -= 1
                tallies[_band(found)].update(cards=1, right=int(bool(match)))
    yield from (f"{band}: {tally['right']} right of {tally['cards']}" for band, tally in sorted(tallies.items()))


def _band(found: FoundCard) -> str:
    if found.sure or found.card == UNREAD:
        return "sure" if found.sure else "unread"
    return f"doubtful, from {next(least for least in DOUBT_BANDS if found.confidence >= least)}"
