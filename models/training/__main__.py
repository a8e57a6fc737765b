"""Train the recogniser from nothing. Run again, it carries on from where it stopped."""

import pickle
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click
import cv2
import torch

from .artwork import load_artwork
from .classifier_lessons import MinedScene, classifier_losses, mine
from .export import export_models
from .fetch import fetch_artwork
from .finder_lessons import finder_losses
from .fitting import fit
from .networks import Classifier, Finder
from .scenes import Scene
from .shards import FIRST_CLUTTER_SHARD, scenes_of


@dataclass(frozen=True)
class Round:
    """Fresh scenes, then more training of both networks on all scenes so far."""

    card_shards: range
    clutter_shards: range
    finder_steps: int
    classifier_steps: int
    peak_rate: float


PLAN = (
    Round(range(24), range(0), finder_steps=5000, classifier_steps=0, peak_rate=3e-3),
    Round(range(24, 44), range(10), finder_steps=5000, classifier_steps=9000, peak_rate=2.5e-3),
    Round(range(44, 64), range(10, 18), finder_steps=3000, classifier_steps=13000, peak_rate=1.5e-3),
)


@click.command(help=__doc__)
@click.option("--work", type=Path, default=".training", show_default=True, help="Folder for scenes and checkpoints.")
@click.option("--out", type=Path, default="models", show_default=True, help="Folder for the finished models.")
@click.option("--seed", default=1, show_default=True)
@click.option("--threads", default=2, show_default=True)
def train(work: Path, out: Path, seed: int, threads: int) -> None:
    work = work.resolve()
    fetch_artwork(work / "artwork")
    load_artwork(work / "artwork")
    cv2.setNumThreads(1)
    torch.set_num_threads(threads)
    torch.manual_seed(seed)
    finder, classifier = Finder(), Classifier()
    for network in (finder, classifier):
        network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    scenes: list[Scene] = []
    mined: list[MinedScene] = []
    for number, stage in enumerate(PLAN, start=1):
        folder = work / f"seed-{seed}" / f"round-{number}"
        folder.mkdir(parents=True, exist_ok=True)
        shards = [*stage.card_shards, *(FIRST_CLUTTER_SHARD + shard for shard in stage.clutter_shards)]
        scenes += scenes_of(work, seed, shards, threads)
        losses = partial(finder_losses, finder, scenes)
        fit(finder, losses, stage.finder_steps, stage.peak_rate, [seed, number, 0], folder / "finder.pt")
        if not stage.classifier_steps:
            continue
        mined += _mined(finder, scenes[len(mined) :], folder / "mined.pickle")
        losses = partial(classifier_losses, classifier, mined)
        fit(classifier, losses, stage.classifier_steps, stage.peak_rate, [seed, number, 1], folder / "classifier.pt")
        export_models(finder, classifier, folder)
    export_models(finder, classifier, out)


def _mined(finder: Finder, scenes: list[Scene], cache: Path) -> list[MinedScene]:
    if not cache.exists():
        unfinished = cache.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps([mine(finder, scene) for scene in scenes]))
        unfinished.replace(cache)
    mined: list[MinedScene] = pickle.loads(cache.read_bytes())
    return mined


if __name__ == "__main__":
    train()
