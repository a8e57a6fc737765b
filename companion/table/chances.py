"""How likely a Liar's bid was, in words."""

import random
from functools import lru_cache

from companion.games.records import Json
from companion.poker.calls import Call, Kind
from companion.poker.cards import DECK
from companion.poker.odds import exact_chance, is_fully_named
from companion.poker.truth import Pool
from companion.poker.wording import counted, say_call

TRIAL_DEALS = 2000


def last_bids_chance(view: Json) -> Json:
    verdict = view["last_verdict"]
    if view["game"] != "liars" or not verdict or not verdict["call"]:
        return {"chance": None, "text": None}
    named, cards = verdict["call"], verdict["dealt"]
    bid = Call(Kind(named["kind"]), tuple(named["ranks"]), named["suit"])
    is_exact = is_fully_named(bid)
    chance = _chance(bid, cards, view["rules"]["twos_wild"], is_exact)
    text = f"With {counted(cards, 'card')} out, “{say_call(bid)}” is {_how_often(chance, is_exact)}."
    return {"chance": chance, "text": text}


@lru_cache(maxsize=16)
def _chance(bid: Call, cards: int, twos_wild: bool, is_exact: bool) -> float:
    return float(exact_chance(bid, cards, twos_wild)) if is_exact else sampled_chance(bid, cards, twos_wild)


def sampled_chance(bid: Call, cards: int, twos_wild: bool) -> float:
    """For a bid that leaves something unnamed. It is seeded, so every phone shows the same figure."""
    dealer = random.Random(0)
    return sum(Pool(dealer.sample(DECK, cards), twos_wild).holds(bid) for _ in range(TRIAL_DEALS)) / TRIAL_DEALS


def _how_often(chance: float, is_exact: bool) -> str:
    if is_exact and chance in (0, 1):
        return "always there" if chance else "never there"
    share = (
        "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{'' if is_exact else 'about '}{chance:.0%}"
    )
    return f"there {share} of the time"
