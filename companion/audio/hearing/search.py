"""Finding the phrases that a sound may hold, with whatever is said before and after them.

The model writes a free transcript, a token at a time. In the same passes a beam walks a tree of phrases, setting out
from each word of that transcript. A phrase is judged by how likely the model finds it, and by the words around it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from companion.audio.recordings import RATE, Sound

from .evidence import WEIGHTS, Evidence
from .phrases import Meaning, Phrase, evidence_of
from .small_talk import evidence_around, plain_words, small_talk
from .tokeniser import Tokeniser, Tokens
from .whisper import Floats, Whisper

BEAM_WIDTH, BEAM_DEPTH = 12, 12.0
"""At most this many walks go on, none of them further than this behind the best."""
HOPELESS = -13.0
"""A walk that scores less could not beat "no call", however much it went on to name. In talk, most end here."""
FINALISTS = 12
TOKENS_A_SECOND = 6
MOST_SURPRISE_TO_BEGIN, MOST_SURPRISE_TO_GO_ON, MOST_SURPRISE_AT_A_PAUSE = 2.5, 4.5, 1.5


@dataclass(slots=True)
class PhraseTree:
    """Phrases by their tokens, sharing their beginnings."""

    branches: dict[int, "PhraseTree"] = field(default_factory=dict)
    phrase: Phrase | None = None

    @classmethod
    def of(cls, phrases: Iterable[Phrase], tokeniser: Tokeniser) -> "PhraseTree":
        root = cls()
        for phrase in phrases:
            node = root
            for token in tokeniser.tokens(f" {phrase.text}"):
                node = node.branches.get(token) or node.branches.setdefault(token, cls())
            node.phrase = node.phrase or phrase
        return root


@dataclass(frozen=True)
class Reading:
    """One account of all that was said."""

    phrase: Phrase | None
    evidence: Evidence
    lead_in: Tokens = ()
    ending: Tokens = ()
    chance_of_a_rhyme: float = 0.0
    """The chance that a word after its first was not the table's at all, like the "kids" of "three kids"."""

    @property
    def meaning(self) -> Meaning | None:
        return self.phrase.meaning if self.phrase else None


@dataclass(frozen=True)
class _Walk:
    lead_in: Tokens
    head_start: float
    """The score of the lead-in."""
    node: PhraseTree
    tokens: Tokens = ()
    surprise: float = 0.0
    """At the tokens, and at a lead-in that was not taken from the transcript."""
    on_course: float = 1.0
    """The chance that the speaker has kept to the tree so far. The first token is left out: other talk may hide it."""

    @property
    def line(self) -> Tokens:
        return self.lead_in + self.tokens

    @property
    def promise(self) -> float:
        return self.head_start + WEIGHTS.surprise * self.surprise


