"""What sleeves, covered indices and the other things on a pub table do to a reading."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from companion.poker.cards import UNREAD
from companion.vision.cards.detection import Detection
from companion.vision.cards.recogniser import Recogniser

from .messy_tables import MessyTable, messy_tables

TABLES, SEED = 100, 10


def measure_conditions(recogniser: Recogniser, folder: Path) -> Iterator[str]:
    for name, sleeved, things in (("bare", False, 0), ("in sleeves", True, 0), ("beside two things", False, 2)):
        tables = messy_tables(folder, TABLES, SEED, sleeved, things)
        yield f"{name}: {dict(sum((_tally(table, recogniser.read(table.picture)) for table in tables), Counter()))}"


def _tally(table: MessyTable, cards: list[Detection]) -> Counter[str]:
    marked = list(table.marked(cards))
    right = [one for one, is_there in marked if is_there]
    wrong = [one for one, is_there in marked if not is_there and one.card != UNREAD]
    named, sure = {one.card for one in right}, {one.card for one in right if one.sure}
    noticed = {name for one in cards for name in (one.card, *one.alternatives)}
    return Counter(
        {
            "cards": len(table.readable),
            "read": len(table.readable & named),
            "sure": len(table.readable & sure),
            "dropped silently": len(table.readable - noticed),
            "mostly covered": len(table.glimpsed),
            "mostly covered, dropped": len(table.glimpsed - noticed),
            "wrong": len(wrong),
            "sure and wrong": sum(one.sure for one in wrong),
            "unread": sum(one.card == UNREAD for one in cards),
        }
    )
