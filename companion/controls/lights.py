"""Which LEDs are lit, from the view and the time. Pure. Every signal has its own rhythm, not just a colour."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.games.game import Button
from companion.games.view import Announcement, Signal
from companion.settings.model import seat_led
from companion.table.view import View

BEAT_SECONDS = 0.1
Score = dict[str, str]
"""For each output, its beats, which repeat: "#" is on."""

STEADY, FAST, SLOW = "#", "#.", "#####....."
RHYTHMS = {"steady": STEADY, "fast": FAST, "slow": SLOW}
STATUSES: dict[str, Score] = {
    "quiet": {},
    "reading": {"green": "##......", "amber": "..##....", "red": "....##.."},
    "help": {"amber": "#.#......."},
    "fault": dict.fromkeys(("green", "red"), "########.."),
}
CHALLENGE: Score = dict.fromkeys(("green", "amber", "red"), FAST) | {"buzzer": "##..........."}
LISTENING: Score = {"green": STEADY}
CHALLENGE_SECONDS, VERDICT_SECONDS, ANSWER_SECONDS = 1.2, 4.0, 0.6


@dataclass(frozen=True)
class _Pattern:
    score: Score
    start: float
    seconds: float


class Lights:
    def __init__(self, view: View) -> None:
        self._view = view
        self._news: _Pattern | None = None
        self._answers: dict[Button, _Pattern] = {}

    def show(self, view: View, now: float) -> Announcement | None:
        """Follow a new view. Returns its announcement, if that is new."""
        old, self._view = self._view, view
        if view.version == old.version:
            return None
        news, self._news = view.announcement, None
        if news and news.loser:
            is_false = news.kind == "false"
            beeps = ("######" if is_false else "#.#").ljust(round(VERDICT_SECONDS / BEAT_SECONDS) + 1, ".")
            score = {"red": SLOW} if is_false else {"green": STEADY}
            self._news = _Pattern(score | {seat_led(news.loser): FAST, "buzzer": beeps}, now, VERDICT_SECONDS)
        elif news and news.kind == "challenge":
            self._news = _Pattern(_seats(view.signal) | CHALLENGE, now, CHALLENGE_SECONDS)
        return news

    def answer(self, button: Button, accepted: bool, now: float) -> None:
        """An accepted press is one steady flash. A refused one stutters, along with the red LED."""
        own = "amber" if button == "table" else seat_led(button)
        score = {own: STEADY} if accepted else {own: FAST, "red": FAST}
        self._answers[button] = _Pattern(score, now, ANSWER_SECONDS / 2 if accepted else ANSWER_SECONDS)

    def lit(self, now: float, pressed: Iterable[Button] = ()) -> frozenset[str]:
        levels: dict[str, bool] = {}
        for pattern in self._patterns(now):
            beat = int((now - pattern.start) / BEAT_SECONDS)
            levels |= {name: beats[beat % len(beats)] == "#" for name, beats in pattern.score.items()}
        levels |= {"amber" if button == "table" else seat_led(button): True for button in pressed}
        return frozenset(name for name, level in levels.items() if level)

    def is_changing(self, now: float) -> bool:
        return any(pattern.start or set(pattern.score.values()) - {STEADY} for pattern in self._patterns(now))

    def _patterns(self, now: float) -> list[_Pattern]:
        """Later ones override earlier ones."""
        news, signal = self._news, self._view.signal
        standing = _Pattern(_seats(signal) | STATUSES[signal.status], 0, 0)
        return [
            news if news and now < news.start + news.seconds else standing,
            *(pattern for pattern in self._answers.values() if now < pattern.start + pattern.seconds),
            _Pattern(LISTENING if self._view.listening else {}, 0, 0),
        ]


def _seats(signal: Signal) -> Score:
    return {seat_led(seat): RHYTHMS[rhythm] for seat, rhythm in signal.seats.items()}
