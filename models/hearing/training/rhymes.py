"""Words that sound nearly like those of a call, such as "faces" for "aces"."""

import re
import subprocess
from collections.abc import Sequence
from difflib import get_close_matches

NEAREST = 60
ALIKE = str.maketrans("ɛɔœɑ", "eoøa")
"""Vowels that many French speakers do not tell apart."""


def near_rhymes(targets: Sequence[str], words: Sequence[str], language: str) -> dict[str, list[str]]:
    """For each target, the nearest of `words` by their phonemes, nearest first.

    One that sounds just like a target is left out. Of several that sound the same, the first is kept.
    """
    sounds = _phonemes([*targets, *words], language)
    taken = {sounds[target] for target in targets}
    spellings = {sounds[word]: word for word in reversed(words) if sounds[word] not in taken}
    rhymes = {}
    for target in targets:
        as_long = [sound for sound in spellings if abs(len(sound) - len(sounds[target])) <= 1]
        rhymes[target] = [spellings[near] for near in get_close_matches(sounds[target], as_long, NEAREST, cutoff=0.4)]
    return rhymes


def _phonemes(words: list[str], language: str) -> dict[str, str]:
    command, text = ["espeak-ng", "-q", "--ipa", "-v", language], "".join(f"{word}.\n\n" for word in words)
    spoken = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    spoken = re.sub(r"\(.*?\)|[ˈˌː -]", "", spoken).translate(ALIKE if language == "fr" else {})
    return dict(zip(words, filter(None, spoken.splitlines()), strict=True))
