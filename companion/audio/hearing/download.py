"""Fetching the speech model, and rebuilding it in the form that the recogniser runs."""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError, safe_open

from companion.errors import DeviceError
from companion.language.calls import grammar_of

from . import whisper
from .graphs import build_decoder, build_encoder
from .manner import KINDS
from .phrases import call_phrases, listed, move_phrases
from .small_talk import call_words, small_talk
from .tokeniser import END, LANGUAGES, Tokeniser

MODEL, REVISION = "openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb"
WEIGHTS, VOCABULARY, MARKS = "model.safetensors", "vocab.json", "added_tokens.json"
ADAPTER = Path(__file__).with_name("adapter.npz")
"""What `make train-hearing` adds to Whisper's weights: for each matrix that it changes, two thin ones to multiply."""
MADE_WITH = "adapter.sha256"
EARLIER_FOLDERS = ("whisper-base-1", "whisper-base-2")
COMMON_TOKENS = 24_000
"""Beyond these, only the tokens that help to spell the table's own words are kept, which speeds up the decoder."""
_PLAIN = re.compile(" ?(?:[a-zà-ÿœ'-]+|[,.?!])")


def download_model(folder: Path, tell: Callable[[str], None]) -> None:
    """Make `folder`, whole or not at all, in place of any that an earlier release made."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".unfinished-") as scratch:
        (made := Path(scratch) / folder.name).mkdir()
        try:
            weights, tokeniser = fetch_published(folder.parent, tell)
            tell(f"Preparing the speech model in {folder}")
            with np.load(ADAPTER) as adapter:
                rebuild(weights, adapter, tokeniser, made)
            (made / MADE_WITH).write_text(adapter_digest())
        except (SafetensorError, ValueError, KeyError) as error:
            raise DeviceError(f"The files in {folder.parent} are not those of {MODEL}: {error}", "model") from None
        for old in (folder, *map(folder.with_name, EARLIER_FOLDERS)):
            shutil.rmtree(old, ignore_errors=True)
        made.rename(folder)


def has_latest_adapter(folder: Path) -> bool:
    return (folder / MADE_WITH).is_file() and (folder / MADE_WITH).read_text() == adapter_digest()


def adapter_digest() -> str:
    return hashlib.sha256(ADAPTER.read_bytes()).hexdigest()


def fetch_published(beside: Path, tell: Callable[[str], None]) -> tuple[Path, Tokeniser]:
    """The file of weights and the tokens worth keeping. The files are taken from `beside` if they are there."""
    weights, *others = (_fetch(name, beside, tell) for name in (WEIGHTS, VOCABULARY, MARKS))
    vocabulary, marks = (json.loads(path.read_bytes()) for path in others)
    marks = {END: vocabulary.pop(END)} | {mark: number for mark, number in marks.items() if not mark[2].isdigit()}
    pieces = _pieces_to_keep(dict(sorted(_pieces(vocabulary))))
    return weights, Tokeniser(list(pieces.values()), list(marks), [*pieces, *marks.values()])


def _fetch(name: str, beside: Path, tell: Callable[[str], None]) -> Path:
    if (beside / name).is_file():
        return beside / name
    tell(f"Fetching {name} of {MODEL}")
    try:
        return Path(hf_hub_download(MODEL, name, revision=REVISION))
    except Exception as error:  # noqa: BLE001 - the hub's client raises those of its HTTP library
        advice = f"Connect to the internet, or copy {WEIGHTS}, {VOCABULARY} and {MARKS} of {MODEL} into {beside}."
        raise DeviceError(f"The speech model could not be downloaded ({error}). {advice}", "download") from None


def rebuild(weights: Path, adapter: Mapping[str, whisper.Floats], tokeniser: Tokeniser, folder: Path) -> None:
    """Fill that folder with what `Whisper` loads."""
    tokeniser.save(folder / whisper.TOKENS)
    with safe_open(weights, "np") as checkpoint:

        def adapted(name: str) -> whisper.Floats:
            weight: whisper.Floats = checkpoint.get_tensor(name)
            if f"{name}.up" in adapter:
                weight = weight + np.matmul(adapter[f"{name}.up"], adapter[f"{name}.down"], dtype=np.float32)
            return weight

        (folder / whisper.ENCODER).write_bytes(build_encoder(adapted))
        (folder / whisper.DECODER).write_bytes(build_decoder(adapted, tokeniser.published_numbers))
    np.savez(folder / whisper.SUMMARY, *whisper.summarise_silence(whisper.open_network(folder / whisper.ENCODER)))


def _pieces(vocabulary: dict[str, int]) -> Iterator[tuple[int, bytes]]:
    """The vocabulary writes each byte as a character: itself if it prints, or else one from 256 on."""
    printing = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = sorted({*range(256)} - {*printing})
    byte_of = {chr(byte): byte for byte in printing} | {chr(256 + place): byte for place, byte in enumerate(others)}
    for written, number in vocabulary.items():
        yield number, bytes(byte_of[character] for character in written)


def _pieces_to_keep(pieces: dict[int, bytes]) -> dict[int, bytes]:
    own_text = "".join(f" {word}" for word in own_words()).encode()
    return {
        number: piece
        for number, piece in pieces.items()
        if len(piece) == 1
        or piece in own_text
        or (number < COMMON_TOKENS and _PLAIN.fullmatch(piece.decode(errors="replace")))
    }


def own_words() -> set[str]:
    """Every word that the table listens for."""
    words: set[str] = set()
    for language in LANGUAGES:
        said = [phrase.text for phrase in (*call_phrases(language), *move_phrases(language))]
        said += [text for key in ("yes", "shouts", "chips", *KINDS) for text in listed(f"hearing-{key}", language)]
        words |= {
            *" ".join(said).split(),
            *re.findall(r"\w+", grammar_of(language).fillers),
            *small_talk(),
            *call_words(),
        }
    return words
