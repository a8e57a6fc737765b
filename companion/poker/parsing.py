"""Reading a call as people say, type or dictate it."""

from dataclasses import dataclass, field
from itertools import pairwise

from companion.errors import BadInputError

from .calls import GROUP_SIZES, HAND_SIZE, Call, Kind, check_possible, straight_ranks
from .cards import ACE, FIVE, RANKS
from .tokens import plain_words, unreadable
from .vocabulary import NUMBERS, PLURAL_RANKS, SINGULAR_RANKS, SUIT_WORDS
from .wording import plural

_SET_WORDS = {"pair": 2, "trips": 3, "quads": 4, "quints": 5}
_SHAPE_WORDS = {"straight", "flush", "royal", "full", "up", "two pair"}
_KIND_OF_SIZES = {sizes: kind for kind, sizes in GROUP_SIZES.items()}


@dataclass
class _Group:
    """Some cards of one rank. The call may leave out which rank, or how many."""

    rank: int | None = None
    size: int | None = None
    plural: bool = False
    kicker: bool = False


@dataclass
class _Said:
    groups: list[_Group] = field(default_factory=list)
    keywords: set[str] = field(default_factory=set)
    suits: set[str] = field(default_factory=set)


def parse_call(text: str) -> Call:
    """The call that `text` names. Raises `BadInputError` if it is unreadable, ambiguous or impossible.

    >>> [parse_call(text).kind.name for text in ("2 pair", "two 2s", "4 aces")]
    ['TWO_PAIR', 'PAIR', 'FOUR_OF_A_KIND']
    >>> parse_call("Jack-high flush in ♠")
    Call(kind=<Kind.FLUSH: 5>, ranks=(11,), suit='s')
    """
    said = _gather(plain_words(text))
    if len(said.suits) > 1:
        raise _impossible("Only a flush or a straight flush names a suit, and then only one.")
    if said.keywords & {"straight", "flush", "royal"} or _is_unnamed_straight(said):
        kind, ranks = _straight_or_flush(said)
    else:
        kind, ranks = _sets_of_ranks(said)
    call = Call(kind, ranks, next(iter(said.suits), None))
    check_possible(call)
    return call


def _impossible(message: str) -> BadInputError:
    return BadInputError(message, "impossible_call")


def _ambiguous(message: str) -> BadInputError:
    return BadInputError(message, "ambiguous_call")


def _gather(words: list[str]) -> _Said:
    """Sort the words into groups of cards, keywords and suits."""
    said, groups = _Said(), list[_Group]()
    kickers_begun, waiting = False, False
    while words:
        word, following = words.pop(0), next(iter(words), "")
        if word in SUIT_WORDS:
            said.suits.add(SUIT_WORDS[word])
        elif following == "pair" and NUMBERS.get(word) == 2:
            said.keywords.add(f"two {words.pop(0)}")
        elif size := _take_size(word, words, is_first=not groups and not said.keywords):
            groups.append(_Group(size=size, kicker=kickers_begun and size == 1))
            waiting = True
        elif word in SINGULAR_RANKS or word in PLURAL_RANKS:
            is_plural = word in PLURAL_RANKS
            flagged = following == "kicker" and not _starts_with_rank(words[1:])
            kicker = flagged or (kickers_begun and not is_plural)
            group = _Group(PLURAL_RANKS[word] if is_plural else SINGULAR_RANKS[word], None, is_plural, kicker)
            if waiting and not flagged:
                group.size = groups.pop().size
                group.kicker = kicker and group.size == 1
            groups.append(group)
            waiting = False
        elif word in ("kind", "one", "1"):
            raise unreadable("Say how many of which rank, like “three of a kind” or “three queens”.")
        else:
            said.keywords.add(word)
            waiting = waiting and (word == "high" or (word == "with" and following in PLURAL_RANKS))
            if any(group.rank for group in groups):
                kickers_begun |= word in ("with", "high") or (word == "kicker" and _starts_with_rank(words))
    said.groups = _with_sizes_attached(groups, count_repeats=not said.keywords & _SHAPE_WORDS or len(groups) > 2)
    return said


def _starts_with_rank(words: list[str]) -> bool:
    return bool(words) and words[0] in SINGULAR_RANKS


