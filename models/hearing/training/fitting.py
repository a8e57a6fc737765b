"""The optimisation loop for the adapter, with checkpoints."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from companion.audio.hearing.tokeniser import LANGUAGES, Tokens
from companion.audio.hearing.whisper import SAMPLES_A_POSITION, SILENT_POSITIONS
from companion.audio.recordings import RATE, Sound

from .augmenting import Pub
from .network import AdaptedWhisper

STEPS, BATCH, PEAK_RATE = 3600, 16, 1e-3
STEPS_PER_STRETCH, STEPS_PER_SUMMARY = 100, 50
UNSAID_SHARE, MASKED_BANDS, OPENING = 0.025, 10, 3 + len(LANGUAGES)
PAIRED_SHARE = 0.3
SHORT_SAMPLES = 24_000
"""Longer clips cost more, and are drawn less often."""
Said = tuple[Sound, str, float]
"""A sound, its words, and how often it is drawn."""


@dataclass(frozen=True)
class Example:
    sound: Sound
    """With no silence around it."""
    tokens: Tokens
    """The opening, the words, and the end."""
    share: float
    """How often it is drawn."""


def in_pairs(said: Sequence[Said], remarks: Sequence[Said]) -> Iterator[Said]:
    """A short line and another, or a real remark, too close together to be cut apart, with the words of both."""
    random, short = np.random.default_rng(0), [line for line in said if len(line[0]) < SHORT_SAMPLES]
    for _ in range(round(PAIRED_SHARE * len(said))):
        pair = [
            lines[int(random.integers(len(lines)))] for lines in (short, remarks if random.random() < 0.6 else short)
        ]
        (first, words, _), (second, more, _) = pair[:: random.choice((1, -1))]
        second = np.pad(second / second.std() * random.lognormal(0, 0.3), (int(random.integers(RATE // 4)), 0))
        yield np.concatenate([first / first.std(), second], dtype=np.float32), f"{words}, {more}", 1.0


def fit(
    network: AdaptedWhisper, examples: Sequence[Example], chatter: Sequence[Sound], steps: int, checkpoint: Path
) -> None:
    """Carries on from the checkpoint if there is one. Each stretch has its own seed, so the batches are the same."""
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, betas=(0.9, 0.98), fused=True)
    pub, done = Pub([example.sound for example in examples], chatter), 0
    lengths = np.array([len(example.sound) for example in examples])
    shares = np.array([example.share for example in examples]) / lengths.clip(min=SHORT_SAMPLES)
    shares /= shares.sum()
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    while done < steps:
        started, losses, random = time.monotonic(), [], np.random.default_rng(done)
        torch.manual_seed(done)
        drawn = random.choice(len(examples), STEPS_PER_STRETCH * BATCH, p=shares)
        alike = drawn[np.argsort(lengths[drawn] * random.uniform(0.95, 1.05, len(drawn)))].reshape(-1, BATCH)
        for step, chosen in zip(range(done, steps), random.permutation(alike), strict=False):
            is_said = random.random(BATCH) > UNSAID_SHARE
            sounds = pub.record(torch.tensor(chosen), torch.tensor(is_said))
            lines = [examples[number].tokens for number in chosen]
            lines = [line if said else line[:OPENING] + line[-1:] for line, said in zip(lines, is_said, strict=True)]
            if step % STEPS_PER_SUMMARY == 0:
                with network.precision():
                    network.summarise_silence()
            with network.precision():
                loss = surprise(network, *sounds, lines)
            optimiser.param_groups[0]["lr"] = PEAK_RATE * min((step + 1) / 40, 1, (steps - step) / (0.7 * steps))
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimiser.step()
            losses.append(loss.detach())
        done, unfinished = done + len(losses), checkpoint.with_suffix(".part")
        torch.save({"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": done}, unfinished)
        unfinished.replace(checkpoint)
        seconds = time.monotonic() - started
        print(f"adapter: step {done}/{steps}, loss {torch.stack(losses).mean():.4f}, {seconds:.0f} s", flush=True)


def surprise(network: AdaptedWhisper, sounds: Tensor, lengths: Tensor, lines: Sequence[Tokens]) -> Tensor:
    """The mean loss of a line, with a few neighbouring bands of each sound hidden."""
    counts = lengths // SAMPLES_A_POSITION + SILENT_POSITIONS
    spectrogram = network.spectrogram(sounds, lengths, sounds.shape[1] // SAMPLES_A_POSITION + SILENT_POSITIONS)
    lowest, width = torch.rand(2, len(sounds), 1, 1)
    above = torch.arange(spectrogram.shape[1])[:, None] - lowest * spectrogram.shape[1]
    is_hidden = (above > 0) & (above < width * MASKED_BANDS)
    spectrogram = torch.where(is_hidden, spectrogram.mean(2, keepdim=True), spectrogram)
    tokens = pad_sequence([torch.tensor(line) for line in lines], True, -1)
    logits = network(spectrogram, counts, tokens[:, :-1].clamp(min=0))[:, OPENING - 1 :]
    return functional.cross_entropy(logits.mT, tokens[:, OPENING:], ignore_index=-1, reduction="sum") / len(lines)
