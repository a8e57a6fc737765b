"""Train the NETWORKS named, or all five from nothing. Run again, it carries on from where it stopped."""

from pathlib import Path

import click
import cv2
import torch

from .artwork import load_artwork
from .fetch import fetch_artwork
from .recipe import STARTS_FROM, TRAINERS, Run


@click.command(help=__doc__)
@click.argument("networks", nargs=-1, type=click.Choice(list(TRAINERS)))
@click.option("--work", type=Path, default=".training", show_default=True, help="Folder for scenes and checkpoints.")
@click.option("--out", type=Path, default="models/weights", show_default=True, help="Folder for the finished models.")
@click.option("--seed", default=1, show_default=True)
@click.option("--threads", default=2, show_default=True)
def train(networks: tuple[str, ...], work: Path, out: Path, seed: int, threads: int) -> None:
    chosen = [name for name in TRAINERS if name in networks or not networks]
    for name, source in STARTS_FROM.items():
        if name in chosen and source not in chosen and not (out / f"{source}.onnx").exists():
            raise click.UsageError(f"The {name} starts from the {source}, and {out} has none. Train it too.")
    run = Run(work.resolve(), out, seed, threads)
    fetch_artwork(run.work / "artwork")
    load_artwork(run.work / "artwork")
    out.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(threads)
    for name in chosen:
        TRAINERS[name](run)


if __name__ == "__main__":
    train()