class Search:
    """The search through one sound."""

    def __init__(self, model: Whisper, sound: Sound) -> None:
        self._tokeniser = model.tokeniser
        self._heard = model.listen(sound)
        self._most_tokens = 3 + TOKENS_A_SECOND * len(sound) // RATE
        (self._comma,) = model.tokeniser.tokens(",")
        self._transcript: Tokens = ()
        self._finished: list[_Walk] = []

    @property
    def transcript(self) -> str:
        return self._tokeniser.text(self._transcript)

    def read(self, trees: Sequence[PhraseTree], lead_ins: Sequence[Tokens]) -> list[Reading]:
        """The best readings with a phrase, after one of `lead_ins` or any part of the transcript not yet written."""
        self._heard.study(lead_ins)
        beam = [walk for lead_in in lead_ins for walk in self._set_out(lead_in, trees, self._heard.surprise(lead_in))]
        finished: list[_Walk] = []
        while beam or not self._is_transcribed:
            so_far = self._transcript
            self._heard.study([*(walk.line for walk in beam), so_far[: -1 if self._is_transcribed else None]])
            if not self._is_transcribed:
                self._transcribe_a_token()
                if so_far not in lead_ins and self._starts_a_word(self._transcript[-1]):
                    beam += self._set_out(so_far, trees)
            finished += [walk for walk in beam if walk.node.phrase]
            beam = sorted((step for walk in beam for step in self._steps(walk)), key=lambda walk: -walk.promise)
            beam = [walk for walk in beam[:BEAM_WIDTH] if walk.promise > beam[0].promise - BEAM_DEPTH]
            beam = beam if beam and beam[0].promise > self._best_whole(finished) - BEAM_DEPTH else []
        self._finished = finished
        return list(self._finish(finished))

    def openings(self, least_score: float) -> dict[Phrase, Tokens]:
        """The phrases of the last `read` and their lead-ins, best first, judged with no regard to what follows them."""
        walks = sorted((walk for walk in self._finished if walk.promise > least_score), key=lambda walk: -walk.promise)
        openings: dict[Phrase, Tokens] = {}
        for walk in walks:
            assert walk.node.phrase
            openings.setdefault(walk.node.phrase, walk.lead_in)
        return openings

    def may_begin(self, lead_in: Tokens) -> bool:
        return self._heard.surprise(lead_in[:1]) < MOST_SURPRISE_TO_BEGIN

    def may_go_on(self, phrase: Phrase, lead_in: Tokens, longer: Iterable[Phrase]) -> bool:
        """Whether the next word of any of these longer phrases may follow, or the transcript goes on."""
        rests = {one.text.removeprefix(phrase.text) for one in longer}
        after = " ".join(plain_words(self.transcript)).partition(" ".join(plain_words(phrase.text)) + " ")[2]
        goes_on = not small_talk().issuperset(after.split())
        chances = self._heard.after(lead_in + self._tokeniser.tokens(f" {phrase.text}"))
        return any(goes_on or chances[self._tokeniser.tokens(rest)[0]] > -MOST_SURPRISE_TO_GO_ON for rest in rests)

    @property
    def _is_transcribed(self) -> bool:
        return self._transcript[-1:] == (self._tokeniser.end,)

    def _transcribe_a_token(self) -> None:
        is_full = len(self._transcript) >= self._most_tokens
        self._transcript += (self._tokeniser.end if is_full else self._heard.likeliest_after(self._transcript),)

    def _starts_a_word(self, token: int) -> bool:
        return self._tokeniser.text([token]).startswith(" ")

    def _around(self, lead_in: Tokens, phrase: str = "", ending: Tokens = ()) -> Evidence:
        return evidence_around(self._tokeniser.text(lead_in), phrase, self._tokeniser.text(ending))

    def _set_out(self, lead_in: Tokens, trees: Sequence[PhraseTree], surprise: float = 0) -> list[_Walk]:
        return [_Walk(lead_in, self._around(lead_in).score, tree, (), surprise) for tree in trees]

    def _steps(self, walk: _Walk) -> Iterator[_Walk]:
        chances = self._heard.after(walk.line)
        ways = list(walk.node.branches.items())
        if ways and walk.tokens and chances[self._comma] > -MOST_SURPRISE_AT_A_PAUSE:
            ways.append((self._comma, PhraseTree(walk.node.branches)))  # a pause inside the phrase
        on_course = walk.on_course
        if walk.tokens:
            on_course *= sum(math.exp(chances[token]) for token in (*walk.node.branches, self._comma))
        for token, node in ways:
            surprise = walk.surprise - float(chances[token])
            if walk.head_start + WEIGHTS.surprise * surprise > HOPELESS:
                yield _Walk(walk.lead_in, walk.head_start, node, (*walk.tokens, token), surprise, on_course)

    def _best_whole(self, finished: list[_Walk]) -> float:
        """The promise of the best phrase that ends the line. One that does not may yet be corrected."""
        ends = ((walk.promise, self._heard.after(walk.line)[self._tokeniser.end]) for walk in finished)
        return max((promise - WEIGHTS.surprise * float(end) for promise, end in ends), default=-math.inf)

    def _finish(self, walks: list[_Walk]) -> Iterator[Reading]:
        """Score each whole line, by joining it to the ending of the transcript that follows best."""
        heard, transcript = self._heard, self._transcript
        places = [place for place, token in enumerate(transcript) if self._starts_a_word(token)] + [len(transcript) - 1]
        endings = {place: transcript[place - (transcript[place - 1] == self._comma) :] for place in places}
        ending_scores = {place: self._around((), ending=ending).score for place, ending in endings.items()}

        def best_ending(walk: _Walk, chances: Floats) -> tuple[float, int]:
            later = (place for place in places if place > len(walk.lead_in) or place == places[-1])
            return max(
                (ending_scores[place] - WEIGHTS.surprise * float(chances[transcript[place]]), place) for place in later
            )

        def first_guess(walk: _Walk) -> float:
            chances = heard.after(walk.line)
            at_a_stop = -WEIGHTS.surprise * float(chances[self._comma])
            return walk.promise + max(at_a_stop, best_ending(walk, chances)[0])

        walks = sorted(walks, key=first_guess, reverse=True)[:FINALISTS]
        walks = [walk for walk in walks if first_guess(walk) > first_guess(walks[0]) - 2 * BEAM_DEPTH]
        stopped = [(*walk.line, self._comma) for walk in walks]
        heard.study(stopped)
        for walk, with_stop in zip(walks, stopped, strict=True):
            assert walk.node.phrase
            stop = heard.after(walk.line)[self._comma]
            chances = np.logaddexp(heard.after(walk.line), stop + heard.after(with_stop))
            place = best_ending(walk, chances)[1]
            join = -float(chances[transcript[place]])
            around = self._around(walk.lead_in, walk.node.phrase.text, endings[place])
            # Mumbling in another clause says nothing against the phrase.
            clause_end = (*transcript, self._comma).index(self._comma, max(place - 1, 0))
            stops = (at + 1 for at, token in enumerate(transcript[: len(walk.lead_in)]) if token == self._comma)
            so_far = heard.surprise(transcript[: clause_end + 1])
            unclearness = so_far - heard.surprise(transcript[: max(stops, default=0)])
            rest = max(0, so_far - heard.surprise(transcript[: place + 1]))
            evidence = Evidence(*np.add(evidence_of(walk.node.phrase), around).tolist())
            evidence = evidence._replace(surprise=walk.surprise + join + rest, unclearness=unclearness)
            yield Reading(walk.node.phrase, evidence, walk.lead_in, endings[place][:-1], 1 - walk.on_course)
