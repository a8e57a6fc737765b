"""Words that sound nearly like those of a call, such as "faces" for "aces"."""

import heapq
import re
import subprocess
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

NEAREST = 120
ALIKE = str.maketrans("ɛɔœɑ", "eoøa")
"""Vowels that many French speakers do not tell apart."""
FAMILIES = ("iɪyj", "eɛæøœəɜ", "aɐɑʌ", "oɒɔuʊw", "pbtdkɡ", "fvszʃʒθðh", "mnŋɲlɹʁ")
"""Sounds that a noisy room mixes up."""
Phonemes = tuple[str, ...]


def near_rhymes(targets: Sequence[str], words: Sequence[str], language: str) -> dict[str, list[str]]:
    """For each target, the nearest of `words` by their phonemes, nearest first, and otherwise in their own order.

    One that sounds just like a target is left out. Of several that sound the same, the first is kept.
    """
    sounds = _phonemes([*targets, *words], language)
    spellings: dict[Phonemes, str] = {}
    for word in (*targets, *words):
        spellings.setdefault(sounds[word], word)
    outlines = {sound: _outline(sound) for sound, word in spellings.items() if word not in targets}

    def nearest(target: Phonemes) -> list[Phonemes]:
        outline = _outline(target)

        def remoteness(sound: Phonemes) -> int:
            """Each changed phoneme counts two, and one more if it changes family."""
            return 2 * Levenshtein.distance(sound, target) + Levenshtein.distance(outlines[sound], outline)

        return heapq.nsmallest(NEAREST, outlines, key=remoteness)

    return {target: [spellings[sound] for sound in nearest(sounds[target])] for target in targets}


def _outline(sound: Phonemes) -> list[str]:
    return [next((family for family in FAMILIES if phoneme[0] in family), phoneme) for phoneme in sound]


def _phonemes(words: list[str], language: str) -> dict[str, Phonemes]:
    command, text = ["espeak-ng", "-q", "--ipa", "--sep=_", "-v", language], "".join(f"{word}.\n\n" for word in words)
    spoken = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    spoken = re.sub(r"\(.*?\)|[ˈˌː-]", "", spoken).translate(ALIKE if language == "fr" else {})
    sounds = (tuple(re.findall("[^_ ]+", line)) for line in spoken.splitlines() if line)
    return dict(zip(words, sounds, strict=True))