def _take_size(word: str, rest: list[str], is_first: bool) -> int | None:
    """How many cards `word` counts, if it is a count. Removes from `rest` any word that belongs to it."""
    if word in _SET_WORDS:
        return _SET_WORDS[word]
    following = next(iter(rest), "")
    number = NUMBERS.get(word)
    if following == "pair" and number == 1:
        return _SET_WORDS[rest.pop(0)]
    if following == "pair" and number == 3:
        raise _impossible("There is no hand of three pairs. For three of a kind, say “three of a kind”.")
    if following == "kind" or (following in PLURAL_RANKS and word in SINGULAR_RANKS | NUMBERS and _is_numeral(word)):
        if number is None:
            raise _impossible("A hand holds at most five of a kind.")
        if following == "kind":
            rest.pop(0)
        return number
    if number and following in SINGULAR_RANKS and (number == 1 or (is_first and _counts_singular(number, rest))):
        return number
    return None


def _is_numeral(word: str) -> bool:
    return word in NUMBERS or word.isdigit() or word in ("six", "seven", "eight", "nine", "ten")


def _counts_singular(number: int, rest: list[str]) -> bool:
    """Whether a leading number counts the singular rank after it, as in "three queen", or is itself a card."""
    if _SHAPE_WORDS & {*rest} or {"high", "pair"} & {*rest[1:2]} or (len(rest) > 1 and rest[1] in SINGULAR_RANKS):
        return False
    if number == SINGULAR_RANKS[rest[0]] != 2:
        raise _ambiguous(f"Say “pair of {plural(number)}” or “{number} {plural(number)}”.")
    return True


def _with_sizes_attached(groups: list[_Group], count_repeats: bool) -> list[_Group]:
    """Join a size to the rank said before it, as in "kings, three of a kind", and count repeats, as in "K K K"."""
    joined: list[_Group] = []
    repeating = False
    for group in groups:
        before = joined[-1] if joined else _Group(kicker=True)
        is_open = not before.kicker and before.rank is not None
        is_bare = not (group.size or group.plural or group.kicker)
        if is_open and group.rank is None and before.size in (None, group.size if group.size != 2 else None):
            before.size = group.size
        elif joined and before.rank is None and before.size == group.size != 2:
            joined[-1] = group  # "three of a kind, three queens" says it twice
        elif is_open and repeating and is_bare and group.rank == before.rank:
            before.size = (before.size or 1) + 1
        else:
            joined.append(group)
            repeating = is_bare and count_repeats
    return joined


def _is_unnamed_straight(said: _Said) -> bool:
    """Whether this is "nine to king", or five ranks in a row, with no word for the kind."""
    if any(group.size or group.kicker for group in said.groups) or said.keywords - {"from", "to", "and"}:
        return False
    ranks = {group.rank for group in said.groups}
    is_run = len(said.groups) == HAND_SIZE and any(ranks == {*straight_ranks(top)} for top in RANKS if top >= FIVE)
    return is_run or ("to" in said.keywords and len(said.groups) == 2)


def _straight_or_flush(said: _Said) -> tuple[Kind, tuple[int, ...]]:
    words = said.keywords
    if words & {"full", "up", "two pair"} or any((group.size or 1) > 1 for group in said.groups):
        raise _ambiguous("That names two kinds of hand. Call one of them.")
    if "kicker" in words or (len(said.groups) > 1 and said.groups[-1].kicker):
        raise _impossible("A straight or a flush is five cards already, so it takes no kicker.")
    ranks = [group.rank for group in said.groups if group.rank]
    if "royal" in words:
        if ranks and _top_of_straight(ranks, said) != ACE:
            raise _impossible("A royal flush is ace high. For a lower one, say “straight flush”.")
        return Kind.STRAIGHT_FLUSH, (ACE,)
    if "flush" in words and "straight" not in words:
        if len(ranks) > 1 or words & {"low", "from"}:
            raise _impossible("A flush is called by its top card alone, like “spade flush, jack high”.")
        return Kind.FLUSH, tuple(ranks)
    if said.suits and "flush" not in words:
        raise _ambiguous("A straight has no suit. If it is all of one suit, say “straight flush”.")
    kind = Kind.STRAIGHT_FLUSH if "flush" in words else Kind.STRAIGHT
    return kind, (_top_of_straight(ranks, said),) if ranks else ()


