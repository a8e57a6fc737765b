"""The speaker's part: it says each piece of news, each remark and each prompt once."""

import math
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from companion.audio.devices.choosing import Speaker, report_trouble
from companion.audio.recordings import RATE, Sound
from companion.errors import DeviceError
from companion.facts import Fact
from companion.language import get_language
from companion.table.table import Table
from companion.table.view import View
from companion.table.worker import Worker

from .preferences import Preferences, respelt
from .voice import CHIMES, chime

PLAYING_SECONDS, IDLE_SECONDS = 0.02, 2.0
READING_SECONDS = 0.7
"""What a line is taken to last if the speaker does not say it, so that it can be read on a phone."""
POLITE_SECONDS = 2.0
"""How long a reminder waits for somebody to finish speaking."""
LINES_KEPT = 3


class SpeakingThrough(Fact):
    name: str | Fact


class Voice(Protocol):
    def sound_of(self, words: str, language: str) -> Sound | None:
        """None if it is not ready yet."""

    def prepare(self, lines: Sequence[str], language: str) -> None: ...


@dataclass
class Line:
    chime: str
    speech: Fact | None = None
    prompt: Hashable = None
    """Which prompt it is, if it is one."""
    must_finish: bool = False
    skips_chime: bool = False
    """Whether its words go without the chime if they are ready, since that would only hold them up."""
    words: str = ""
    voice: Sound = field(default_factory=lambda: np.zeros(0, np.float32))
    """Without its chime, whose pure notes would match any vowel."""
    start: float = 0.0
    end: float = math.inf


