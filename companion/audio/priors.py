"""What the model expects before it has heard anything, which is taken out of a phrase's score."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from companion.language import get_language

from .phrases import call_phrases
from .recordings import RATE, Sound
from .whisper import Tokens, Transcriber, Whisper

LINES_AT_ONCE = 80


def listen(model: Whisper, sound: Sound, language: str) -> Transcriber:
    """Encode a sound, with a prompt that has the model expect calls, and write them in plain lower case."""
    return model.listen(sound, language, _prompt(language))


class Priors:
    """The model's surprise at each beginning of a phrase when it hears only silence."""

    def __init__(self, model: Whisper, language: str, folder: Path) -> None:
        self._language, self._path = language, folder / f"priors-{language}.json"
        self._silence = listen(model, np.zeros(RATE // 10, np.float32), language)
        stored = json.loads(self._path.read_bytes()) if self._path.exists() else {}
        self.known: dict[Tokens, float] = {tuple(line): prior for line, prior in stored.get(_prompt(language), ())}
        self.learn(model.tokens(f" {phrase.text}") for phrase in call_phrases(language))

    def save(self) -> None:
        """Spare later starts the seconds that the calls' priors take."""
        self._path.write_text(json.dumps({_prompt(self._language): list(self.known.items())}))

    def learn(self, lines: Iterable[Tokens]) -> None:
        missing = sorted({line for line in lines if line not in self.known})
        for start in range(0, len(missing), LINES_AT_ONCE):
            batch = missing[start : start + LINES_AT_ONCE]
            silence = self._silence.afresh()
            silence.study(line[:-1] for line in batch)
            beginnings = {line[: length + 1] for line in batch for length in range(len(line))}
            self.known |= {line: silence.surprise(line) for line in beginnings - self.known.keys()}


def _prompt(language: str) -> str:
    return " " + " ".join(get_language(language).text("hearing-prompt").split())
