"""The recordings that hearing is measured on: each says what ought to be heard, and which figures it counts towards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, product
from pathlib import Path

import numpy as np

from companion.audio.hearing.heard import Wanted
from companion.audio.hearing.phrases import Meaning
from companion.audio.recordings import RATE, Sound, load_recording
from companion.cli.hear import RULES
from companion.games.prompt import card_prompt
from companion.poker.decks import STANDARD_DECK

from .answers import answers
from .clips import clip_of
from .digits import spliced_calls, trimmed
from .room import PROMPTS, TALKERS, Room, real_sentences
from .script import Line, bets, calls, talk, traps

CALLS = {"tuning": {"en": 450, "fr": 220}, "measuring": {"en": 200, "fr": 100}}
BETS = {"tuning": 70, "measuring": 60}
QUIET, LOUD, TALKED_OVER_DECIBELS = 20, 10, 8
"""By how many decibels a voice is above the crowd, and above a neighbour."""
NO_CROWD = 35
REMARK_SECONDS, GAP_SECONDS = (1.2, 3.0), (0.2, 0.5)
SCRAPS, SCRAP_MARGIN = 200, RATE // 4
DIGIT_TAKES = {"tuning": (0, 1, 2), "measuring": (3, 4)}


@dataclass(frozen=True)
class Scene:
    group: str
    line: Line
    sound: Sound
    wanted: Wanted
    meaning: Meaning | None


class Scenes:
    """Tuning and measuring differ in their voices, their seats, and the real people's recordings that they use."""

    def __init__(self, purpose: str, work: Path, speech: Path) -> None:
        self._purpose, self._work, self._speech = purpose, work, speech
        self._half = slice(purpose == "measuring", None, 2)
        self._random = np.random.default_rng(self._half.start)
        self._meetings = [load_recording(path) for path in sorted(speech.glob("talk/*"))]

    def in_language(self, language: str) -> Iterator[Scene]:
        room = Room(language, seed=1 + self._half.start)
        for line in calls(self._purpose, language, CALLS[self._purpose][language]):
            said, wanted = self._said(line, language), Wanted(RULES[line.game]())
            for decibels in (QUIET, LOUD):
                yield Scene(f"a call alone, {decibels} dB", line, room.record(said, decibels), wanted, line.call)
            if self._meetings:
                yield Scene("a call between remarks", line, self._between_remarks(said, room), wanted, line.call)
                yield Scene("a call over talk", line, self._over_talk(said, room), wanted, line.call)
        for line, move in bets(self._purpose, language, BETS[self._purpose]):
            for decibels in (QUIET, LOUD):
                yield Scene("a bet", line, room.record(self._said(line, language), decibels), Wanted(bets=True), move)
        for group, lines in (("a trap", traps), ("talk with a word of a call", talk)):
            for line, decibels in product(lines(self._purpose, language), (QUIET, LOUD)):
                yield Scene(group, line, room.record(self._said(line, language), decibels), _any_call(), None)
        for line, meaning, replies in answers(language) if self._purpose == "measuring" else ():
            for decibels in (QUIET, LOUD):
                sound = room.record(self._said(line, language), decibels)
                yield Scene("an answer", line, sound, Wanted(RULES[line.game](), replies), meaning)
        yield from self._real_voices(language, room)

    def real_talk(self) -> Iterator[Sound]:
        """Every meeting, as it was recorded, and telephone prompts one after another."""
        yield from self._meetings
        for language in ("en", "fr"):
            sentences = [load_recording(path) for path in real_sentences(language)[self._half][:60]]
            yield from (np.concatenate(sentences[start : start + 10]) for start in range(0, len(sentences), 10))

    def scraps_of_talk(self) -> Iterator[Sound]:
        """Stretches of the meetings, cut anywhere and each heard by itself, so that a murmur or a knock stands out."""
        meetings, random = self._meetings[self._half], np.random.default_rng(self._half.start)
        for _ in range(SCRAPS if meetings else 0):
            yield np.pad(remark_from(meetings, random.uniform(*REMARK_SECONDS), random), SCRAP_MARGIN)

    def _real_voices(self, language: str, room: Room) -> Iterator[Scene]:
        if language == "fr":
            takes = [(PROMPTS / TALKERS[language] / "digits", "{}.*")]
        else:
            people = sorted({path.stem.split("_")[1] for path in self._speech.glob("digits/*")})
            numbered = product(people, DIGIT_TAKES[self._purpose])
            takes = [(self._speech / "digits", f"{{}}_{person}_{take}.*") for person, take in numbered]
            yield from self._real_yes_and_no(room)
        for folder, names in takes:
            for words, call, said in spliced_calls(folder, language, names):
                line = Line(words, names, 1, "liars", call)
                yield Scene("a call from real digits", line, room.record(said, QUIET), Wanted(RULES["liars"]()), call)

    def _real_yes_and_no(self, room: Room) -> Iterator[Scene]:
        replies = card_prompt("", STANDARD_DECK.cards[:1], is_open=False).replies
        for word, place in (("yes", 0), ("no", len(replies) - 1)):
            for path in sorted(self._speech.glob(f"words/{word}_*")):
                sound, line = room.record(load_recording(path), QUIET), Line(word, path.stem, 1, "menteur", None)
                yield Scene("a real yes or no", line, sound, Wanted(RULES[line.game](), replies), place)

    def _said(self, line: Line, language: str) -> Sound:
        return trimmed(clip_of(line, language, self._work))

    def _between_remarks(self, said: Sound, room: Room) -> Sound:
        before, after = (self._remark(self._random.uniform(*REMARK_SECONDS)) for _ in range(2))
        first_gap, second_gap = (RATE * self._random.uniform(*GAP_SECONDS, 2)).astype(int)
        starts = 0, len(before) + first_gap, len(before) + first_gap + len(said) + second_gap
        return room.record_several(list(zip((before, said, after), starts, cycle([0.0]), strict=False)), NO_CROWD)

    def _over_talk(self, said: Sound, room: Room) -> Sound:
        lead, trail = self._random.uniform(*REMARK_SECONDS, 2)
        neighbour = self._remark(lead + len(said) / RATE + trail)
        return room.record_several([(neighbour, 0, TALKED_OVER_DECIBELS), (said, round(lead * RATE), 0)], NO_CROWD)

    def _remark(self, seconds: float) -> Sound:
        return remark_from(self._meetings[self._half], seconds, self._random)


def remark_from(meetings: Sequence[Sound], seconds: float, random: np.random.Generator) -> Sound:
    """The busiest of a few stretches of a meeting, so that it is not mostly silence."""
    meeting, length = meetings[int(random.integers(len(meetings)))], round(seconds * RATE)
    stretches = (meeting[start : start + length] for start in random.integers(len(meeting) - length, size=3))
    return max(stretches, key=lambda stretch: float(np.median(np.abs(stretch))))


def _any_call() -> Wanted:
    return Wanted(RULES["menteur"]())
