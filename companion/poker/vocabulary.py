"""The words that people use for calls, and the plain words that each one means."""

from .cards import RANK_LETTERS, RANKS
from .wording import RANK_NAMES, SUIT_NAMES, plural

_NICKNAMES = {
    14: "bullet rocket",
    13: "cowboy",
    12: "lady dame",
    11: "knave hook fishhook johnny",
    10: "dime",
    9: "nein",
    8: "snowman ate",
    6: "sicks",
    5: "nickel",
    4: "sailboat fore",
    3: "trey tray crab tree",
    2: "deuce duece duce duck",
}
_SHORT = {rank: {RANK_LETTERS[rank].lower(), str(rank) if rank <= 10 else RANK_NAMES[rank]} for rank in RANKS}
SINGULAR_RANKS = {
    word: rank for rank in RANKS for word in (RANK_NAMES[rank], *_SHORT[rank], *_NICKNAMES.get(rank, "").split())
}
PLURAL_RANKS = (
    {f"{word}s": rank for word, rank in SINGULAR_RANKS.items()}
    | {plural(rank): rank for rank in RANKS}
    | {"ladies": 12, "johnnies": 11, "snowmen": 8, "6es": 6, "force": 4, "tos": 2, "toos": 2}
)
SUIT_WORDS = {name + ending: suit for suit, name in SUIT_NAMES.items() for ending in ("", "s")} | {
    "hart": "h",
    "harts": "h",
    "spayed": "s",
}
NUMBERS = {"one": 1, "1": 1} | {word: number for number in range(2, 6) for word in (RANK_NAMES[number], str(number))}

_SAME_AS = {
    "pair": "pairs pear pears pare pr prs couple double",
    "trips": "trip triple triples triplet triplets tripps set prial",
    "quads": "quad quadruple quadruples quadruplets squads",
    "quints": "quint quintuple quintuples quintuplets",
    "straight": "strait straights str8 run sequence",
    "flush": "flushes flash",
    "full": "house boat fullhouse fh",
    "straight flush": "straightflush sf",
    "royal": "royale rf",
    "royal flush": "royalflush",
    "high": "hi highest top topped",
    "high card": "highcard nothing",
    "kicker": "kickers kick",
    "with": "w plus",
    "to": "through thru until till ending",
    "from": "starting",
    "low": "lowest bottom",
    "one": "single lone won",
    "two": "too",
    "two pair": "twopair 2p toupee",
    "of a kind": "oak ofakind alike",
}
SYNONYMS = {word: meaning for meaning, words in _SAME_AS.items() for word in words.split()}

PHRASES = (
    (r"\bno pair\b", "high card"),
    (r"\bof (?:a |the same |one )?kind\b|\bof the same\b", "kind"),
    (r"^(?:to) (?=pair|kind|\w+s\b)", "two "),
    (r"^for (?=kind|\w+s\b)", "four "),
    (r"\bsteel wheel\b", "straight flush five high"),
    (r"\b(?:bicycle wheel|wheel|bicycle|bike)\b", "straight five high"),
    (r"\bbroadway\b|\broyal straight\b(?! flush)", "straight ace high"),
    (r"\bdead mans hand\b", "two pair aces and eights"),
    (r"\bup to\b", "to"),
    (r"\bstraight up\b", "straight"),
)
"""Rewritings of several words at once, tried in order after the synonyms."""

_FILLERS = """
    an the of in on at by i im ive ill we have got hold say call bid raise think there theres is are its thats
    it my least please ok okay um uh er lets go going me give another also then just pocket card cards hand suit x
"""
_KEYWORDS = "pair trips quads quints kind straight flush full royal high low from to up over and with kicker"
FILLERS, KEYWORDS = frozenset(_FILLERS.split()), frozenset(_KEYWORDS.split())
