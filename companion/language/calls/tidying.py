"""Rewrites that every language needs, between its own plain words and those that name a hand."""

from . import plain
from .vocabulary import Rewrites, Vocabulary

_ARTICLE = r"(?:an?|the)"
_NO_RANK = r"^(?!.*RANK)"
_SMALL_WORDS = r"(?:(?:cards|of|the|at|an?|all|[,_]) )*"
_FIVE = r"(?<!to )(?<!\d )\b5"

_SHORTHAND: Rewrites = (
    # "Ah" is a sigh, or the ace of hearts.
    (r"^ah$|\bah(?= (?:flush|royal|straight flush|high|top|kicker))", "ace of hearts"),
    (r"\b(with|to|the|kicker|high|and|flush(?: ,)?) ah$", r"\1 ace of hearts"),
    (r"(?:^|(?<=[,_] ))ah(?= (?:[,_]|an?\b|[2-5] (?:RANK|HAND)|SET of))", "_"),
    (r"\bah\b", "(ace of hearts|_)"),
    # "Js" is jacks, but the jack of spades in a flush that names no other suit. "As" is also a small English word.
    (r"(?<!of )(?<!\d )(?<!and )\bace 's(?= _)", "(ace 's|_)"),
    (r"^(?=.*(?:flush|royal))(?!.*SUIT)(.*?) 's", r"\1 of spades"),
    (r" 's", "+s"),
    (r"\d of a(?= _)", r"? \g<0>"),  # what follows may be a slip for "kind"
    # "A" is an ace wherever an article could not be.
    (r"\b[aA](?=$| (?:and|to|with|kicker|up|over|of|at|high(?! cards| SET)|full of|, (?:RANK|[aA]|SUIT))\b)", "ace"),
    (r"\b[aA](?= low (?:straight|to))", "(ace|a)"),
    (r"(?:(?<=of )|(?<=\d ))[aA](?= [,_])|\bA(?= [,_]| top)", "ace"),
    (r"\bA\b", "a"),
    (r"\b(?:1|an) (?=2 (?:, )?3 (?:, )?4)|(?<=3 2 )(?:1|an)\b", "ace "),
    # A number after an article, or before a pause, counts nothing.
    (r"\ban? [2-5](?= SINGULAR)|\b[2-5](?= , SINGULAR)", r"\g<0>+1"),
    (r"^(?!.*straight)(.*RANK.*?) (?:to|for)(?= _(?: [,_])*$)", r"\1"),  # "to start", "for starters"
)

_DOUBTFUL = (
    # A filler where a rank or a hand belongs may be a slip for one: "straight to the then", "fine high".
    rf"\b(?:of|to|with|and an?)(?: {_ARTICLE})? _(?=$| ,)",
    r"\b(?:of|les|at) _ (?:over|and)\b|\bles(?: _)?$|\bof an$",
    rf"{_NO_RANK}.*(?:_ high(?! cards)|high _$|\b(?:to|from)\b(?! pair| kind))",
    r"^(?:an? )?(?:_|and) of(?= RANK)",
    r"PLURAL ace of diamonds(?= (?:PLURAL|\d|an? SET))",  # "ad" for "and"
    # A number that stands before the call: "round two, three kings".
    r"^(?:[_,] |the |at )*SINGULAR(?: of)?(?: [_,])+(?= (?:\d|an?) (?:PLURAL|HAND))",
    # An end that is not said of the hand: "flush, Max", "a pair at best", "I'll go low, a pair".
    r", (?:best|big|small)$|\bat (?:best|worst)\b",
    r"\b(?:top|best|big|low|worst|small)(?: _)*(?: ,| with| an?)(?=.*HAND)(?!.*RANK)",
)

_EXTREMES: Rewrites = (
    (rf"^((?:(?:[_,]|{_ARTICLE}) )*)high (?=(?:2 )?HAND(?!.*RANK))", r"\1big "),
    (rf"{_NO_RANK}(.*)\bminimum(?= HAND)", r"\1worst"),
    (rf"{_NO_RANK}(.*)\bminimum\b", r"\1(worst|_)"),
    (r"\bminimum\b", "_"),
    (r"\b(?:top|best) kicker\b", "? (ace|king) kicker"),
    (r"\ball (?:of |the |les )*(?=PLURAL)|\ball les (?=SINGULAR)", "quads "),
)

_FIVE_CARDS: Rewrites = (
    (rf"{_FIVE} {_SMALL_WORDS}(?=suited|consecutive)", ""),
    (rf"{_FIVE} cards {_SMALL_WORDS}(?=SUIT)", "flush "),
    (rf"^(?!.*SINGULAR.*SINGULAR)(.*)\ball {_SMALL_WORDS}(?=SUIT)", r"\1flush "),
    (r"^(?!.*(?:SUIT.*SUIT|straight|royal))(.*?)\b5 (?=SUIT)", r"\1flush "),
    (r"\b5 cards\b(?! kind)", "_"),
    (r"\d+ (?:cards(?! kind| PLURAL| of PLURAL)|consecutive)", r"? \g<0>"),
    (r"\bsuited\b", "flush"),
    (r"\bconsecutive\b", "straight"),
)

_CARD_SUITS: Rewrites = (
    # A suit straight after a rank belongs to that card, though "four hearts" alone counts hearts.
    (r"(?!\d)(SINGULAR) (?=SUIT)", r"\1 of "),
    (r"(\d) (?=SUIT.*SUIT)", r"\1 of "),
    (r"(of SUIT(?: ,| and)? \d+) (?=SUIT)", r"\1 of "),
    (r"(?<!\w)(?:[_,]|cards|all) (?=SUIT)", "at "),
)

_BEFORE: Rewrites = (
    *_SHORTHAND,
    *((pattern, r"\g<0> ? ") for pattern in _DOUBTFUL),
    *_EXTREMES,
    *_FIVE_CARDS,
    *_CARD_SUITS,
    (r"\b(?:_|cards|all)\b", ""),
)
_AFTER: Rewrites = (
    (r"(SINGULAR) of (SUIT)", r"\1+1 card \2"),
    (rf",|\b(?:{_ARTICLE}|of|at)\b", ""),
)


def tidy(text: str, vocabulary: Vocabulary) -> list[list[str]]:
    """Each reading of some plain text that holds no change of mind, with only the words that name the hand.

    >>> from .vocabulary import vocabulary_of
    >>> tidy("_ 5 spades to the a", vocabulary_of("en"))
    [['flush', 'spades', 'to', 'ace']]
    """
    return [reading.split() for reading in plain.rewrite(text, (*_BEFORE, *vocabulary.rewrites, *_AFTER))]
