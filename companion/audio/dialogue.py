"""Turning what is said at the table into commands."""

import threading
import time
from collections.abc import Sequence
from typing import Literal

from companion.facts import Fact, Together
from companion.games.bluffing.commands import MakeCall
from companion.games.game import Calling
from companion.poker.calls import Call
from companion.table.table import Table
from companion.table.view import View

from .announcer import Announcer, Line
from .questions import Asked, answer_phrases, command_for, question_in
from .recogniser import Heard, SpeechRecogniser
from .recordings import Sound

MOST_FAILURES = 2
CORRECTION_SECONDS = 3.0
"""A sure call that ends within this long of a lone "no" is a correction too."""


class PardonAloud(Fact): ...


class UseAPhoneAloud(Fact): ...


def is_listened_for(view: View) -> bool:
    return view.play.listen_for is not None and not view.camera_setup


class Dialogue:
    def __init__(self, table: Table, announcer: Announcer) -> None:
        self._table, self._announcer, self._lock = table, announcer, threading.Lock()
        self._failures: list[Asked] = []
        self._objected_until = 0.0

    def take(self, utterances: Sequence[Sound], recogniser: SpeechRecogniser, view: View) -> Heard:
        """Act on what was said while the table showed `view`. If it has moved on since, that is refused."""
        with self._lock:
            utterances = [utterance for utterance in utterances if not self._announcer.has_just_said(utterance)]
            calling, question = self._table.calling, view.play.question
            answers = list(answer_phrases(question, recogniser.language)) if question else []
            heard = recogniser.hear(utterances, calling.rules if calling else None, answers)
            corrects = heard.corrects or (heard.sure and time.monotonic() < self._objected_until)
            self._objected_until = time.monotonic() + CORRECTION_SECONDS if heard.objects else 0.0
            if question and heard.sure and heard.meaning is not None:
                answer = command_for(question, heard.meaning, view.version)
                if answer:
                    self._table.submit(answer)
                    return heard
            if heard.refusal and heard.sure and (corrects or view.play.listen_for == "call"):
                self._announcer.say(Line("question", heard.refusal))
            elif calling and heard.calls and (corrects or _is_new_call(heard.calls[0], calling, view)):
                call, *others = heard.calls
                how: Literal["call", "correction"] = "correction" if corrects else "call"
                self._table.submit(MakeCall(call=call, alternatives=others, heard=how, based_on=view.version))
            elif utterances:
                self._note_failure(question_in(view))
            return heard

    def _note_failure(self, asked: Asked | None) -> None:
        """Ask again once, then hand over to the phones, and after that say nothing."""
        if asked is None or not asked.wants_words or time.monotonic() < self._announcer.quiet_from:
            return
        self._failures = [*(failure for failure in self._failures if failure == asked), asked][: MOST_FAILURES + 1]
        if len(self._failures) < MOST_FAILURES:
            self._announcer.say(Line("question", Together((PardonAloud(), asked.speech))))
        elif len(self._failures) == MOST_FAILURES:
            self._announcer.say(Line("question", UseAPhoneAloud()))


def _is_new_call(call: Call, calling: Calling, view: View) -> bool:
    """One that is not higher is somebody repeating the last."""
    return view.play.listen_for == "call" and calling.allows(call)
