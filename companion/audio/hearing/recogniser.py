"""From an utterance to the call, bet or answer in it: sure, or with its alternatives."""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path

import numpy as np

from companion.errors import BadInputError
from companion.facts import Fact
from companion.games.game import CallRules
from companion.poker.bets import BettingMove
from companion.poker.calls import Call
from companion.poker.decks import STANDARD_DECK, Deck

from .evidence import Evidence
from .heard import Heard, Wanted, weightiest
from .manner import Meant, how_meant, is_objection, is_shout, words_carried_over
from .phrases import (
    Meaning,
    Phrase,
    call_phrases,
    has_everyday_rhymes,
    is_bare_rank,
    is_easily_misheard,
    listed_in_any,
    move_phrases,
    phrases_with_kickers,
    reply_phrases,
    takes_kickers,
)
from .search import PhraseTree, Reading, Search
from .small_talk import bet_words, call_words, number_words, plain_words, small_talk
from .tokeniser import LANGUAGES
from .utterances import Utterance
from .whisper import Whisper

LEAST_CHANCE, LEAST_ODDS_OVER_TALK = 0.27, 0.4
"""Below either, the best reading is taken for table talk."""
LEAST_CHANCE_OF_A_GUESS = 0.6
"""The same, for a phrase that talk often passes for."""
SURE, MOST_CHANCE_OF_TALK = 0.96, 0.07
"""A sure reading has this share of the chance that anything was said, and talk has no more than this."""
MOST_CHANCE_OF_A_RHYME = 0.15
"""Above this, "three kings" may well have been "three kids". Chosen on the tuning voices."""
WORTH_OFFERING = 0.003
MOST_ALTERNATIVES = 6
AGAINST_THE_RULES, ANSWER = -3.0, 3.0
"""What is added to the score of a call that tonight's rules refuse, and of an answer to the question just asked.

Such a call is still listened for, or "five kings" would be taken for the nearest call that they allow.
"""
LEAST_CHANCE_TO_CORRECT, CORRECTION_REACH = 0.5, 3.5
"""A "no" is easily lost in noise, so a reading with one counts if it is this near the best."""
EACH_TOKEN_AROUND = 0.5
LONGEST_PAUSE_SECONDS = 1.6
"""An utterance that starts this soon after the last may be the rest of it."""
SAME_BREATH_SECONDS = 0.6
OPENINGS_GIVEN_KICKERS, MOST_COST_OF_AN_OPENING = 2, 9.0
"""Kickers are too many to listen for at once. They are tried after this many phrases, if those score well enough."""


