"""The optimisation loop that the networks share, with checkpoints."""

import gc
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, IterableDataset

from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random

STEPS_PER_STRETCH = 100
BATCHES_AHEAD = 25
"""The classifier's come in bursts, and training would stand idle during each."""
HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()
"""It is half as fast again on a processor that has it, and many times slower on one that has not."""
Batch = tuple[Picture, Picture]
"""Inputs, and the answers wanted."""


@dataclass(frozen=True)
class Examples(IterableDataset[Batch]):
    """The batches of one stretch, which depend only on the seed."""

    batches: Callable[[Random], Iterator[Batch]]
    seed: list[int]

    def __iter__(self) -> Iterator[Batch]:
        return islice(self.batches(np.random.default_rng(self.seed)), STEPS_PER_STRETCH)


@dataclass(frozen=True)
class Schedule:
    steps: int
    peak_rate: float

    def rate_at(self, step: int) -> float:
        """The learning rate: it rises for 100 steps, holds, and falls to nothing over the last seven tenths."""
        return self.peak_rate * min((step + 1) / 100, 1, (self.steps - step) / (0.7 * self.steps))


def in_bfloat16() -> torch.autocast:
    return torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16)


def fit(
    network: nn.Module, loss_of: Callable[..., Tensor], examples: Examples, schedule: Schedule, checkpoint: Path
) -> None:
    """Train, carrying on from the checkpoint if there is one.

    Each stretch between checkpoints has its own random stream, so a resumed run sees the same batches.
    """
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03, betas=(0.9, 0.99), fused=True)
    done, steps = 0, schedule.steps
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["done"]
    network.train()
    gc.freeze()  # or each worker would copy every scene as it collected garbage
    while done < steps:
        started, total = time.monotonic(), 0.0
        stretch = range(done, min(steps, done + STEPS_PER_STRETCH))
        its_examples = replace(examples, seed=[*examples.seed, done])
        batches = DataLoader(
            its_examples, batch_size=None, num_workers=1, prefetch_factor=BATCHES_AHEAD, multiprocessing_context="fork"
        )
        for step, (inputs, wanted) in zip(stretch, batches, strict=False):
            with in_bfloat16():
                loss = loss_of(network(inputs), wanted)
            for group in optimiser.param_groups:
                group["lr"] = schedule.rate_at(step)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), 5)
            optimiser.step()
            total += loss.item()
        done = stretch.stop
        unfinished = checkpoint.with_suffix(".part")
        torch.save({"network": network.state_dict(), "optimiser": optimiser.state_dict(), "done": done}, unfinished)
        unfinished.replace(checkpoint)
        seconds = time.monotonic() - started
        print(f"{checkpoint.stem}: step {done}/{steps}, loss {total / len(stretch):.4f}, {seconds:.0f} s", flush=True)
    network.eval()
