"""From an utterance to the call or answer in it: sure, or with its alternatives."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from companion.errors import BadInputError
from companion.facts import Fact
from companion.games.game import CallRules
from companion.poker.calls import Call

from .evidence import Evidence
from .phrases import Meaning, Phrase, call_phrases, listed, phrases_with_kickers, takes_kickers
from .recordings import Sound
from .search import PhraseTree, Reading, Search
from .small_talk import opens_a_correction
from .whisper import Whisper

LEAST_CHANCE, LEAST_ODDS_OVER_TALK = 0.27, 0.4
"""Below either, the best reading is taken for table talk."""
SURE, MOST_CHANCE_OF_TALK = 0.96, 0.07
"""A sure reading has this share of the chance that anything was said, and talk has no more than this."""
WORTH_OFFERING = 0.003
MOST_ALTERNATIVES = 6
AGAINST_THE_RULES, ANSWER = -3.0, 3.0
"""What is added to the score of a call that tonight's rules refuse, and of an answer to the question just asked.

Such a call is still listened for, or "five kings" would be taken for the nearest call that they allow.
"""
LEAST_CHANCE_TO_CORRECT, CORRECTION_REACH = 0.5, 3.5
"""A "no" is easily lost in noise, so a reading with one counts if it is this near the best."""
OPENINGS_GIVEN_KICKERS, MOST_COST_OF_AN_OPENING = 2, 9.0
"""Kickers are too many to listen for at once. They are tried after this many phrases, if those score well enough."""


class NothingButSilence(Fact): ...


class NoCallHeard(Fact): ...


@dataclass(frozen=True)
class Heard:
    meaning: Meaning | None = None
    sure: bool = False
    alternatives: tuple[Meaning, ...] = ()
    chance: float = 0.0
    refusal: Fact | None = None
    """Why the rules do not allow the call."""
    corrects: bool = False
    """It came after words like "no" or "sorry"."""
    objects: bool = False
    """Only such words were said."""

    @property
    def calls(self) -> list[Call]:
        """The call that may be made and its alternatives, if there is one."""
        meanings = (self.meaning, *self.alternatives) if isinstance(self.meaning, Call) and not self.refusal else ()
        return [meaning for meaning in meanings if isinstance(meaning, Call)]


def why_no_call(heard: Heard, utterances: Sequence[Sound]) -> Fact | None:
    if heard.meaning is not None:
        return heard.refusal
    return NoCallHeard() if utterances else NothingButSilence()


class SpeechRecogniser:
    """It is never told the cards on the table, which would favour the caller."""

    def __init__(self, folder: Path, language: str, threads: int) -> None:
        self.language, self._model = language, Whisper(folder, threads)
        self._tokeniser = self._model.tokeniser
        self._calls = self._tree(call_phrases(language))
        self._lead_ins = [(), *(self._tokeniser.tokens(f" {words},") for words in listed("hearing-lead-ins", language))]
        self._lock = threading.Lock()

    def hear(self, utterances: Sequence[Sound], rules: CallRules | None, answers: Sequence[Phrase] = ()) -> Heard:
        """The call, or the one of `answers`, that was said: the last correction, or else the clearest utterance."""
        heard = [self._hear_one(utterance, rules, answers) for utterance in utterances]
        corrections = [
            replace(one, corrects=True)
            for before, one in pairwise([Heard(), *heard])
            if one.calls and (one.corrects or before.objects)
        ]
        return corrections[-1] if corrections else max(heard, key=lambda one: (one.sure, one.chance), default=Heard())

    def _hear_one(self, utterance: Sound, rules: CallRules | None, answers: Sequence[Phrase]) -> Heard:
        readings, transcript = self.read(utterance, answers)
        wanted = {answer.meaning for answer in answers}
        meanings = [reading.meaning for reading in readings]
        refusals = {meaning: _refusal(meaning, rules) for meaning in meanings}
        scores = np.array([reading.evidence.score for reading in readings])
        scores += [ANSWER if one in wanted else AGAINST_THE_RULES if refusals[one] else 0 for one in meanings]
        chances: dict[Meaning | None, float] = defaultdict(float)
        for meaning, chance in zip(meanings, np.exp(scores - np.logaddexp.reduce(scores)), strict=True):
            chances[meaning] += float(chance)
        talk = chances.pop(None)
        best, *rivals = sorted(chances, key=lambda one: -chances[one]) or [None]
        if chances[best] < max(LEAST_CHANCE, LEAST_ODDS_OVER_TALK * talk):
            return Heard(objects=opens_a_correction(transcript, self.language))
        sure = chances[best] >= SURE * (1 - talk) and talk <= MOST_CHANCE_OF_TALK
        sure = sure and not _has_loose_ends(readings[scores.argmax()])
        allowed = [rival for rival in rivals if rival is not None and not refusals[rival]]
        # The game knows that a call is doubtful only by its alternatives, so one is offered however unlikely.
        offered = [] if sure else [rival for rival in allowed if chances[rival] > WORTH_OFFERING] or allowed[:1]
        near = (one for one, score in zip(readings, scores, strict=True) if score > scores.max() - CORRECTION_REACH)
        lead_ins = (self._tokeniser.text(reading.lead_in) for reading in near if reading.meaning == best)
        corrects = chances[best] > LEAST_CHANCE_TO_CORRECT and any(
            opens_a_correction(lead_in, self.language) for lead_in in lead_ins
        )
        return Heard(best, sure, tuple(offered[:MOST_ALTERNATIVES]), chances[best], refusals[best], corrects)

    def read(self, utterance: Sound, answers: Sequence[Phrase] = ()) -> tuple[list[Reading], str]:
        """Every reading worth weighing, among them one with no phrase; and the model's own transcript."""
        with self._lock:
            search = Search(self._model, self.language, utterance)
            readings = search.read([self._calls, self._tree(answers)], [*filter(search.may_begin, self._lead_ins)])
            readings.append(Reading(None, Evidence(is_no_call=1)))
            openings = (one for one in search.openings(-MOST_COST_OF_AN_OPENING).items() if takes_kickers(one[0]))
            for phrase, lead_in in islice(openings, OPENINGS_GIVEN_KICKERS):
                if search.may_go_on(phrase, lead_in, phrases_with_kickers(phrase, self.language, most=1)):
                    readings += search.read([self._tree(phrases_with_kickers(phrase, self.language))], [lead_in])
            return readings, search.transcript

    def _tree(self, phrases: Iterable[Phrase]) -> PhraseTree:
        return PhraseTree.of(phrases, self._tokeniser)


def _has_loose_ends(reading: Reading) -> bool:
    """However clearly it is said, a phrase may be part of a longer call, and a short one of "put a king there"."""
    is_short = reading.phrase is None or len(reading.phrase.text.split()) <= 2
    return reading.evidence.call_words > 0 or (is_short and reading.evidence.strange_words >= 1)


def _refusal(meaning: Meaning | None, rules: CallRules | None) -> Fact | None:
    try:
        if rules and isinstance(meaning, Call):
            rules.check_call(meaning)
    except BadInputError as error:
        return error.fact
    return None
