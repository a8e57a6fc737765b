"""Real speech for training, so that the adapter keeps an ear for people, and learns to ignore the quieter of two."""

import re
from collections.abc import Iterator
from pathlib import Path

from companion.audio.recordings import Sound, load_recording
from models.debian import unpack_packages

from ..digits import spliced_calls
from ..room import PROMPTS, TALKERS
from .corpus import written_form

PACKAGES = (
    *("fillets-ng-data", "fillets-ng-data-cs", "fillets-ng-data-nl"),
    *("tuxpaint-stamps-default", "asterisk-prompt-fr-armelle"),
    *("wamerican-small", "wfrench", "flight-of-the-amazon-queen"),
)
CAPTIONS = {"en": ("_desc.ogg", r"\A(.*)"), "fr": ("_desc_fr.ogg", r"(?m)^fr\.utf8=(.*)")}
REPEATS_OF_A_CALL = 10.0
"""They are few, and the only real calls."""


def fetch_packages(folder: Path) -> None:
    """Unpack Debian's packages into `folder`, unless that is already done. Nothing is installed."""
    if not (fetched := folder / "fetched").exists() or fetched.read_text().split() != [*PACKAGES]:
        unpack_packages(PACKAGES, folder)
        fetched.write_text(" ".join(PACKAGES))


def real_speech(language: str, packages: Path) -> Iterator[tuple[Sound, str, float]]:
    """Tux Paint's spoken captions, and calls spliced from digits, each with its words and how often it is drawn."""
    ending, pattern = CAPTIONS[language]
    for path in sorted(packages.rglob(f"*{ending}")):
        texts = path.with_name(path.name.replace(ending, ".txt"))
        caption = re.search(pattern, texts.read_text("utf-8")) if texts.exists() else None
        if caption and "symbols" not in path.parts and re.fullmatch(r"[a-zà-ÿœ' -]+\.", caption[1].lower()):
            yield load_recording(path), written_form(caption[1]), 1.0
    digits = {
        "en": [(PROMPTS / TALKERS["en"] / "digits", "{}.*")],
        "fr": [
            (packages / "usr/share/asterisk/sounds/digits/fr", "{}.*"),
            (packages / "usr/share/tuxpaint/stamps/symbols/math", "{}_desc_fr.ogg"),
        ],
    }
    for folder, names in digits[language]:
        for words, _, sound in spliced_calls(folder, language, names):
            yield sound, words, REPEATS_OF_A_CALL


def real_chatter(packages: Path) -> list[Sound]:
    """Actors' lines from Fish Fillets, in Czech and Dutch. They are only ever in the background."""
    paths = sorted(path for language in ("cs", "nl") for path in packages.rglob(f"fillets-ng/sound/*/{language}/*.ogg"))
    return [load_recording(path) for path in paths[::5] if path.stat().st_size > 12_000]