class Announcer:
    def __init__(self, table: Table, speaker: Speaker | None, preferences: Preferences, voice: Voice) -> None:
        self._table, self._speaker, self._preferences, self._voice = table, speaker, preferences, voice
        self._unsaid = ""
        """The words of the line that is playing, while its chime has gone ahead of a slow voice."""
        self._prepared: int | None = None
        self._version, self._remark = table.view.version, table.view.remark
        self._prompt: Hashable = None
        self._prompt_since = 0.0
        self._prompts_said: set[Hashable] = set()
        self._playing: Line | None = None
        self._queued: Line | Sound | None = None
        self._is_hushed = self._has_worked = False
        self._fault: DeviceError | None = None
        self._next_check = 0.0
        self.lines: deque[Line] = deque(maxlen=LINES_KEPT)
        """The latest, by which the table knows its own voice."""
        self.finished: tuple[View, float] | None = None
        """A view that has nothing more to say, and when its last line ended."""
        self.is_anyone_speaking: Callable[[], bool] = lambda: False
        self.worker = Worker("speaker", table, self.step, speaker.close if speaker else lambda: None)

    def say(self, line: Line | Sound) -> None:
        """Cut off whatever is being said, for this. A bare sound is not the table's own voice, and may be heard."""
        self._queued = line
        self.worker.wake()

    def silence(self) -> None:
        """Cut off whatever is being said, unless it is a read-back."""
        self._is_hushed = True
        self.worker.wake()

    def step(self, now: float) -> float:
        """Start or stop whatever is due. Returns the seconds until the next step."""
        view = self._table.view
        self._follow_prompt(view, now)
        try:
            self._end_line(now)
            if (line := self._next_line(view, now)) is not None:
                self._play(line, now)
        except DeviceError as error:
            self._fault, self._next_check = error, now
            self._stop(now + READING_SECONDS)
        if self._speaker and now >= self._next_check:
            self._report(self._speaker, now)
        self._prepare_likely_lines()
        is_waiting = self._playing is not None or self._prompt not in (None, *self._prompts_said)
        self.finished = None if is_waiting else (view, self.lines[-1].end if self.lines else now)
        return PLAYING_SECONDS if is_waiting else IDLE_SECONDS

    def _follow_prompt(self, view: View, now: float) -> None:
        prompt = view.prompt
        key = (view.version, prompt.subject, prompt.speech) if prompt and prompt.speech else None
        if key != self._prompt:
            self._prompt, self._prompt_since = key, now
        if view.version != self._version:
            self._prompts_said.clear()

    def _end_line(self, now: float) -> None:
        is_hushed, self._is_hushed = self._is_hushed, False
        if (line := self._playing) is None:
            return
        if (is_hushed and not line.must_finish) or line.prompt not in (None, self._prompt):
            self._stop(now)
        elif self._speaker and self._speaker.is_playing():
            return
        elif self._unsaid:
            self._fetch_voice(line)
            if line.words:
                self._sound(line.voice, line.words)
        else:
            self._stop(now if line.words or not line.speech else max(now, line.start + READING_SECONDS))

    def _next_line(self, view: View, now: float) -> Line | Sound | None:
        """News cuts off whatever came before it. A prompt or a remark waits for the line that is being said."""
        if view.version != self._version:
            self._version = view.version
            if news := view.announcement:
                return Line(news.kind, news.speech)
            if view.prompt and view.prompt.speech and not view.prompt.delay:
                self._stop(now)
        if (queued := self._queued) is not None:
            self._queued = None
            return queued
        if self._playing:
            return None
        if view.remark and view.remark != self._remark:
            self._remark = view.remark
            return Line("question", view.remark.speech)
        if view.prompt is None or self._prompt in (None, *self._prompts_said):
            return None
        delay = view.prompt.delay and view.prompt.delay + POLITE_SECONDS * self.is_anyone_speaking()
        if now < self._prompt_since + delay:
            return None
        self._prompts_said.add(self._prompt)
        is_read_back, must_finish = view.prompt.is_read_back, view.prompt.moment is not None
        return Line("call" if is_read_back else "question", view.prompt.speech, self._prompt, must_finish, is_read_back)

    def _play(self, line: Line | Sound, now: float) -> None:
        self._stop(now)
        self._fault, self._next_check = None, now
        if not isinstance(line, Line):
            self._sound(line)
            return
        self._playing, line.start = line, now
        self.lines.append(line)
        if line.speech and self._speaks:
            self._unsaid = self._in_words(line.speech, self._version)
        self._fetch_voice(line)
        pitches = () if line.skips_chime and len(line.voice) else CHIMES[line.chime]
        self._sound(np.concatenate([chime(pitches), line.voice]), line.words)

    def _fetch_voice(self, line: Line) -> None:
        try:
            voice = self._voice.sound_of(self._unsaid, self._preferences.language) if self._unsaid else None
        except DeviceError as error:  # the chime is still worth playing
            self._fault, self._unsaid = error, ""
            return
        if voice is not None:
            line.voice, line.words, self._unsaid = voice, self._unsaid, ""

    def _sound(self, sound: Sound, words: str = "") -> None:
        if self._speaker:
            self._speaker.play(sound * (self._preferences.loudness.volume / 100) ** 2, words)

    def _prepare_likely_lines(self) -> None:
        if self._has_worked and self._prepared != self._version:
            self._prepared, likely = self._version, self._table.likely_speech if self._speaks else ()
            self._voice.prepare([self._in_words(one, self._version + 1) for one in likely], self._preferences.language)

    @property
    def _speaks(self) -> bool:
        return self._speaker is not None and not self._preferences.loudness.chimes_only

    def _in_words(self, speech: Fact, version: int) -> str:
        language = get_language(self._preferences.language)
        return language.say_varied(respelt(speech, self._preferences.spellings), version)

    def _stop(self, now: float) -> None:
        if line := self._playing:
            line.end, self._playing, self._unsaid = now, None, ""
            line.voice = line.voice[: round((now - line.start) * RATE)]
            if self._speaker:
                self._speaker.stop()

    def _report(self, speaker: Speaker, now: float) -> None:
        """A fault in playing stands until the next line, or until the speaker is unplugged."""
        self._next_check = now + IDLE_SECONDS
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
