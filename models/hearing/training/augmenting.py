"""Dry clips made into utterances from a pub: another pitch, a room, neighbours, a crowd, a microphone."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.fft import irfft, rfft

from companion.audio.recordings import RATE, Sound

SPEEDS, DECIBELS_OVER_CROWD, DECIBELS_OVER_ECHO, REVERBERATION_SECONDS = (0.86, 1.16), (4, 36), (-7, 14), (0.15, 0.8)
ECHO_SAMPLES, TALKERS, COLOUR_DECIBELS = 9600, 4, 4.0
TALKED_OVER_SHARE, DECIBELS_OVER_NEIGHBOUR = 0.3, (4, 15)
AMID_TALK_SHARE, AMID_TALK_SECONDS = 0.15, (0.1, 1.3)
"""How often a quieter neighbour talks from well before a line until well after it, and for how long."""
EDGE_SHARE, EDGE_SECONDS = 0.25, (0.02, 0.14)
"""How often each end of an utterance holds a scrap of the remark beside it, as loud as itself, and how much."""
RUMBLE_SHARE, DECIBELS_OVER_RUMBLE, RUMBLE_HERTZ = 0.15, (-22, 5), (60, 300)
TELEPHONE_SHARE = 0.2


class Pub:
    def __init__(self, clips: Sequence[Sound], chatter: Sequence[Sound]) -> None:
        self._lengths = torch.tensor([len(clip) for clip in clips])
        self._starts = self._lengths.cumsum(0) - self._lengths
        self._track, self._chatter = (
            torch.cat([torch.from_numpy(clip / clip.std()).half() for clip in group]) for group in (clips, chatter)
        )

    def record(self, chosen: Tensor, is_said: Tensor) -> tuple[Tensor, Tensor]:
        """Utterances of those clips, padded with zeros, and their lengths. One that is not said has only the crowd."""
        count, lengths = len(chosen), self._lengths[chosen, None]
        speed, is_amid_talk = self._between(SPEEDS, 1), bool(torch.rand(1) < AMID_TALK_SHARE)
        lead, trail = (
            RATE * self._between(AMID_TALK_SECONDS, count) if is_amid_talk else self._margins(count) for _ in range(2)
        )
        ends = (lead + lengths / speed + trail).long()
        time = torch.arange((int(ends.max()) // 1600 + 1) * 1600)
        place = (time - lead) * speed
        whole = self._starts[chosen, None] + place.long().clamp(min=0).minimum(lengths - 2)
        dry = torch.lerp(self._track[whole].float(), self._track[whole + 1].float(), place.frac())
        is_speaking = (place >= 0) & (place < lengths - 1)
        neighbour = self._neighbour(time, ends, is_speaking, 1 if is_amid_talk else TALKED_OVER_SHARE)
        speech = self._in_a_room(dry * is_speaking + neighbour, DECIBELS_OVER_ECHO)
        speech *= (lengths / speed / speech.square().sum(1, keepdim=True)).sqrt() * is_said[:, None]
        low, high = DECIBELS_OVER_CROWD
        decibels = low + (high - low) * self._between((0, 1), count) ** 1.4
        sound = self._coloured(speech + self._crowd(count, time) / 10 ** (decibels / 20) + self._rumble(count, time))
        return sound * (time < ends), ends[:, 0]

    def _neighbour(self, time: Tensor, ends: Tensor, is_speaking: Tensor, talking_share: float) -> Tensor:
        """Somebody at the same table, real or synthetic: more quietly all through, or loudly at the very edges."""
        count = len(ends)
        real, synthetic = (
            track[torch.randint(len(track) - len(time), (count, 1)) + time] for track in (self._chatter, self._track)
        )
        is_talking = self._between((0, 1), count) < talking_share
        gain = is_talking * 10 ** (-self._between(DECIBELS_OVER_NEIGHBOUR, count) / 20)
        first, last = (
            RATE * self._between(EDGE_SECONDS, count) * (self._between((0, 1), count) < EDGE_SHARE) for _ in range(2)
        )
        is_edge = ((time < first) | ((time > ends - last) & (time < ends))) & ~is_speaking
        gain = torch.where(is_edge, self._between((0.2, 1), count), gain)
        return torch.where(self._between((0, 1), count) < 0.7, real, synthetic).float() * gain

    def _crowd(self, count: int, time: Tensor) -> Tensor:
        """From four to a dozen talkers, and a hiss."""
        starts = torch.randint(len(self._track) - len(time), (3 * TALKERS, count, 1))
        gains = torch.rand(starts.shape) + 0.5
        gains[TALKERS:] *= torch.rand(2 * TALKERS, count, 1) < self._between((0.2, 1.5), count)
        crowd = self._in_a_room((self._track[starts + time] * gains).sum(0), (-15, -3))
        hiss = torch.randn_like(crowd) * 10 ** self._between((-3, 0), count)
        crowd = self._coloured(crowd / crowd.std(1, keepdim=True) + hiss)
        return crowd / crowd.std(1, keepdim=True)

    def _rumble(self, count: int, time: Tensor) -> Tensor:
        """Gusts of deep noise, as when the table is knocked or the microphone is breathed on."""
        hertz = torch.fft.rfftfreq(len(time), 1 / RATE)
        deep = irfft(rfft(torch.randn(count, len(time))) / (1 + (hertz / self._between(RUMBLE_HERTZ, count)) ** 2))
        gusts = torch.rand(count, 1, 2 + len(time) // 1600) ** 4
        rumble: Tensor = deep * torch.nn.functional.interpolate(gusts, len(time), mode="linear")[:, 0]
        gain = (self._between((0, 1), count) < RUMBLE_SHARE) / 10 ** (self._between(DECIBELS_OVER_RUMBLE, count) / 20)
        return rumble * gain / rumble.std(1, keepdim=True)

    def _margins(self, count: int) -> Tensor:
        """Mostly the finder's own margin, but talk can stretch an utterance and a recording can be cut close."""
        shared = self._between((0.08, 0.25), 1) if torch.rand(1) < 0.7 else self._between((0, 0.95), 1) ** 2
        return RATE * (shared + self._between((0, 0.1), count))  # alike within a batch, so that little of it is padding

    def _in_a_room(self, sound: Tensor, decibels_over_echo: tuple[float, float]) -> Tensor:
        """Echoes are sparse at first, then a noise that dies away."""
        count, seconds = len(sound), torch.arange(ECHO_SAMPLES) / RATE
        density = (seconds / 0.06).square().clamp(0.01, 1)
        echo = torch.randn(count, ECHO_SAMPLES)
        echo *= (torch.rand_like(echo) < density) / density.sqrt()
        echo *= 1000 ** (-seconds / self._between(REVERBERATION_SECONDS, count))
        echo /= echo.norm(dim=1, keepdim=True) * 10 ** (self._between(decibels_over_echo, count) / 20)
        echo *= self._between((0, 1), count) > 0.1
        echo[:, 0] = 1
        size = 1 << (sound.shape[1] + ECHO_SAMPLES).bit_length()
        heard: Tensor = irfft(rfft(sound, size) * rfft(echo, size))
        return heard[:, : sound.shape[1]]

    def _coloured(self, sound: Tensor) -> Tensor:
        """Some bands louder than others, with no deep bass, and often a telephone's lack of treble."""
        count, size = len(sound), 1 << sound.shape[1].bit_length()
        hertz = torch.linspace(1, RATE / 2, size // 2 + 1)
        bands = torch.randn(count, 1, 12) * COLOUR_DECIBELS
        gain = 10 ** (torch.nn.functional.interpolate(bands, len(hertz), mode="linear")[:, 0] / 20)
        gain /= 1 + (self._between((30, 300), count) / hertz) ** 3
        is_telephone = self._between((0, 1), count) < TELEPHONE_SHARE
        highest = torch.where(is_telephone, self._between((3300, 4000), count), self._between((4000, 14000), count))
        gain /= 1 + (hertz / highest) ** 30
        heard: Tensor = irfft(rfft(sound, size) * gain)
        return heard[:, : sound.shape[1]]

    def _between(self, bounds: tuple[float, float], count: int) -> Tensor:
        return torch.empty(count, 1).uniform_(*bounds)
