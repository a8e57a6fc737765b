"""Real English conversation, from the actors of the game Flight of the Amazon Queen, with model-labelled words.

Without it, the adapter learns to write any real voice's small talk as calls, bets and confessions.
"""

import re
import struct
import tempfile
from collections.abc import Iterator
from pathlib import Path

from companion.audio.hearing.download import rebuild
from companion.audio.hearing.tokeniser import Tokeniser, Tokens
from companion.audio.hearing.whisper import Whisper
from companion.audio.recordings import RATE, Sound, decode_recording

from ..digits import trimmed
from .corpus import written_form

ARCHIVE = "usr/share/scummvm/flight-of-the-amazon-queen/queen.1c"
HEADER, ENTRY = struct.Struct(">13xH"), struct.Struct(">12sxII")
"""The number of files, and then each one's name, offset and size."""
SPEECH = re.compile(rb"\w{8}\.SB")
SECONDS, MOST_TOKENS = (0.7, 2.8), 18
MOST_SURPRISE_A_TOKEN = 0.6
"""A line that Whisper is less sure of is left out."""
REPEATS = 1.5


def actors_lines(packages: Path, weights: Path, tokeniser: Tokeniser) -> Iterator[tuple[Sound, str, float]]:
    """Each line, its words as Whisper writes them with no adapter, and how often it is drawn."""
    with tempfile.TemporaryDirectory() as folder:
        rebuild(weights, {}, tokeniser, Path(folder))
        model = Whisper(Path(folder), threads=1)
    for sound in _recordings(packages / ARCHIVE):
        heard, line = model.listen(sound), Tokens()
        while line[-1:] != (tokeniser.end,) and len(line) < MOST_TOKENS:
            line += (heard.likeliest_after(line),)
        words = written_form(tokeniser.text(line))
        is_clear = len(line) < MOST_TOKENS and heard.surprise(line) < MOST_SURPRISE_A_TOKEN * len(line)
        if is_clear and re.fullmatch("[a-z', ]{2,}", words):
            yield trimmed(sound), words, REPEATS


def _recordings(archive: Path) -> Iterator[Sound]:
    data = archive.read_bytes()
    entries = ENTRY.iter_unpack(data[HEADER.size :][: HEADER.unpack_from(data)[0] * ENTRY.size])
    speech = [(offset, size) for name, offset, size in entries if SPEECH.match(name)]
    for offset, size in speech[::2]:
        sound = decode_recording(data[offset : offset + size])
        if SECONDS[0] < len(sound) / RATE < SECONDS[1]:
            yield sound
