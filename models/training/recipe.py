"""What is trained on what, and for how long. Each function writes one network's ONNX file."""

import pickle
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from onnxruntime import InferenceSession, SessionOptions

from .checker_lessons import checker_losses, spot
from .classifier_lessons import MinedScene, classifier_losses, mine, mine_jokers
from .export import export_checker, export_classifier, export_maps
from .finder_lessons import finder_losses
from .fitting import fit
from .networks import Checker, Classifier, Finder
from .scenes import Scene
from .shards import CARDS, CLUTTER, EMBLEMS, INDEXED_JOKERS, JOKERS, WHOLE_JOKERS, scenes_of
from .spotter_lessons import spotter_from, spotter_losses


@dataclass(frozen=True)
class Round:
    """Fresh scenes, then more training on all scenes so far."""

    card_shards: range
    clutter_shards: range
    steps: int
    peak_rate: float
    joker_shards: range = range(0)


FINDER_ROUNDS = (Round(range(24), range(0), 5000, 3e-3), Round(range(24, 44), range(10), 5000, 2.5e-3))
CLASSIFIER_ROUNDS = (
    Round(range(24), range(6), 5000, 2.5e-3),
    Round(range(24, 64), range(6, 16), 26000, 2e-3),
    Round(range(64, 70), range(16, 24), 9000, 8e-4, joker_shards=range(20)),
)
SPOTTER_SHARDS = (
    (CARDS, range(32)),
    (CARDS, range(32, 64)),
    (CLUTTER, range(24)),
    (JOKERS, range(10)),
    (EMBLEMS, range(8)),
    (WHOLE_JOKERS, range(12)),
    (WHOLE_JOKERS, range(12, 24)),
)
"""Each line is drawn on equally."""
SPOTTER_STEPS, SPOTTER_PEAK_RATE = 24000, 3e-3
CHECKER_SHARDS = ((CARDS, range(24)), *SPOTTER_SHARDS[2:])
CHECKER_STEPS, CHECKER_PEAK_RATE = 16000, 3e-3


@dataclass(frozen=True)
class Run:
    work: Path
    out: Path
    seed: int
    threads: int

    def scenes(self, kind: int, shards: range) -> list[Scene]:
        return scenes_of(self.work, self.seed, [kind + shard for shard in shards], self.threads)

    def fresh_scenes(self, stage: Round) -> list[Scene]:
        return self.scenes(CARDS, stage.card_shards) + self.scenes(CLUTTER, stage.clutter_shards)

    def finished(self, name: str) -> InferenceSession:
        options = SessionOptions()
        options.intra_op_num_threads = self.threads
        return InferenceSession(self.out / f"{name}.onnx", options)

    def progress(self, name: str) -> Path:
        folder = self.work / f"seed-{self.seed}"
        folder.mkdir(parents=True, exist_ok=True)
        return folder / name


def train_finder(run: Run) -> None:
    torch.manual_seed(run.seed)
    finder = Finder()
    scenes: list[Scene] = []
    for number, stage in enumerate(FINDER_ROUNDS, start=1):
        scenes += run.fresh_scenes(stage)
        losses, checkpoint = partial(finder_losses, finder, scenes), run.progress(f"finder-{number}.pt")
        fit(finder, losses, stage.steps, stage.peak_rate, [run.seed, number, 0], checkpoint)
    export_maps(finder, run.out / "finder.onnx")


def train_classifier(run: Run) -> None:
    """It learns from what the finished finder proposes, right and wrong."""
    torch.manual_seed(run.seed)
    classifier, finder = Classifier(), run.finished("finder")
    mined: list[MinedScene] = []
    for number, stage in enumerate(CLASSIFIER_ROUNDS, start=1):
        cache = run.progress(f"mined-{number}.pickle")
        if not cache.exists():
            fresh = [mine(finder, classifier if mined else None, scene) for scene in run.fresh_scenes(stage)]
            fresh += [mine_jokers(finder, classifier, one) for one in run.scenes(INDEXED_JOKERS, stage.joker_shards)]
            cache.with_suffix(".part").write_bytes(pickle.dumps(fresh))
            cache.with_suffix(".part").replace(cache)
        mined += pickle.loads(cache.read_bytes())
        losses, checkpoint = partial(classifier_losses, classifier, mined), run.progress(f"classifier-{number}.pt")
        fit(classifier, losses, stage.steps, stage.peak_rate, [run.seed, number, 1], checkpoint)
    export_classifier(classifier, run.out / "classifier.onnx")


def train_spotter(run: Run) -> None:
    torch.manual_seed(run.seed)
    kinds = [run.scenes(kind, shards) for kind, shards in SPOTTER_SHARDS]
    spotter = spotter_from(run.out / "finder.onnx", kinds[0][:64])
    losses = partial(spotter_losses, spotter, kinds)
    fit(spotter, losses, SPOTTER_STEPS, SPOTTER_PEAK_RATE, [run.seed, 1, 2], run.progress("spotter.pt"))
    export_maps(spotter, run.out / "spotter.onnx")


def train_checker(run: Run) -> None:
    """It learns from what the finished spotter proposes, right and wrong."""
    torch.manual_seed(run.seed)
    checker, spotter, cache = Checker(), run.finished("spotter"), run.progress("spotted.pickle")
    if not cache.exists():
        kinds = [[spot(spotter, scene) for scene in run.scenes(kind, shards)] for kind, shards in CHECKER_SHARDS]
        cache.with_suffix(".part").write_bytes(pickle.dumps(kinds))
        cache.with_suffix(".part").replace(cache)
    losses = partial(checker_losses, checker, pickle.loads(cache.read_bytes()))
    fit(checker, losses, CHECKER_STEPS, CHECKER_PEAK_RATE, [run.seed, 1, 3], run.progress("checker.pt"))
    export_checker(checker, run.out / "checker.onnx")


TRAINERS = {"finder": train_finder, "classifier": train_classifier, "spotter": train_spotter, "checker": train_checker}
