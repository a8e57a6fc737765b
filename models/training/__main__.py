"""Train the recogniser's three networks from nothing. Run again, it carries on from where it stopped."""

from pathlib import Path

import click
import cv2
import torch

from .artwork.fetch import fetch_artwork
from .artwork.published import load_artwork
from .recipe import Run


@click.command(help=__doc__)
@click.option("--work", type=Path, default=".training", show_default=True, help="Folder for scenes and checkpoints.")
@click.option("--out", type=Path, default="models/weights", show_default=True, help="Folder for the finished models.")
@click.option("--seed", default=1, show_default=True)
@click.option("--threads", default=2, show_default=True)
def train(work: Path, out: Path, seed: int, threads: int) -> None:
    run = Run(work.resolve(), out, seed, threads)
    fetch_artwork(run.work / "artwork")
    load_artwork(run.work / "artwork")
    out.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(max(1, threads - 1))  # the other makes the batches
    run.train()


if __name__ == "__main__":
    train()
