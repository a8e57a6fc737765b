"""From what was typed or dictated to a list of plain words."""

import difflib
import re
import unicodedata

from companion.errors import BadInputError

from .cards import EMOJI_SELECTORS, SUIT_OF_SYMBOL
from .vocabulary import FILLERS, KEYWORDS, NUMBERS, PHRASES, PLURAL_RANKS, SINGULAR_RANKS, SUIT_WORDS, SYNONYMS
from .wording import RANK_NAMES, SUIT_NAMES, plural

LONGEST_CALL = 200
_SHORT_RANK = "10|[2-9tjqka]"
_MEANINGFUL = KEYWORDS | {*SINGULAR_RANKS, *PLURAL_RANKS, *SUIT_WORDS, *NUMBERS}
_KNOWN = _MEANINGFUL | FILLERS | {*SYNONYMS}
_PHRASE_PARTS = {"no", "same", "for", "steel", "wheel", "bicycle", "bike", "broadway", "dead", "mans"}


def unreadable(message: str) -> BadInputError:
    return BadInputError(message, "unreadable_call")


def plain_words(text: str) -> list[str]:
    """
    >>> plain_words("I've got a PAIR of 7's")
    ['pair', '7s']
    >>> plain_words("A-high ♠ flush")
    ['ace', 'high', 'spades', 'flush']
    """
    if len(text) > LONGEST_CALL:
        raise unreadable(f"A call is at most {LONGEST_CALL} characters.")
    text = EMOJI_SELECTORS.sub("", unicodedata.normalize("NFKC", re.sub("['’‘`´ʼ]", "", text)))
    text = _with_aces_spelled(text).casefold().replace("&", " and ").replace("+", " with ").replace("×", " x ")
    for symbol, suit in SUIT_OF_SYMBOL.items():
        text = re.sub(rf"{symbol}(?:s\b)?", f" {SUIT_NAMES[suit]}s ", text)
    text = " ".join(SYNONYMS.get(part, part) for word in re.findall(r"[^\W_]+", text) for part in _split(word))
    for pattern, meaning in PHRASES:
        text = re.sub(pattern, meaning, text)
    words = [word for word in text.split() if word not in FILLERS and word != "a"]
    for word in words:
        if word not in _MEANINGFUL:
            raise unreadable(_why_unknown(word))
    return words


def _with_aces_spelled(text: str) -> str:
    """Spell out each "a" that is an ace, so that any left over is the article."""
    short_rank = rf"(?:{_SHORT_RANK})\b"
    signs_of_an_ace = (
        r"\W*$",
        r"[♠♥♦♣♤♡♢♧❤]",
        r"\s*[,&+/]",
        rf"[-‐‑–—]\s*{short_rank}",
        r"\W+(?:and|to|through|with|kickers?|up|over|low|of|a)\b",
        r"\W+(?:high|hi)\b(?!\W+card)",
        r"\W+full\W+of\b",
        rf"(?:\W+{short_rank}){{4}}",
    )
    text = re.sub(rf"\ba\b(?={'|'.join(signs_of_an_ace)})", "ace", text, flags=re.IGNORECASE)
    text = re.sub(r"\b(?:(ace|house|pairs?) )a\b(?= (?:10|[2-9tjqk])\b(?!\W+hi))", r"\1 ace", text, flags=re.IGNORECASE)
    if not text.isupper():  # a capital in mid-sentence is no article
        text = re.sub(r"(?<=\S )A(?= (?:10|[2-9TJQK])\b)", "ace", text)
    return text


def _split(word: str) -> list[str]:
    """Part words that were run together: "2pair", "3xK", "KKK22", "Jh"."""
    if word in _KNOWN or word in _PHRASE_PARTS:
        return [word]
    if re.fullmatch(f"(?:{_SHORT_RANK}){{2,5}}", word):
        return [_spelled(rank, word.count(rank)) for rank in dict.fromkeys(re.findall(_SHORT_RANK, word))]
    if card := re.fullmatch(f"({_SHORT_RANK})([hdc])", word):
        return [_spelled(card[1], 1), SUIT_NAMES[card[2]]]
    if times := re.fullmatch(f"([1-5])x({_SHORT_RANK})s?", word):
        return [_spelled(times[2], int(times[1]))]
    glued = re.fullmatch(rf"({_SHORT_RANK}|1)([a-z]{{2,}})", word)
    if glued and glued[2] in _KNOWN | {"x"}:
        return [_spelled(glued[1], 1) if glued[1] == "a" else glued[1], glued[2]]
    return [word[0]] if re.fullmatch("[1-5]x", word) else [word]


def _spelled(short_rank: str, copies: int) -> str:
    rank = SINGULAR_RANKS[short_rank]
    return RANK_NAMES[rank] if copies == 1 else f"{copies} {plural(rank)}"


def _why_unknown(word: str) -> str:
    if word.startswith(("joker", "wild")) or word == "jk":
        return "A call does not mention wild cards: name the hand that they make."
    near = difflib.get_close_matches(word, sorted(_MEANINGFUL), n=1, cutoff=0.7)
    hint = f"Did you mean “{near[0]}”?" if near else "Try something like “pair of kings” or “straight, nine high”."
    return f"“{word[:30]}” is not part of any call. {hint}"
