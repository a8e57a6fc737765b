"""Why a call is true or false, in words."""

from collections import Counter

from .calls import Call, Kind
from .cards import Card
from .truth import Attempt, Use
from .wording import RANK_NAMES, SUIT_NAMES, counted, listed, plural, with_article


def say_stand_in(use: Use) -> str:
    """What a wild card stands for: one exact card where the suit matters, else only a rank."""
    rank, suit, _ = use.need
    return f"the {Card(rank, suit).symbol}" if suit else with_article(rank)


def say_cards_used(attempt: Attempt) -> str:
    return listed(
        [f"{use.card.symbol} (as {say_stand_in(use)})" if use.stands_in else use.card.symbol for use in attempt.used]
    )


def say_missing(call: Call, attempt: Attempt) -> str:
    """What a false call still needs. It names only what the call itself names."""
    if call.kind is Kind.FLUSH:
        return _missing_from_flush(call, attempt)
    if len(call.ranks) < call.kind.ranks_named:
        return counted(len(attempt.missing), "more card")
    if call.suit:
        return listed([f"the {Card(need.rank, call.suit).symbol}" for need in attempt.missing])
    held = {use.need.rank for use in attempt.used}
    wanted = Counter(need.rank for need in attempt.missing)
    ranks = listed([_cards_of_rank(rank, copies, rank in held) for rank, copies in wanted.items()])
    return f"{ranks} of the same suit" if call.kind is Kind.STRAIGHT_FLUSH else ranks


def _cards_of_rank(rank: int, copies: int, some_held: bool) -> str:
    if copies == 1:
        return f"another {RANK_NAMES[rank]}" if some_held else with_article(rank)
    return f"{RANK_NAMES[copies]} {'more ' if some_held else ''}{plural(rank)}"


def _missing_from_flush(call: Call, attempt: Attempt) -> str:
    suit = attempt.missing[0].suit
    assert suit is not None
    if not call.suit and all(use.stands_in for use in attempt.used):
        return f"{counted(len(attempt.missing), 'more card')} of one suit"
    if not call.ranks:
        return counted(len(attempt.missing), f"more {SUIT_NAMES[suit]}")
    top = call.ranks[0]
    lower = sum(need.rank != top for need in attempt.missing)
    parts = [f"the {Card(top, suit).symbol}"] if lower < len(attempt.missing) else []
    if lower:
        parts.append(f"{counted(lower, f'more {SUIT_NAMES[suit]}')} below the {RANK_NAMES[top]}")
    return listed(parts)
