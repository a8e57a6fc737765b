"""Checks players' names: each must be visible, and must not look like another."""

import re
import unicodedata
from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator

from companion.errors import BadInputError

from . import facts

LONGEST_NAME = 40
DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
"""Letters and marks that print nothing. The Hangul fillers U+3164 and U+FFA0 normalise to U+1160."""
_LATIN_TWINS = str.maketrans(
    "АВЕКМНОРСТХУЅІЈаеорсухѕіјһԁΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEKMHOPCTXYSIJaeopcyxsijhdABEZHIKMNOPTYXov"
)
"""Cyrillic and Greek letters that are drawn just like Latin ones."""


def _looks(name: str) -> set[str]:
    """What a name looks like on a screen, in any letter case."""
    plain = _BLANKS.sub("", unicodedata.normalize("NFKC", name))
    visible = " ".join("".join(letter for letter in plain if unicodedata.category(letter) != "Cf").split())
    return {visible.casefold(), visible.translate(_LATIN_TWINS).casefold()}


def look_alike(name: str, other: str) -> bool:
    return bool(_looks(name) & _looks(other))


def check_names_differ(names: Collection[str]) -> None:
    looks = [look for name in names for look in _looks(name)]
    if len(set(looks)) < len(looks):
        raise BadInputError(facts.NamesAlike(), "name_taken")


def _tidy(text: str) -> str:
    name = " ".join(DIRECTION_CONTROLS.sub("", unicodedata.normalize("NFC", text)).split())
    is_blank = all(unicodedata.category(letter)[0] in "MZ" for letter in min(_looks(name)))
    if is_blank or len(name) > LONGEST_NAME or {"Cc", "Cs"} & {*map(unicodedata.category, name)}:
        raise BadInputError(facts.BadName(LONGEST_NAME), "bad_name")
    return name


Name = Annotated[str, AfterValidator(_tidy)]
