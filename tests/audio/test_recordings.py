import io

import av
import numpy as np
import pytest
import soundfile

from companion.audio.hearing.utterances import FRAME, LONGEST, MARGIN, Utterance, UtteranceFinder, find_utterances
from companion.audio.recordings import RATE, decode_recording, load_recording, resample
from companion.errors import BadInputError, TooLargeError
from companion.language.calls import read_call
from tests.audio.speaking import heard_in
from tests.playing import refused


def tone(seconds, rate=RATE, loudness=0.3):
    return (loudness * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def hush(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def wav(sound, rate=RATE, width="PCM_16"):
    soundfile.write(file := io.BytesIO(), sound, rate, width, format="WAV")
    return file.getvalue()


class Pipe(io.BytesIO):
    """An encoder cannot go back in it to write down the length."""

    def seekable(self):
        return False


def encoded(sound, container, codec, file_type=Pipe):
    frame = av.AudioFrame.from_ndarray(resample(sound, RATE, 48000)[None], "flt", "mono")
    frame.sample_rate = 48000
    with av.open(file := file_type(), "w", container) as writer:
        stream = writer.add_stream(codec, 48000, layout="mono")
        writer.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


@pytest.mark.parametrize(
    ("rate", "width", "channels"),
    [
        (8000, "PCM_U8", [1]),
        (44100, "PCM_24", [0, 1]),
        (48000, "FLOAT", [1, -1]),
        (22050, "PCM_32", [1, 1]),
        (16000, "PCM_16", [0] * 7 + [1]),
    ],
)
def test_any_usual_wav_gives_the_same_sound(rate, width, channels):
    sound = decode_recording(wav(np.outer(tone(1, rate), channels), rate, width))
    assert np.abs(sound - tone(1))[200:-200].max() < 0.02


@pytest.mark.parametrize(
    "kind", [("mp3", "mp3"), ("flac", "flac"), ("webm", "libopus"), ("ogg", "libopus"), ("ipod", "aac", io.BytesIO)]
)
def test_any_kind_of_file_is_decoded_to_its_end(kind):
    sound = decode_recording(encoded(np.concatenate([hush(2), tone(0.5)]), *kind))
    assert len(sound) / RATE == pytest.approx(2.5, abs=0.06)
    assert sound[-RATE // 4 : -RATE // 8].std() == pytest.approx(tone(1).std(), rel=0.1)


@pytest.mark.parametrize("noise", ["hum", "buzz", "hiss"])
def test_the_channel_with_the_voice_is_taken_though_the_other_is_louder(noise):
    voice, mains = np.concatenate([hush(1), tone(0.5, loudness=0.02), hush(0.5)]), np.sin(np.arange(2 * RATE) / 50.93)
    other = {"hum": mains, "buzz": np.clip(9 * mains, -1, 1), "hiss": np.random.default_rng(0).normal(0, 0.2, 2 * RATE)}
    assert np.abs(decode_recording(wav(np.c_[0.3 * other[noise], voice])) - voice).max() < 0.001


def test_a_title_in_another_encoding_does_no_harm():
    title = b"LIST\x10\0\0\0INFOINAM\4\0\0\0Zo\xeb\0"
    assert len(decode_recording(wav(tone(1)).replace(b"data", title + b"data", 1))) == RATE


def test_a_playlist_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(wav(tone(1)))
    with refused("not a whole sound recording"):
        decode_recording(b"ffconcat version 1.0\nfile other.wav\n")


@pytest.mark.parametrize(
    "name", ["no-length.mp3", "no-length.flac", "voice-memo.m4a", "browser.webm", "hum-on-one-side.flac"]
)
def test_odd_recordings_are_heard_like_a_wav(shared, recogniser, name):
    heard = heard_in(load_recording(shared / "faults/said" / name), recogniser)
    assert (heard.calls[0], heard.sure) == (read_call("king high straight"), True)


@pytest.mark.parametrize(
    ("data", "kind", "words"),
    [
        (b"", BadInputError, "not a whole sound recording"),
        (b"RIFF\x24\0\0\0WAVEfmt ", BadInputError, "not a whole sound recording"),
        (wav(np.full(100, np.nan), width="FLOAT"), BadInputError, "not a whole sound recording"),
        (wav(hush(0.001), rate=1), BadInputError, "not a whole sound recording"),
        (wav(hush(30.1)), TooLargeError, "over 30 seconds"),
        (encoded(hush(31), "flac", "flac"), TooLargeError, "over 30 seconds"),
        (wav(np.zeros((100, 9))), BadInputError, "not a whole sound recording"),
        (bytes(10 * 2**20 + 1), TooLargeError, "over 10 MB"),
    ],
    ids=["empty", "cut off", "not numbers", "one hertz", "long", "long with no length", "nine channels", "large"],
)
def test_a_bad_recording_is_refused_with_the_reason(data, kind, words):
    with refused(words, kind):
        decode_recording(data)


def test_a_missing_file_says_so(tmp_path):
    with refused("No such file"):
        load_recording(tmp_path / "call.wav")


@pytest.mark.parametrize("seconds", [0, 0.01, 30])
def test_silence_holds_no_utterance(seconds):
    assert find_utterances(decode_recording(wav(hush(seconds)))) == []


def streamed(sound, block=1600):
    finder, ends = UtteranceFinder(), range(block, len(sound) + block, block)
    return [one for end in ends for one in finder.add(sound[end - block : end], end / RATE)] + finder.finish()


def test_utterances_are_the_same_whole_or_block_by_block():
    parts = [hush(2), tone(0.5), hush(0.1), tone(0.4), hush(1.5), tone(0.02), hush(1.48), tone(0.6), hush(1)]
    sound = np.concatenate(parts)
    sound += np.random.default_rng(0).normal(0, 0.05, len(sound)).astype(np.float32)
    for found in (streamed(sound), find_utterances(sound)):
        assert [time for one in found for time in (one.start, one.end)] == pytest.approx([2, 3, 6, 6.6], abs=0.1)


def test_a_voice_that_trails_off_into_the_room_stays_in_its_utterance():
    sound = np.concatenate([hush(2), tone(0.5), tone(0.6, loudness=0.09), hush(1)])
    sound += np.random.default_rng(0).normal(0, 0.05, len(sound)).astype(np.float32)
    assert [(one.start, one.end) for one in find_utterances(sound)] == [pytest.approx((2, 3.1), abs=0.1)]


def test_talk_that_never_stops_is_cut_up():
    found = streamed(np.concatenate([hush(2), *[tone(0.2), hush(0.1)] * 100]))
    assert max(len(one.sound) for one in found) <= (LONGEST + 2 * MARGIN) * FRAME
    assert sum(one.end - one.start for one in found) > 27


@pytest.mark.parametrize(("seconds", "kept"), [((1, 4), (1, 4)), ((4, 4), (3, 3)), ((2, 5), (2, 4)), ((5, 2), (4, 2))])
def test_long_utterances_are_joined_by_the_parts_that_meet(seconds, kept):
    first, second = np.arange(-seconds[0] * RATE, 0), np.arange(seconds[1] * RATE)
    both = Utterance(first, 0, seconds[0]).joined(Utterance(second, seconds[0], sum(seconds)))
    assert np.array_equal(both.sound, np.arange(-kept[0] * RATE, kept[1] * RATE))


def test_speech_that_was_under_way_as_listening_began_is_marked():
    found = find_utterances(np.concatenate([tone(0.5), hush(1), tone(0.5), hush(1)]))
    assert [one.is_cut_off for one in found] == [True, False]
