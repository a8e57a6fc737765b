"""What each network is trained on, and for how long.

A network is trained in rounds. Each starts from the file that the last one wrote, and adds harder scenes: sleeves,
clutter, coloured light, and the false alarms of the networks so far.
"""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from torch import nn

from .caching import cached
from .networks import card_detector, index_classifier, index_detector
from .networks.export import export
from .networks.fitting import Losses, fit
from .networks.quantising import quantise
from .networks.restoring import restore
from .scenes.canvas import Scene
from .scenes.shards import Kind, scenes_of


@dataclass(frozen=True)
class Round:
    shards: dict[Kind, int]
    """How many shards of each kind of scene."""
    steps: int
    peak_rate: float
    averaged: bool = False
    """Whether its weights are then averaged with those that it started from, so that few scenes undo nothing."""


_WHOLE_CARDS = {Kind.CARDS: 16, Kind.CLUTTER: 12, Kind.WHOLE_JOKERS: 6, Kind.PUBLISHED_JOKERS: 4, Kind.PUB: 36}
ROUNDS = {
    "index_detector": (
        Round({Kind.CARDS: 24}, 5000, 3e-3),
        Round({Kind.CARDS: 44, Kind.CLUTTER: 10}, 5000, 2.5e-3),
    ),
    "index_classifier": (
        Round({Kind.CARDS: 24, Kind.CLUTTER: 6}, 5000, 2.5e-3),
        Round({Kind.CARDS: 64, Kind.CLUTTER: 16}, 26000, 2e-3),
        Round({Kind.CARDS: 70, Kind.CLUTTER: 24, Kind.INDEXED_JOKERS: 20}, 9000, 8e-4),
        Round({Kind.CARDS: 16, Kind.CLUTTER: 10, Kind.INDEXED_JOKERS: 8, Kind.SLEEVED: 14}, 6000, 5e-4),
        Round(
            {Kind.CARDS: 8, Kind.CLUTTER: 3, Kind.INDEXED_JOKERS: 3, Kind.SLEEVED: 2, Kind.FOREIGN: 2, Kind.MATS: 2},
            2500,
            2e-4,
            averaged=True,
        ),
    ),
    "card_detector": (
        Round(
            {Kind.CARDS: 64, Kind.CLUTTER: 24, Kind.PUBLISHED_JOKERS: 10, Kind.EMBLEMS: 8, Kind.WHOLE_JOKERS: 24},
            24000,
            3e-3,
        ),
        Round(_WHOLE_CARDS, 10000, 2e-3),
        Round(_WHOLE_CARDS | {Kind.COLOURED: 28}, 7000, 1.5e-3),
    ),
}
"""In the order of training: the other two build on the index detector."""
_MODULES = {"index_detector": index_detector, "index_classifier": index_classifier, "card_detector": card_detector}


@dataclass(frozen=True)
class Run:
    work: Path
    out: Path
    seed: int
    threads: int

    def train(self, name: str, last_round_only: bool) -> None:
        """Write that network's file into `out`. A round that has finished or begun is not done again."""
        rounds, shipped = list(enumerate(ROUNDS[name], start=1)), self.out / f"{name}.onnx"
        start = self.out / "index_detector.onnx" if name == "card_detector" else None  # it knows what print looks like
        if last_round_only:
            rounds, start = rounds[-1:], self._progress(f"{name}-start.onnx")
            if not start.exists():
                shutil.copyfile(shipped, start)
        samples = _MODULES[name].samples(self._scenes({Kind.CARDS: 1, Kind.PUB: 1})[::8])
        for number, one in rounds:
            if not (result := self._progress(f"{name}-{number}.onnx")).exists():
                torch.manual_seed(self.seed)
                network = _MODULES[name].Network()
                if start:
                    restore(network, start, samples)
                if one.averaged:
                    export(network, samples[:2], result.with_suffix(".before"))
                losses = self._losses(name, network, one, result, is_trained=start is not None)
                fit(network, losses, one.steps, one.peak_rate, [self.seed, number], result.with_suffix(".pt"))
                export(network, samples[:2], result, result.with_suffix(".before") if one.averaged else None)
            start = result
        quantise(result, shipped, samples)

    def _losses(self, name: str, network: nn.Module, one: Round, result: Path, is_trained: bool) -> Losses:
        examples: Callable[[], object] = partial(self._scenes, one.shards)
        if name == "index_classifier":
            detector, classifier = self.out / "index_detector.onnx", network if is_trained else None
            mine = partial(index_classifier.mine, detector, classifier)
            examples = partial(cached, result.with_suffix(".pickle"), lambda: mine(self._scenes(one.shards)))
        return partial(_MODULES[name].losses, network, examples())

    def _scenes(self, shards: dict[Kind, int]) -> list[Scene]:
        return scenes_of(self.work, self.seed, shards, self.threads)

    def _progress(self, name: str) -> Path:
        folder = self.work / f"seed-{self.seed}"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name
