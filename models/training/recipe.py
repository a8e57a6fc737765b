"""What each network is trained on, and for how long."""

from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import ModuleType

import torch

from .caching import cached
from .networks import card_detector, index_classifier, index_detector, mining
from .networks.architectures import Classifier, Detector
from .networks.export import export
from .networks.fitting import Examples, Schedule, fit
from .networks.quantising import quantise
from .scenes.shards import Kind, scenes_of

INDEX_SHARDS = {
    Kind.CARDS: 52,
    Kind.CLUTTER: 16,
    Kind.INDEXED_JOKERS: 14,
    Kind.SLEEVED: 8,
    Kind.FOREIGN: 4,
    Kind.MATS: 4,
}
CARD_SHARDS = {
    Kind.CARDS: 40,
    Kind.CLUTTER: 16,
    Kind.MATS: 4,
    Kind.PUBLISHED_JOKERS: 5,
    Kind.EMBLEMS: 5,
    Kind.WHOLE_JOKERS: 14,
    Kind.PUB: 32,
    Kind.COLOURED: 26,
}
SCHEDULES = {
    "index_detector": Schedule(steps=11000, peak_rate=3e-3),
    "index_classifier": Schedule(steps=14000, peak_rate=2.5e-3),
    "hard_examples": Schedule(steps=18000, peak_rate=1.5e-3),
    "card_detector": Schedule(steps=44000, peak_rate=3e-3),
    "burnt_tiles": Schedule(steps=36000, peak_rate=2e-3),
}
"""A stage's place here seeds its batches, so a new one goes last, whenever it is run."""
BURNT_SHARE = 0.2
SCENES_PER_SAMPLE = 300


@dataclass(frozen=True)
class Run:
    work: Path
    out: Path
    seed: int
    threads: int

    def train(self) -> None:
        """Write the three networks into `out`. Whatever an earlier run in `work` has done is not done again."""
        progress = self.work / f"seed-{self.seed}"
        progress.mkdir(exist_ok=True)
        torch.manual_seed(self.seed)
        detector, classifier = Detector(), Classifier()

        def learn(stage: str, network: Detector | Classifier, task: ModuleType, *sources: object) -> None:
            examples = Examples(partial(task.batches, *sources), [self.seed, list(SCHEDULES).index(stage)])
            fit(network, task.loss, examples, SCHEDULES[stage], progress / f"{stage}.pt")

        def ship(name: str, network: Detector | Classifier, samples: torch.Tensor) -> Path:
            export(network, samples[:2], progress / "unquantised.onnx")
            quantise(progress / "unquantised.onnx", self.out / f"{name}.onnx", samples)
            return self.out / f"{name}.onnx"

        scenes = scenes_of(self.work, self.seed, INDEX_SHARDS, self.threads)
        learn("index_detector", detector, index_detector, scenes, 0)
        # The card detector goes on from this stage, so it is kept as it is.
        finished = deepcopy(detector)
        learn("burnt_tiles", finished, index_detector, scenes, BURNT_SHARE)
        proposer = ship("index_detector", finished, index_detector.samples(scenes[::SCENES_PER_SAMPLE]))

        mined = cached(progress / "mined.pickle", partial(mining.mine, proposer, scenes, self.threads))
        learn("index_classifier", classifier, index_classifier, scenes, mined, 0)
        rescore = partial(mining.favour_hard_negatives, classifier, scenes, mined)
        hardest = cached(progress / "hardest.pickle", rescore)
        learn("hard_examples", classifier, index_classifier, scenes, hardest, BURNT_SHARE)
        ship("index_classifier", classifier, index_classifier.samples(scenes[::SCENES_PER_SAMPLE]))

        # The card detector starts as the index detector, which knows what print looks like.
        scenes = scenes_of(self.work, self.seed, CARD_SHARDS, self.threads)
        learn("card_detector", detector, card_detector, scenes)
        ship("card_detector", detector, card_detector.samples(scenes[::SCENES_PER_SAMPLE]))
