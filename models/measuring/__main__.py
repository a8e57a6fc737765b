"""Measure the shipped models: on jokers and decks that training never saw, and on verdicts from real photographs."""

from pathlib import Path

import click

from companion.app import make_recogniser
from models.training.fetch import fetch_artwork

from .conditions import measure_conditions
from .confidence import measure_confidence
from .jokers import measure_blind_jokers, measure_jokers
from .mayhem import measure_mayhem
from .teaching import measure_teaching
from .verdicts import measure_verdicts


@click.command(help=__doc__)
@click.argument("which", nargs=-1, type=click.Choice(["jokers", "teaching", "confidence", "verdicts", "mayhem"]))
@click.option("--work", type=Path, default=".training", show_default=True, help="Folder for the artwork.")
@click.option("--photos", type=Path, default="../shared/photos", show_default=True, help="Folders with labels.jsonl.")
def measure(which: tuple[str, ...], work: Path, photos: Path) -> None:
    recogniser, artwork = make_recogniser(), work.resolve() / "artwork"
    measurements = {
        "jokers": (measure_jokers, artwork),
        "blind-jokers": (measure_blind_jokers, artwork),
        "conditions": (measure_conditions, artwork),
        "teaching": (measure_teaching, artwork),
        "confidence": (measure_confidence, photos),
        "verdicts": (measure_verdicts, photos),
        "mayhem": (measure_mayhem, artwork),
    }
    for name in which or measurements:
        measurement, folder = measurements[name]
        if folder == artwork:
            fetch_artwork(artwork)
        click.echo(f"{name}:" if folder.is_dir() else f"{name}: skipped, since there is no {folder}")
        for line in measurement(recogniser, folder) if folder.is_dir() else ():
            click.echo(f"  {line}")


if __name__ == "__main__":
    measure()
