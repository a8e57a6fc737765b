"""Words that belong to no call. A slip with one sensible reading is put right, and the rest are refused."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice, product

from companion.errors import BadInputError
from companion.facts import Fact
from companion.poker.calls import Call

from . import plain, refusals
from .refusals import every_reading
from .slips import nearest, respellings
from .translating import Piece, languages_in, translate
from .vocabulary import Vocabulary, vocabulary_of
from .words import Word, split_words

MOST_SLIPS = 2
MOST_RESPELLINGS = 24
_JOINING_WORDS = {"of", "and", "with", "to", "the", "les", "a", "an", "at", "over", "high", "kicker", "up", "full"}

Read = Callable[[Sequence[Word]], Call]


def is_strange(piece: Piece) -> bool:
    return piece.meaning in (None, "not", "joker")


def read_despite_strange_words(words: Sequence[Word], language: str, read: Read) -> Call:
    """`read` the words, with any slips put right. Failing that, refuse, and offer what they may mean."""
    pieces = list(translate(words, vocabulary_of(language)))
    strange = [piece for piece in pieces if is_strange(piece)]
    if not strange:
        return read(words)
    languages = languages_in(words, language)
    fact = _about(strange[0], languages)
    if any(piece.meaning for piece in strange):
        # What follows "not" or "better than" may be the very thing that is not called.
        raise refusals.unreadable(fact, every_reading(read, [_words_of(pieces[: pieces.index(strange[0])])]))
    unmended = every_reading(read, [_words_of([piece for piece in pieces if not is_strange(piece)])])
    for attempts in _attempts(pieces, languages) if len(strange) <= MOST_SLIPS else ():
        if readings := every_reading(read, attempts):
            try:
                call = refusals.only_reading(read, attempts)
            except BadInputError:
                raise refusals.unreadable(fact, readings) from None
            if unmended and call != unmended[0] and _may_be_other_talk(pieces, attempts, call, unmended[0]):
                raise refusals.unreadable(fact, [call, *unmended])
            return call
    raise refusals.unreadable(fact, unmended)


def _about(piece: Piece, languages: Sequence[Vocabulary]) -> Fact:
    if piece.meaning == "joker":
        return refusals.SaidWildCard()
    word = " ".join(word.written for word in piece.words).lower()[:30]
    near = None if piece.meaning else nearest(piece.words[0].folded, languages)
    return refusals.SaidNearWord(word, near) if near else refusals.SaidUnknownWord(word)


def _words_of(pieces: Sequence[Piece]) -> list[Word]:
    words = [word for piece in pieces for word in piece.words]
    return words[:-1] if words and words[-1].folded == plain.PAUSE else words


def _attempts(pieces: Sequence[Piece], languages: Sequence[Vocabulary]) -> Iterator[list[list[Word]]]:
    """The words with every slip put right in every way, first with the likeliest respellings and then with more."""
    tiers = {
        at: list(respellings(piece.words[0].folded, languages)) for at, piece in enumerate(pieces) if not piece.meaning
    }
    options: list[list[Sequence[Word]]] = [[piece.words] if piece.meaning else [] for piece in pieces]
    for respelled in zip(*tiers.values(), strict=False):
        for at, spellings in zip(tiers, respelled, strict=True):
            options[at] += map(split_words, spellings)
        ways = list(islice(product(*options), MOST_RESPELLINGS + 1))
        if any(respelled) and len(ways) <= MOST_RESPELLINGS:
            yield [[word for words in way for word in words] for way in ways]


def _may_be_other_talk(pieces: Sequence[Piece], attempts: list[list[Word]], call: Call, without: Call) -> bool:
    """Whether a word that was taken for a slip may as well be a name or a remark, after the whole call `without`."""
    meanings = [plain.PAUSE, *(piece.meaning for piece in pieces), plain.PAUSE]
    fills_a_gap = call.kind is without.kind and len(without.ranks) < without.kind.ranks_named
    for at, piece in enumerate(pieces):
        before, after = meanings[at], meanings[at + 2]
        if piece.meaning or (before in plain.COUNTS and len(without.ranks) == 1 == without.kind.value + 1):
            continue
        typed = piece.words[0].folded
        is_joined = bool({before, after} & _JOINING_WORDS)
        # Short words that rhyme with a call's are common: "moi", "fair", "tree".
        only_rhymes = len(typed) < 5 and not any(
            word.folded[0] == typed[0] or word.folded[1:2] == typed[0]
            for words in attempts
            for word in words[at : at + 1]
        )
        adds_a_rank = len(call.ranks) > len(without.ranks) and not fills_a_gap
        stands_apart = before in (plain.PAUSE, plain.FILLER) and after in (plain.PAUSE, plain.FILLER)
        if only_rhymes and not (is_joined and fills_a_gap):
            return True
        if not is_joined and not fills_a_gap and (adds_a_rank or stands_apart):
            return True
    return False