class SpeechRecogniser:
    """It is never told the cards on the table, which would favour the caller."""

    def __init__(self, folder: Path, threads: int, languages: Sequence[str] = LANGUAGES) -> None:
        self._languages, self._model = languages, Whisper(folder, threads)
        self._tokeniser = self._model.tokeniser
        self._calls = cache(lambda size: self._in_each_language(lambda code: call_phrases(code, Deck(size))))
        self._calls(STANDARD_DECK.size)
        self._moves = self._in_each_language(move_phrases)
        self._lead_ins = [(), *(self._tokeniser.tokens(f" {words},") for words in listed_in_any("hearing-lead-ins"))]
        self._replies = lru_cache(1)(lambda ways: self._in_each_language(lambda code: reply_phrases(ways, code)))
        self._lock = threading.Lock()

    def hear(self, utterances: Sequence[Utterance], wanted: Wanted) -> Heard:
        """What was wanted, in a whole recording."""
        heard = [Heard()]
        for utterance in utterances:
            heard.append(self.hear_after(heard[-1], utterance, wanted))
        return weightiest(heard)

    def hear_after(self, before: Heard, utterance: Utterance, wanted: Wanted) -> Heard:
        """Hear one utterance, which may go on from the one `before` it."""
        if before.utterance is None or utterance.start > before.utterance.end + LONGEST_PAUSE_SECONDS:
            return self._hear_one(utterance, wanted)
        carried = words_carried_over(before.transcript)
        heard = self._hear_one(utterance, wanted, carried)
        own_words = bet_words() if wanted.bets else call_words()
        last_words = plain_words(before.transcript)[-3:]
        is_half_said = len(own_words & {*last_words} - small_talk()) > 1  # even if its last word was misheard
        if (is_half_said or own_words & {*last_words[-1:]}) and heard.manner != "correction":
            both = before.utterance.joined(utterance)
            whole = self._hear_whole(both, wanted, before, heard, own_words) if _may_end(heard, own_words) else None
            if whole and not (heard.sure and whole.meaning == heard.meaning):
                return replace(whole, completes=True)
            if not whole and _spells_out(heard.meaning, before):
                return replace(heard, manner=before.manner, completes=True)
            is_same_breath = utterance.start < before.utterance.end + SAME_BREATH_SECONDS
            is_another = before.meaning != heard.meaning and (before.meaning is not None or is_half_said)
            if is_same_breath and not whole and is_another:
                heard = heard.doubted()  # it may be the end of a longer call, with a word between them lost
        if before.objects and not before.calls and heard.manner in ("alone", "report"):
            heard = replace(heard, manner="correction")
        is_about_a_hand = heard.is_disowned or isinstance(heard.meaning, Call | BettingMove)
        return replace(heard, completes=bool(carried) and is_about_a_hand and not before.calls)

    def _hear_whole(
        self, both: Utterance, wanted: Wanted, first: Heard, second: Heard, own_words: frozenset[str]
    ) -> Heard | None:
        """What two utterances say together, if it is one phrase, or may yet become one."""
        whole = self._hear_one(both, replace(wanted, replies=()))
        left_over = {*plain_words(whole.transcript)} - {*plain_words(whole.words)}
        if first.is_disowned:  # "I never said two pair… kings and fours", but not a real call that comes next
            denied = Heard(is_disowned=True, words=whole.words, transcript=whole.transcript, utterance=both)
            return denied if whole.words.startswith(f"{first.words} ") else None
        if whole.meaning is None:
            if second.sure and not whole.is_disowned:  # a stray "six" in the talk before must not swallow a clear call
                return None
            return whole if first.meaning is None and left_over and left_over <= own_words else None
        if whole.meaning == first.meaning or any(len(word) > 2 for word in left_over & own_words):
            return None
        return replace(whole, manner=first.manner) if first.manner == "correction" else whole

    def _hear_one(self, utterance: Utterance, wanted: Wanted, carried: str = "") -> Heard:
        """`carried` are words from before it that belong to its sentence."""
        readings, transcript = self.read(utterance, wanted)
        nothing = Heard(
            transcript=carried + transcript,
            objects=is_objection(transcript),
            shouts=is_shout(transcript),
            utterance=utterance,
        )
        # A reply must be all that is said, or the "no" of "no, a flush" would pass for one.
        readings = [one for one in readings if not isinstance(one.meaning, int) or self._how_meant(one).is_all]
        meanings = [reading.meaning for reading in readings]
        refusals = {meaning: _refusal(meaning, wanted.rules) for meaning in meanings}
        scores = np.array([reading.evidence.score for reading in readings])
        scores += [ANSWER if isinstance(one, int) else AGAINST_THE_RULES if refusals[one] else 0 for one in meanings]
        chances: dict[Meaning | None, float] = defaultdict(float)
        for meaning, chance in zip(meanings, np.exp(scores - np.logaddexp.reduce(scores)), strict=True):
            chances[meaning] += float(chance)
        talk = chances.pop(None)
        best, *rivals = sorted(chances, key=lambda one: -chances[one]) or [None]
        if chances[best] < max(LEAST_CHANCE, LEAST_ODDS_OVER_TALK * talk):
            return nothing
        own = {reading: score for reading, score in zip(readings, scores, strict=True) if reading.meaning == best}
        # Of "je mise cinq", and "mise cinq" after a stray "je", the first is the better account.
        reading = max(own, key=lambda one: own[one] - EACH_TOKEN_AROUND * len(one.lead_in + one.ending))
        meant = self._how_meant(reading, "" if isinstance(best, int) else carried)
        assert reading.phrase
        if meant.manner is None:
            return replace(nothing, is_disowned=True, words=reading.phrase.text)
        if isinstance(best, BettingMove) and best.amount is None and not meant.is_plain:
            return nothing  # "call me a taxi"
        if chances[best] < LEAST_CHANCE_OF_A_GUESS and _is_a_guess(reading.phrase, transcript, meant):
            return nothing
        near = (one for one, score in own.items() if score > scores.max() - CORRECTION_REACH)
        corrects = chances[best] > LEAST_CHANCE_TO_CORRECT and any(
            self._how_meant(one).manner == "correction" for one in near
        )
        sure = chances[best] >= SURE * (1 - talk) and talk <= MOST_CHANCE_OF_TALK
        sure = sure and meant.is_plain and not meant.may_confess
        sure = sure and not (utterance.is_cut_off or reading.evidence.call_words or is_bare_rank(reading.phrase))
        if isinstance(best, int):
            sure = sure and bool(transcript)  # not if the model took the sound for a mere noise
        else:  # not if it wrote "four fixes", or nearly did
            may_rhyme = reading.chance_of_a_rhyme > MOST_CHANCE_OF_A_RHYME and has_everyday_rhymes(reading.phrase)
            sure = sure and _is_written(reading.phrase, transcript) and not may_rhyme
        if isinstance(best, BettingMove):  # "je suis désolé" and "bet sixteen" may both cost somebody dearly
            sure = sure and meant.manner != "sentence" and not is_easily_misheard(reading.phrase)
            sure = sure and (meant.is_all or best.amount is not None)  # a remark may open with "check" or "suivi"
        offered = (rival for rival in rivals if rival is not None and not refusals[rival])
        alternatives = [] if sure else [rival for rival in offered if chances[rival] > WORTH_OFFERING]
        if isinstance(best, BettingMove) and number_words() & {*plain_words(self._around(reading))}:
            return replace(nothing, meaning=BettingMove(best.action), sure=best.amount is not None)
        return replace(
            nothing,
            meaning=best,
            sure=sure,
            alternatives=tuple(alternatives[:MOST_ALTERNATIVES]),
            chance=chances[best],
            refusal=refusals[best],
            manner="correction" if corrects else meant.manner,
            words=reading.phrase.text,
        )

    def _around(self, reading: Reading) -> str:
        return self._tokeniser.text(reading.lead_in + reading.ending)

    def _how_meant(self, reading: Reading, carried: str = "") -> Meant:
        assert reading.phrase
        lead_in, ending = map(self._tokeniser.text, (reading.lead_in, reading.ending))
        return how_meant(carried + lead_in, reading.phrase.text, ending)

    def read(self, utterance: Utterance, wanted: Wanted) -> tuple[list[Reading], str]:
        """Every reading worth weighing, among them one with no phrase; and the model's own transcript."""
        with self._lock:
            search = Search(self._model, utterance.sound)
            replies = self._replies(tuple(reply.phrases for reply in wanted.replies))
            deck = wanted.rules.variant.deck if wanted.rules else STANDARD_DECK
            trees = [self._moves if wanted.bets else self._calls(deck.size), replies]
            readings = search.read(trees, [*filter(search.may_begin, self._lead_ins)])
            readings.append(Reading(None, Evidence(is_no_call=1)))
            openings = (one for one in search.openings(-MOST_COST_OF_AN_OPENING).items() if takes_kickers(one[0]))
            for phrase, lead_in in islice(openings, OPENINGS_GIVEN_KICKERS):
                if search.may_go_on(phrase, lead_in, phrases_with_kickers(phrase, most=1)):
                    readings += search.read([PhraseTree.of(phrases_with_kickers(phrase), self._tokeniser)], [lead_in])
            return readings, search.transcript

    def _in_each_language(self, phrases: Callable[[str], Iterable[Phrase]]) -> PhraseTree:
        return PhraseTree.of((phrase for code in self._languages for phrase in phrases(code)), self._tokeniser)


