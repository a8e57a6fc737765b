"""What is trained on what, and for how long."""

import pickle
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch

from .classifier_lessons import MinedScene, classifier_losses, mine
from .export import export_classifier, export_maps
from .finder_lessons import finder_losses
from .fitting import fit
from .networks import Classifier, Finder
from .scenes import Scene
from .shards import CARDS, CLUTTER, EMBLEMS, JOKERS, scenes_of
from .spotter_lessons import SPOTTER_MAPS, spotter_losses


@dataclass(frozen=True)
class Round:
    """Fresh scenes, then more training of the finder and the classifier on all scenes so far."""

    card_shards: range
    clutter_shards: range
    finder_steps: int
    classifier_steps: int
    peak_rate: float


ROUNDS = (
    Round(range(24), range(0), finder_steps=5000, classifier_steps=0, peak_rate=3e-3),
    Round(range(24, 44), range(10), finder_steps=5000, classifier_steps=9000, peak_rate=2.5e-3),
    Round(range(44, 60), range(10, 16), finder_steps=2000, classifier_steps=11000, peak_rate=1.5e-3),
)
# The shards of each kind, which are drawn on equally, then the steps and the peak rate.
SPOTTER_ROUNDS = (
    ({CARDS: range(24), CLUTTER: range(10), JOKERS: range(8)}, 4000, 3e-3),
    ({CARDS: range(44), CLUTTER: range(10), JOKERS: range(8), EMBLEMS: range(12)}, 7000, 2e-3),
)


@dataclass(frozen=True)
class Run:
    work: Path
    seed: int
    threads: int

    def scenes(self, kind: int, shards: range) -> list[Scene]:
        return scenes_of(self.work, self.seed, [kind + shard for shard in shards], self.threads)

    def folder(self, name: str) -> Path:
        folder = self.work / f"seed-{self.seed}" / name
        folder.mkdir(parents=True, exist_ok=True)
        return folder


def train_finder_and_classifier(run: Run) -> Path:
    """Returns the folder that holds their ONNX files."""
    torch.manual_seed(run.seed)
    finder, classifier = Finder(), Classifier()
    scenes: list[Scene] = []
    mined: list[MinedScene] = []
    for number, stage in enumerate(ROUNDS, start=1):
        folder = run.folder(f"round-{number}")
        scenes += run.scenes(CARDS, stage.card_shards) + run.scenes(CLUTTER, stage.clutter_shards)
        losses = partial(finder_losses, finder, scenes)
        fit(finder, losses, stage.finder_steps, stage.peak_rate, [run.seed, number, 0], folder / "finder.pt")
        export_maps(finder, folder / "finder.onnx")
        if stage.classifier_steps:
            mined += _mined(finder, classifier if mined else None, scenes[len(mined) :], folder / "mined.pickle")
            losses, steps = partial(classifier_losses, classifier, mined), stage.classifier_steps
            fit(classifier, losses, steps, stage.peak_rate, [run.seed, number, 1], folder / "classifier.pt")
            export_classifier(classifier, folder / "classifier.onnx")
    return folder


def train_spotter(run: Run) -> Path:
    """It starts from the first round's finder, which already knows what cards look like."""
    torch.manual_seed(run.seed)
    spotter = Finder(SPOTTER_MAPS)
    learnt = torch.load(run.folder("round-1") / "finder.pt")["network"]
    spotter.load_state_dict({name: value for name, value in learnt.items() if "head" not in name}, strict=False)
    for number, (kinds, steps, peak_rate) in enumerate(SPOTTER_ROUNDS):
        folder = run.folder(f"spotter-{number + 1}")
        losses = partial(spotter_losses, spotter, [run.scenes(kind, shards) for kind, shards in kinds.items()])
        fit(spotter, losses, steps, peak_rate, [run.seed, number, 2], folder / "spotter.pt")
        export_maps(spotter, folder / "spotter.onnx")
    return folder


def _mined(finder: Finder, classifier: Classifier | None, scenes: list[Scene], cache: Path) -> list[MinedScene]:
    if not cache.exists():
        unfinished = cache.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps([mine(finder, classifier, scene) for scene in scenes]))
        unfinished.replace(cache)
    mined: list[MinedScene] = pickle.loads(cache.read_bytes())
    return mined
