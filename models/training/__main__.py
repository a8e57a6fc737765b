"""Train the recogniser from nothing. Run again, it carries on from where it stopped."""

import shutil
from pathlib import Path

import click
import cv2
import torch

from .artwork import load_artwork
from .fetch import fetch_artwork
from .recipe import Run, train_finder_and_classifier, train_spotter


@click.command(help=__doc__)
@click.option("--work", type=Path, default=".training", show_default=True, help="Folder for scenes and checkpoints.")
@click.option("--out", type=Path, default="models", show_default=True, help="Folder for the finished models.")
@click.option("--seed", default=1, show_default=True)
@click.option("--threads", default=2, show_default=True)
def train(work: Path, out: Path, seed: int, threads: int) -> None:
    run = Run(work.resolve(), seed, threads)
    fetch_artwork(run.work / "artwork")
    load_artwork(run.work / "artwork")
    cv2.setNumThreads(1)
    torch.set_num_threads(threads)
    folders = train_finder_and_classifier(run), train_spotter(run)
    out.mkdir(parents=True, exist_ok=True)
    for model in (model for folder in folders for model in folder.glob("*.onnx")):
        shutil.copy(model, out)


if __name__ == "__main__":
    train()