def _may_end(heard: Heard, own_words: frozenset[str]) -> bool:
    """Whether it may be the rest of a phrase. Most talk cannot, which saves hearing it twice."""
    words = plain_words(heard.transcript)
    return heard.meaning is not None or len(words) <= 2 or words[0] in own_words


def _spells_out(meaning: Meaning | None, before: Heard) -> bool:
    """Whether it is the hand just named without its ranks: "two pair… queens and sevens"."""
    first = before.meaning
    return isinstance(first, Call) and not first.ranks and isinstance(meaning, Call) and meaning.kind is first.kind


def _is_a_guess(phrase: Phrase, transcript: str, meant: Meant) -> bool:
    """Whether talk often passes for it: a bet with no amount, a call not transcribed, or one with no rank amid talk."""
    match phrase.meaning:
        case BettingMove(amount=None):
            return True
        case Call(ranks=ranks):
            return not (_is_written(phrase, transcript) and (ranks or meant.is_all))
    return False


def _is_written(phrase: Phrase, transcript: str) -> bool:
    return {*plain_words(phrase.text)} <= {*plain_words(transcript)}


def _refusal(meaning: Meaning | None, rules: CallRules | None) -> Fact | None:
    try:
        if rules and isinstance(meaning, Call):
            rules.check_call(meaning)
    except BadInputError as error:
        return error.fact
    return None
