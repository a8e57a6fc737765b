"""The speaker's thread. It says each piece of news once, and asks each question once."""

import logging
import threading
import time
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from companion.errors import DeviceError
from companion.facts import Fact, Together
from companion.games.bluffing.view import CallQuestion
from companion.games.records import Record
from companion.language import get_language
from companion.table.table import Table
from companion.table.view import View

from .devices import Speaker, report_trouble
from .questions import question_in
from .recordings import Sound
from .voice import chime, is_echo, speak

CHIMES = {
    "game": (523, 659, 784),
    "challenge": (659, 880),
    "call": (784,),
    "true": (523, 784),
    "false": (392, 262),
    "loss": (523, 392),
    "lead": (880,),
    "bet": (988, 988),
    "fine": (330, 330),
    "undo": (659, 523),
    "question": (587, 698, 587),
}
"""The pitches for each kind of line, in hertz."""
ECHO_SECONDS = 0.3
"""How long the room rings after a line."""
PLAYING_SECONDS, IDLE_SECONDS = 0.02, 2.0
logger = logging.getLogger(__name__)


class SpeakingThrough(Fact):
    name: str


class Loudness(Record):
    volume: Annotated[int, Field(ge=0, le=100)] = 80
    chimes_only: bool = False


@dataclass(frozen=True)
class Line:
    chime: str
    speech: Fact | None = None


class Announcer:
    def __init__(self, table: Table, speaker: Speaker | None, language: str) -> None:
        self._table, self._speaker, self._language = table, speaker, language
        self._version, self._asked = table.view.version, question_in(table.view)
        self._next: Line | Sound | None = None
        self._is_hushed = self._has_words = self._has_worked = False
        self._fault: DeviceError | None = None
        self._last_words: Sound | None = None
        self._next_check = 0.0
        self.quiet_from = 0.0
        """When the table's own voice will have died away, by the monotonic clock."""
        self._wake, self._stopping = threading.Event(), False
        self._threads = [threading.Thread(target=run, name="speaker", daemon=True) for run in (self._run, self._relay)]

    @property
    def loudness(self) -> Loudness:
        return Loudness.model_validate(self._table.setting("loudness") or {})

    @loudness.setter
    def loudness(self, loudness: Loudness) -> None:
        self._table.store_setting("loudness", loudness.model_dump())

    def start(self) -> None:
        if self._speaker:
            self.step()
            for thread in self._threads:
                thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()
        if self._speaker:
            self._threads[0].join(timeout=2)

    def say(self, line: Line | Sound) -> None:
        """Cut off whatever is being said, for this. A bare sound is not the table's own voice, and may be heard."""
        self._next = line
        self._wake.set()

    def silence(self) -> None:
        self._next, self._is_hushed = None, True
        self._wake.set()

    def has_just_said(self, utterance: Sound) -> bool:
        """Whether this is the last line come back, however late."""
        return self._last_words is not None and is_echo(utterance, self._last_words)

    def step(self) -> bool:
        """Start or stop whatever is due. Returns whether a line is playing."""
        assert self._speaker
        if self._is_hushed:
            self._is_hushed = False
            self._speaker.stop()
        queued, self._next = self._next, None
        line = self._news(self._table.view) or queued
        try:
            if line is not None:
                self._play(self._speaker, line)
            if self._speaker.is_playing():
                if self._has_words:
                    self.quiet_from = time.monotonic() + ECHO_SECONDS
                return True
        except DeviceError as error:
            self._fault = error
        if line is not None or time.monotonic() >= self._next_check or self._fault:
            self._report(self._speaker)
        return False

    def _news(self, view: View) -> Line | None:
        news = view.announcement if view.version != self._version else None
        question = question_in(view)
        is_new = question is not None and question != self._asked
        if question or view.version != self._version:
            self._version, self._asked = view.version, question
        if not (question and is_new):
            return Line(news.kind, news.speech) if news else None
        if news and news.speech and not isinstance(view.play.question, CallQuestion):  # which reads the call back too
            return Line("question", Together((news.speech, question.speech)))
        return Line("question", question.speech)

    def _play(self, speaker: Speaker, line: Line | Sound) -> None:
        loudness, self._fault = self.loudness, None
        words, sound, self._last_words = "", line, None
        if isinstance(line, Line):
            sound = chime(CHIMES[line.chime])
            if line.speech and not loudness.chimes_only:
                words = get_language(self._language).say(line.speech)
                try:
                    self._last_words = speak(words, self._language)
                    sound = np.concatenate([sound, self._last_words])
                except DeviceError as error:  # the chime is still worth playing
                    self._fault = error
        assert not isinstance(sound, Line)
        self._has_words = self._last_words is not None
        speaker.play(sound * (loudness.volume / 100) ** 2, words)

    def _report(self, speaker: Speaker) -> None:
        """A fault in playing stands until the next line, or until the speaker is unplugged."""
        self._next_check = time.monotonic() + IDLE_SECONDS
        try:
            name, self._has_worked = speaker.find(), True
        except DeviceError as error:
            self._fault = None
            report_trouble(self._table, "speaker", error, self._has_worked)
            return
        if self._fault:
            report_trouble(self._table, "speaker", self._fault, self._has_worked)
        else:
            self._table.report_device("speaker", "ok", SpeakingThrough(name))

    def _relay(self) -> None:
        seen = 0
        while not self._stopping and not self._table.broadcast.closed:
            seen = self._table.broadcast.wait(seen, timeout=None).number
            self._wake.set()

    def _run(self) -> None:
        assert self._speaker
        while not self._stopping:
            self._wake.clear()
            try:
                is_playing = self.step()
            except Exception:  # one bad line must not silence the table for the night
                logger.exception("The speaker failed a step")
                is_playing = False
            self._wake.wait(PLAYING_SECONDS if is_playing else IDLE_SECONDS)
        self._speaker.stop()
