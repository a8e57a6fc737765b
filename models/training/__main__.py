"""Train the NETWORKS named, or all three. Run again, it carries on from where it stopped."""

from pathlib import Path

import click
import cv2
import torch

from .artwork.fetch import fetch_artwork
from .artwork.published import load_artwork
from .recipe import ROUNDS, Run


@click.command(help=__doc__)
@click.argument("networks", nargs=-1, type=click.Choice(list(ROUNDS)))
@click.option("--last-round", is_flag=True, help="Start from the finished models, and run only the last round.")
@click.option("--work", type=Path, default=".training", show_default=True, help="Folder for scenes and checkpoints.")
@click.option("--out", type=Path, default="models/weights", show_default=True, help="Folder for the finished models.")
@click.option("--seed", default=1, show_default=True)
@click.option("--threads", default=2, show_default=True)
def train(networks: tuple[str, ...], last_round: bool, work: Path, out: Path, seed: int, threads: int) -> None:
    chosen = [name for name in ROUNDS if name in networks or not networks]
    needed = {"index_detector", *chosen} if last_round else {"index_detector"} - set(chosen)
    if missing := [name for name in sorted(needed) if not (out / f"{name}.onnx").exists()]:
        raise click.UsageError(f"This starts from the {missing[0]}, and {out} has none. Train it from nothing first.")
    run = Run(work.resolve(), out, seed, threads)
    fetch_artwork(run.work / "artwork")
    load_artwork(run.work / "artwork")
    out.mkdir(parents=True, exist_ok=True)
    cv2.setNumThreads(1)
    torch.set_num_threads(threads)
    for name in chosen:
        run.train(name, last_round)


if __name__ == "__main__":
    train()
