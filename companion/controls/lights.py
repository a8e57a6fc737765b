"""Which LEDs are lit, from the view and the time. Pure. Every signal has its own rhythm, not just a colour."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.games.game import Button
from companion.games.records import Json
from companion.settings.model import seat_led

BEAT_SECONDS = 0.1
Score = dict[str, str]
"""For each output, its beats, which repeat: "#" is on."""

STEADY, FAST, SLOW = "#", "#.", "#####....."
STATUS = ("green", "amber", "red")
CHALLENGE: Score = dict.fromkeys(STATUS, FAST)
READING: Score = {"green": "##......", "amber": "..##....", "red": "....##.."}
HELP_WANTED: Score = {"amber": "#.#......."}
FAULT: Score = dict.fromkeys(("green", "red"), "########..")
TRUE: Score = {"green": STEADY}
FALSE: Score = {"red": SLOW}
CHALLENGE_SECONDS, VERDICT_SECONDS, ANSWER_SECONDS = 1.2, 4.0, 0.6


@dataclass(frozen=True)
class _Signal:
    score: Score
    start: float
    seconds: float


class Lights:
    def __init__(self, view: Json) -> None:
        self._view = view
        self._news: _Signal | None = None
        self._answers: dict[Button, _Signal] = {}

    def show(self, view: Json, now: float) -> bool:
        """Follow a new view. Returns whether it brought a verdict."""
        old, self._view = self._view, view
        verdict = view["last_verdict"]
        if verdict and verdict["version"] > old["version"] and not view["challenge"]:
            is_true = verdict.get("true", True)  # a Mayhem deal has no call, and ends like a true one
            beeps = ("#.#" if is_true else "######").ljust(round(VERDICT_SECONDS / BEAT_SECONDS) + 1, ".")
            score = (TRUE if is_true else FALSE) | {seat_led(verdict["loser"]): FAST, "buzzer": beeps}
            self._news = _Signal(score, now, VERDICT_SECONDS)
            return True
        if view["challenge"] and not old["challenge"]:
            self._news = _Signal(CHALLENGE | _parties(view) | {"buzzer": "##..........."}, now, CHALLENGE_SECONDS)
        elif view["version"] != old["version"] and (not view["challenge"] or view["challenge"] != old["challenge"]):
            self._news = None
        return False

    def answer(self, button: Button, accepted: bool, now: float) -> None:
        """An accepted press is one steady flash. A refused one stutters, along with the red LED."""
        own = "amber" if button == "table" else seat_led(button)
        score = {own: STEADY} if accepted else {own: FAST, "red": FAST}
        self._answers[button] = _Signal(score, now, ANSWER_SECONDS / 2 if accepted else ANSWER_SECONDS)

    def lit(self, now: float, pressed: Iterable[Button] = ()) -> frozenset[str]:
        levels: dict[str, bool] = {}
        for signal in self._signals(now):
            beat = int((now - signal.start) / BEAT_SECONDS)
            levels |= {name: beats[beat % len(beats)] == "#" for name, beats in signal.score.items()}
        levels |= {"amber" if button == "table" else seat_led(button): True for button in pressed}
        return frozenset(name for name, level in levels.items() if level)

    def is_changing(self, now: float) -> bool:
        return any(signal.start or set(signal.score.values()) - {STEADY} for signal in self._signals(now))

    def _signals(self, now: float) -> list[_Signal]:
        """Later ones override earlier ones."""
        news = self._news
        main = news if news and now < news.start + news.seconds else _Signal(_standing(self._view), 0, 0)
        return [main, *(signal for signal in self._answers.values() if now < signal.start + signal.seconds)]


def _parties(view: Json) -> Score:
    return {seat_led(view["challenge"]["challenger"]): SLOW, seat_led(view["challenge"]["caller"]): STEADY}


def _standing(view: Json) -> Score:
    camera = view["devices"].get("camera", {}).get("state")
    if view["game"] == "mayhem":
        return _mayhem(view, camera)
    if view["phase"] == "reveal":
        reading = view["reading"]
        is_stuck = reading["too_many"] or reading["leftovers"] or (reading["cards"] and not view["challenge"]["call"])
        if view["question"] or view["proposal"] or is_stuck or camera == "off":
            return _parties(view) | HELP_WANTED
        return _parties(view) | (FAULT if camera == "fault" else READING)
    if view["phase"] == "over":
        return {seat_led(seat): SLOW for seat in view["result"]["seats"]}
    seat = view["turn"] or view["dealer"]
    return (FAULT if camera == "fault" else {}) | ({seat_led(seat): STEADY} if seat else {})


def _mayhem(view: Json, camera: str | None) -> Score:
    glowing = view["dealer"] if view["phase"] == "dealing" else view["leader"]
    score = {seat_led(glowing): STEADY} if glowing else {}
    if view["proposal"] and view["proposal"]["kind"] == "fine":
        return score | HELP_WANTED | {seat_led(view["proposal"]["seat"]): FAST}
    if view["phase"] == "betting" and view["owed"]:
        score[seat_led(view["turn"])] = SLOW
    if view["question"] or view["proposal"] or view["trouble"] or not (glowing or view["dealer"]):
        return score | HELP_WANTED
    return score | (FAULT if camera == "fault" else {})
