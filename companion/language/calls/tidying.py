"""Rewrites that every language needs, between its own plain words and those that name a hand."""

from . import plain
from .vocabulary import Rewrites, Vocabulary

_SMALL = r"(?:(?:cards|of|the|at|an?|all|[,_]) )*"
_NO_RANK_BEFORE = r"(?<!to )(?<!\d )"

_BEFORE: Rewrites = (
    # "Ah" is a sigh, or the ace of hearts.
    (r"^ah$|\bah(?= (?:flush|royal|straight flush|high|kicker))", "ace of hearts"),
    (r"\b(with|to|the|kicker|high|and|flush(?: ,)?) ah$", r"\1 ace of hearts"),
    (r"(?:^|(?<=[,_] ))ah(?= (?:[,_]|an?\b|[2-5] (?:RANK|HAND)|SET of|no|cancel|rather))|\bah(?= (?:no|cancel))", "_"),
    (r"\bah\b", "(ace of hearts|_)"),
    # "Js" is jacks, but the jack of spades in a flush that names no other suit. "As" is also a small English word.
    (r"(?<!of )(?<!\d )(?<!and )\bace 's(?= _)", "(ace 's|_)"),
    (r"^(?=.*(?:flush|royal))(?!.*SUIT)(.*?) 's", r"\1 of spades"),
    (r" 's", "+s"),
    # "A" is an ace wherever an article could not be.
    (r"\b[aA]\b(?=$| (?:and|to|with|kicker|up|over|of|at|high(?! cards)|full of|, (?:RANK|[aA]\b|SUIT)))", "ace"),
    (r"\b[aA](?= low (?:straight|to))", "(ace|a)"),
    (r"(?:(?<=of )|(?<=\d ))[aA](?= [,_])|\bA(?= [,_])", "ace"),
    (r"\b(ace|full|pair) a(?= SINGULAR(?! high))", r"\1 ace"),
    (r"\bA\b", "a"),
    # A number after an article, or before a pause, counts nothing.
    (r"\ban? [2-5](?= SINGULAR)|\b[2-5](?= , SINGULAR)", r"\g<0>+1"),
    (r"\b(?:1|an) (?=2 (?:, )?3 (?:, )?4)|(?<=3 2 )(?:1|an)\b", "ace "),
    # A filler where a rank belongs may be a slip for one: "straight to the then".
    (r"\b(?:of|to|with|and an?)(?: the| an?)? _$|_ high (?=straight)", r"\g<0> ? "),
    # Five cards, and what they have in common.
    (rf"{_NO_RANK_BEFORE}\b5 {_SMALL}(?=suited|consecutive)", ""),
    (rf"{_NO_RANK_BEFORE}\b5 cards {_SMALL}(?=SUIT)|\ball {_SMALL}(?=SUIT)", "flush "),
    (r"^(?!.*(?:SUIT.*SUIT|straight|royal))(.*?)\b5 (?=SUIT)", r"\1flush "),
    (r"\b5 cards\b(?! kind)", "_"),
    (r"\d+ (?:cards(?! kind| PLURAL| of PLURAL)|consecutive)", r"? \g<0>"),
    (r"\bsuited\b", "flush"),
    (r"\bconsecutive\b", "straight"),
    # A suit straight after a rank belongs to that card, but "four hearts" counts hearts.
    (r"(?!\d)(SINGULAR) (?=SUIT)", r"\1 of "),
    (r"(\d) (?=SUIT.*SUIT)", r"\1 of "),
    (r"(of SUIT(?: ,| and)? \d+) (?=SUIT)", r"\1 of "),
    (r"(?<![\w])(?:[_,]|cards|all) (?=SUIT)", "at "),
    (r"(?<!\w)(?:_|cards|all)(?!\w)", ""),
)
_AFTER: Rewrites = (
    (r"(SINGULAR) of (SUIT)", r"\1+1 card \2"),
    (r"\b(?:top|best) kicker\b", "? (ace|king) kicker"),
    (r"(?<!\w)(?:,|an?|the|of|at)(?!\w)", ""),
)


def tidy(text: str, vocabulary: Vocabulary) -> list[list[str]]:
    """Each reading of some plain text that holds no change of mind, with only the words that name the hand."""
    rewrites = (*_BEFORE, *vocabulary.rewrites, *_AFTER)
    return [reading.split() for reading in plain.rewrite(text, rewrites)]
