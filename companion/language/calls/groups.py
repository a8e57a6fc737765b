"""Sorts plain words into groups of cards, keywords and suits."""

from dataclasses import dataclass, field

from companion.poker.calls import Call, Kind

from . import refusals
from .plain import COUNTS, RANK_OF, RANK_OF_PLURAL, RANK_OF_SINGULAR, SET_SIZES, SHAPES, SUIT_OF

_KIND_OF_COUNT = {3: Kind.THREE_OF_A_KIND, 4: Kind.FOUR_OF_A_KIND, 5: Kind.FIVE_OF_A_KIND}


@dataclass
class Group:
    """Some cards of one rank. The call may leave out which rank, or how many."""

    rank: int | None = None
    size: int | None = None
    plural: bool = False
    kicker: bool = False


@dataclass
class Said:
    groups: list[Group] = field(default_factory=list)
    keywords: set[str] = field(default_factory=set)
    suits: set[str] = field(default_factory=set)

    @property
    def ranks(self) -> list[int]:
        return [group.rank for group in self.groups if group.rank]


def gather(words: list[str]) -> Said:
    """
    >>> said = gather(["full", "3", "kings", "twos"])
    >>> said.keywords, [(group.size, group.rank) for group in said.groups]
    ({'full'}, [(3, 13), (None, 2)])
    """
    said, groups, words = Said(), list[Group](), list(words)
    kickers_begun, awaits_rank = False, False
    while words:
        word, following = words.pop(0), next(iter(words), "")
        if word in SUIT_OF:
            said.suits.add(SUIT_OF[word])
        elif (word, following) == ("2", "pair"):
            said.keywords.add(f"two {words.pop(0)}")
        elif size := _take_size(word, words, groups, said.keywords):
            groups.append(Group(size=size, kicker=kickers_begun and size == 1))
            awaits_rank = True
        elif word in RANK_OF:
            is_plural = word in RANK_OF_PLURAL
            flagged = following == "kicker" and not _starts_with_rank(words[1:])
            group = Group(RANK_OF[word], None, is_plural, flagged or (kickers_begun and not is_plural))
            if awaits_rank and not flagged:
                group.size = groups.pop().size
                group.kicker = group.kicker and group.size == 1
            groups.append(group)
            awaits_rank = False
        elif word in ("kind", "1"):
            raise refusals.unreadable(refusals.SaidCountAlone())
        else:
            said.keywords.add(word)
            awaits_rank = awaits_rank and (word == "high" or (word == "with" and following in RANK_OF_PLURAL))
            if any(group.rank for group in groups):
                kickers_begun |= word in ("with", "high") or (word == "kicker" and _starts_with_rank(words))
    has_shape = said.keywords & {*SHAPES, "two pair"}
    said.groups = _with_sizes_attached(groups, count_repeats=not has_shape or len(groups) > 2)
    return said


def _starts_with_rank(words: list[str]) -> bool:
    return bool(words) and words[0] in RANK_OF_SINGULAR


def _take_size(word: str, rest: list[str], groups: list[Group], keywords: set[str]) -> int | None:
    """How many cards `word` counts, if it is a count. Removes from `rest` any word that belongs to it."""
    if word in SET_SIZES:
        return SET_SIZES[word]
    following = next(iter(rest), "")
    number = COUNTS.get(word)
    if following == "pair" and number == 1:
        return SET_SIZES[rest.pop(0)]
    if following == "pair" and number == 3:
        raise refusals.impossible(refusals.SaidThreePairs())
    if following in RANK_OF_PLURAL and not number and keywords & {"full", "two pair"}:
        return None  # "full 8 as"
    if following == "kind" or (following in RANK_OF_PLURAL and word.isdigit()):
        if number is None:
            raise refusals.impossible(refusals.SaidSixOfAKind())
        if following == "kind":
            rest.pop(0)
        return number
    if not number or following not in RANK_OF_SINGULAR:
        return None
    if number == 1 or (not groups and not keywords and _counts_singular(number, rest)):
        return number
    # In "three king and two queen" the two cannot be a kicker, since kickers go highest first.
    is_second_set = len(groups) == len(rest) == 1 and bool(groups[0].size and groups[0].rank) and keywords == {"and"}
    return number if is_second_set and number < RANK_OF[following] else None


def _counts_singular(number: int, rest: list[str]) -> bool:
    """Whether a leading number counts the singular rank after it, as in "three queen", or is itself a card."""
    if SHAPES & {*rest} or {"high", "pair"} & {*rest[1:2]} or _starts_with_rank(rest[1:]):
        return False
    if number == RANK_OF[rest[0]] != 2:
        readings = [Call(kind, (number,)) for kind in (Kind.PAIR, _KIND_OF_COUNT[number])]
        raise refusals.ambiguous(refusals.SaidNumberTwice(number), readings if len(rest) == 1 else ())
    return True


def _with_sizes_attached(groups: list[Group], count_repeats: bool) -> list[Group]:
    """Join a size to the rank said before it, as in "kings, three of a kind", and count repeats, as in "K K K"."""
    joined: list[Group] = []
    for group in groups:
        before = joined[-1] if joined else Group(kicker=True)
        is_open = not before.kicker and before.rank is not None
        if is_open and group.rank is None and before.size in (None, group.size if group.size != 2 else None):
            before.size = group.size
        elif joined and before.rank is None and before.size == group.size != 2:
            joined[-1] = group  # "three of a kind, three queens" says it twice
        else:
            joined.append(group)
    return _with_repeats_counted(joined) if count_repeats else joined


def _with_repeats_counted(groups: list[Group]) -> list[Group]:
    counted: list[Group] = []
    first_of_rank: dict[int | None, Group] = {}
    for group in groups:
        is_single = not (group.size or group.plural or group.kicker)
        if is_single and (first := first_of_rank.setdefault(group.rank, group)) is not group:
            first.size = (first.size or 1) + 1
        else:
            counted.append(group)
    return counted
