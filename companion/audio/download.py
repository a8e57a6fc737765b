"""Fetching the speech model, and rebuilding it in the form that the recogniser runs."""

import json
import re
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError, safe_open

from companion.errors import DeviceError
from companion.language.calls.vocabulary import vocabularies

from . import whisper
from .graphs import build_decoder, build_encoder
from .phrases import call_phrases, listed
from .priors import Priors
from .small_talk import call_words, small_talk

MODEL, REVISION = "openai/whisper-base", "e37978b90ca9030d5170a5c07aadb050351a65bb"
WEIGHTS, VOCABULARY, MARKS = "model.safetensors", "vocab.json", "added_tokens.json"
COMMON_TOKENS = 12_000
"""Beyond these, only the tokens that help to spell the table's own words are kept, which halves a decoder step."""
_PLAIN = re.compile(" ?(?:[a-zà-ÿœ'-]+|[,.?!])")


def download_model(folder: Path, tell: Callable[[str], None]) -> None:
    """Make `folder`, whole or not at all. The published files are taken from beside it if they are there."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    weights, vocabulary, marks = (_fetch(name, folder.parent, tell) for name in (WEIGHTS, VOCABULARY, MARKS))
    tell(f"Preparing the speech model in {folder}")
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".unfinished-") as scratch:
        (made := Path(scratch) / folder.name).mkdir()
        try:
            _rebuild(weights, json.loads(vocabulary.read_bytes()), json.loads(marks.read_bytes()), made)
        except (SafetensorError, ValueError, KeyError) as error:
            raise DeviceError(f"The files in {weights.parent} are not those of {MODEL}: {error}", "model") from None
        shutil.rmtree(folder, ignore_errors=True)
        made.rename(folder)


def _fetch(name: str, beside: Path, tell: Callable[[str], None]) -> Path:
    if (beside / name).is_file():
        return beside / name
    tell(f"Fetching {name} of {MODEL}")
    try:
        return Path(hf_hub_download(MODEL, name, revision=REVISION))
    except Exception as error:  # noqa: BLE001 - the hub's client raises those of its HTTP library
        advice = f"Connect to the internet, or copy {WEIGHTS}, {VOCABULARY} and {MARKS} of {MODEL} into {beside}."
        raise DeviceError(f"The speech model could not be downloaded ({error}). {advice}", "download") from None


def _rebuild(weights: Path, vocabulary: dict[str, int], marks: dict[str, int], folder: Path) -> None:
    untimed = {mark: number for mark, number in marks.items() if not mark[2].isdigit()}
    marks = {whisper.END: vocabulary.pop(whisper.END)} | untimed
    every_piece = dict(sorted(_pieces(vocabulary)))
    pieces = _pieces_to_keep(every_piece)
    np.savez(folder / whisper.TOKENS, pieces=[piece.hex() for piece in pieces.values()], marks=list(marks))
    with safe_open(weights, "np") as checkpoint:
        (folder / whisper.ENCODER).write_bytes(build_encoder(checkpoint.get_tensor))
        decoder = build_decoder(checkpoint.get_tensor, [*pieces, *marks.values()], _twins(every_piece, pieces))
        (folder / whisper.DECODER).write_bytes(decoder)
    np.savez(folder / whisper.SUMMARY, *whisper.summarise_silence(whisper.open_network(folder / whisper.ENCODER)))
    model = whisper.Whisper(folder, threads=1)
    for language in vocabularies():
        Priors(model, language, folder).save()


def _pieces(vocabulary: dict[str, int]) -> Iterator[tuple[int, bytes]]:
    """The vocabulary writes each byte as a character: itself if it prints, or else one from 256 on."""
    printing = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = sorted({*range(256)} - {*printing})
    byte_of = {chr(byte): byte for byte in printing} | {chr(256 + place): byte for place, byte in enumerate(others)}
    for written, number in vocabulary.items():
        yield number, bytes(byte_of[character] for character in written)


def _pieces_to_keep(pieces: dict[int, bytes]) -> dict[int, bytes]:
    own_words = "".join(f" {word}" for word in _own_words()).encode()
    return {
        number: piece
        for number, piece in pieces.items()
        if len(piece) == 1
        or piece in own_words
        or (number < COMMON_TOKENS and _PLAIN.fullmatch(piece.decode(errors="replace")))
    }


def _twins(pieces: dict[int, bytes], kept: dict[int, bytes]) -> dict[int, int]:
    """Capitalised pieces and their lower-case twins, so that the model's choice between them costs nothing."""
    numbers = {piece: number for number, piece in kept.items()}
    lowered = {number: piece.decode(errors="replace").lower().encode() for number, piece in pieces.items()}
    return {number: numbers[lower] for number, lower in lowered.items() if number not in kept and lower in numbers}


def _own_words() -> set[str]:
    words: set[str] = set()
    for language, vocabulary in vocabularies().items():
        said = (*(phrase.text for phrase in call_phrases(language)), *listed("hearing-yes", language))
        words |= {
            *" ".join(said).split(),
            *re.findall(r"\w+", vocabulary.fillers),
            *small_talk(language),
            *call_words(language),
        }
    return words