def _top_of_straight(ranks: list[int], said: _Said) -> int:
    from_the_bottom = bool(said.keywords & {"low", "from"}) and not said.keywords & {"high", "to"}
    if len({*ranks}) == 1 and not from_the_bottom:
        return ranks[0]
    for top in (rank for rank in RANKS if rank >= FIVE):
        run = straight_ranks(top)
        if {*ranks} in ({*run}, {run[0], run[-1]}, {run[-1]}):
            return top
    raise _impossible("A straight is five ranks in a row, and does not wrap round the ace.")


def _sets_of_ranks(said: _Said) -> tuple[Kind, tuple[int, ...]]:
    """High card up to five of a kind: the kinds made of sets of equal ranks."""
    words, groups = said.keywords, said.groups
    if words & {"to", "from", "low"}:
        raise unreadable("For a run of cards, say “straight” and its top card.")
    named = {Kind.FULL_HOUSE} if "full" in words else set()
    named |= {Kind.TWO_PAIR} if words & {"two pair", "up"} else set()
    if len(named) > 1:
        raise _ambiguous("That names two kinds of hand. Call one of them.")
    if not groups and not named:
        if "high" not in words:
            raise unreadable("Name a hand, like “pair of kings” or “straight, nine high”.")
        return Kind.HIGH_CARD, ()
    kind = named.pop() if named else _kind_of(said)
    if words == {"two pair", "with"} and len(groups) == 1 and not groups[0].plural:
        raise _ambiguous("Name both pairs before adding a kicker.")
    if "up" in words and not groups:
        raise unreadable("Say which pair is up, like “kings up”.")
    return kind, _ranks_in_order(kind, groups, higher_first="up" in words)


def _kind_of(said: _Said) -> Kind:
    """The kind that the sizes of the groups spell out."""
    groups = said.groups
    # Dictation writes "king's high", so one plural before "high" is no pair.
    is_uncounted = not any(group.size for group in groups) and sum(group.plural for group in groups) < 2
    if "high" in said.keywords and is_uncounted and (len(groups) == 1 or not groups[0].plural or groups[1].kicker):
        return Kind.HIGH_CARD
    if "over" in said.keywords and not all(group.size for group in groups[:1]):
        raise _ambiguous("“Over” could mean two pair or a full house. Say “kings and fours” or “kings full of fours”.")
    sizes = [group.size or (2 if group.plural and not group.kicker else 1) for group in groups]
    kind = _KIND_OF_SIZES.get(tuple(sorted((size for size in sizes if size > 1), reverse=True)) or (1,))
    if kind is None:
        raise _impossible("That is more than five cards.")
    return kind


def _ranks_in_order(kind: Kind, groups: list[_Group], higher_first: bool) -> tuple[int, ...]:
    sizes = GROUP_SIZES[kind]
    free = [group for group in groups if not group.kicker]
    if kind is Kind.HIGH_CARD:
        free.sort(key=lambda group: -(group.rank or 0))
    else:  # counted groups take their own places first, and the rest follow in the order said
        free.sort(key=lambda group: (group.size is None, kind is Kind.TWO_PAIR and not group.plural))
    places: list[_Group | None] = [None] * len(sizes)
    for group in free:
        fits = [place for place, size in enumerate(sizes) if places[place] is None and group.size in (None, size)]
        if fits:
            places[fits[0]] = group
    extra = [group for group in groups if not any(group is placed for placed in places)]
    if any((group.size or 1) > 1 or (group.plural and not group.kicker) or not group.rank for group in extra):
        raise _impossible("That is more than one hand of five cards.")
    ranks = [placed.rank if placed else None for placed in places]
    if any(first is None and second for first, second in pairwise(ranks)):
        raise _ambiguous(f"Name the {'three' if kind is Kind.FULL_HOUSE else 'higher pair'} first.")
    named = [rank for rank in ranks if rank]
    if extra and len(named) < len(sizes) and kind.most_kickers:
        raise _ambiguous(f"Name the {'rank' if len(sizes) == 1 else 'second pair'} before adding a kicker.")
    if extra and len(named) < len(sizes):
        raise _impossible(f"A {kind.words} is five cards already, so it takes no kicker.")
    if kind is Kind.TWO_PAIR:
        if higher_first and named != sorted(named, reverse=True):
            raise _impossible("The pair that is up must be the higher one.")
        named.sort(reverse=True)
    return (*named, *sorted((group.rank for group in extra if group.rank), reverse=True))
