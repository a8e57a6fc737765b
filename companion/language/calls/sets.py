"""High card up to five of a kind: the hands that are made of sets of equal ranks."""

from itertools import pairwise

from companion.poker.calls import GROUP_SIZES, Call, Kind

from . import refusals
from .groups import Group, Said
from .refusals import ambiguous, impossible, unreadable

_KIND_OF_SIZES = {sizes: kind for kind, sizes in GROUP_SIZES.items()}


def read_sets(said: Said) -> Call:
    words, groups = said.keywords, said.groups
    if words & {"to", "from", "low"}:
        raise unreadable(refusals.SaidRunWithoutStraight())
    named = {Kind.FULL_HOUSE} if "full" in words else set()
    named |= {Kind.TWO_PAIR} if words & {"two pair", "up"} else set()
    if len(named) > 1:
        raise ambiguous(refusals.SaidTwoKinds())
    if not groups and not named:
        if "high" not in words:
            raise unreadable(refusals.SaidNoHand())
        return Call(Kind.HIGH_CARD)
    kind = named.pop() if named else _kind_of(said)
    if words == {"two pair", "with"} and len(groups) == 1 and not groups[0].plural:
        raise ambiguous(refusals.SaidKickerBeforePairs())
    if "up" in words and not groups:
        raise unreadable(refusals.SaidUpAlone())
    return Call(kind, _ranks_in_order(kind, groups, higher_first="up" in words))


def _kind_of(said: Said) -> Kind:
    """The kind that the sizes of the groups spell out."""
    groups = said.groups
    # Dictation writes "king's high", so one plural before "high" is no pair.
    is_uncounted = not any(group.size for group in groups) and sum(group.plural for group in groups) < 2
    if "high" in said.keywords and is_uncounted and (len(groups) == 1 or not groups[0].plural or groups[1].kicker):
        return Kind.HIGH_CARD
    if "over" in said.keywords and not groups[0].size:
        raise ambiguous(refusals.SaidOver())
    sizes = [group.size or (2 if group.plural and not group.kicker else 1) for group in groups]
    kind = _KIND_OF_SIZES.get(tuple(sorted((size for size in sizes if size > 1), reverse=True)) or (1,))
    if kind is None:
        raise impossible(refusals.SaidSixCards())
    return kind


def _ranks_in_order(kind: Kind, groups: list[Group], higher_first: bool) -> tuple[int, ...]:
    places = _placed(kind, groups)
    extra = [group for group in groups if not any(group is placed for placed in places)]
    if any((group.size or 1) > 1 or (group.plural and not group.kicker) or not group.rank for group in extra):
        raise impossible(refusals.SaidTwoHands())
    ranks = [placed.rank if placed else None for placed in places]
    if any(first is None and second for first, second in pairwise(ranks)):
        raise ambiguous(refusals.SaidLesserSetFirst(kind))
    named = [rank for rank in ranks if rank]
    if extra and len(named) < len(places):
        if kind.most_kickers:
            raise ambiguous(refusals.SaidKickerBeforeRank(kind))
        raise impossible(refusals.SaidKickerAfterFive(kind))
    if kind is Kind.TWO_PAIR:
        if higher_first and named != sorted(named, reverse=True):
            raise impossible(refusals.SaidLowerPairUp())
        named.sort(reverse=True)
    return (*named, *sorted((group.rank for group in extra if group.rank), reverse=True))


def _placed(kind: Kind, groups: list[Group]) -> list[Group | None]:
    """The group that fills each of the kind's sets."""
    sizes = GROUP_SIZES[kind]
    free = [group for group in groups if not group.kicker]
    if kind is Kind.HIGH_CARD:
        free.sort(key=lambda group: -(group.rank or 0))
    else:  # counted groups take their own places first, and the rest follow in the order said
        free.sort(key=lambda group: (group.size is None, kind is Kind.TWO_PAIR and not group.plural))
    places: list[Group | None] = [None] * len(sizes)
    for group in free:
        fits = [place for place, size in enumerate(sizes) if places[place] is None and group.size in (None, size)]
        if fits:
            places[fits[0]] = group
    return places
