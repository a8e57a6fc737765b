"""Play whole games with unruly players, in real time: buttons, synthetic voices and real photographs."""

import random
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, product
from pathlib import Path
from typing import TextIO

import click
import numpy as np

from companion.audio.hearing.model import SpeechModel
from companion.audio.recordings import Sound, load_recording
from companion.settings.model import Settings
from models.hearing.clips import clip_of
from models.hearing.digits import trimmed
from models.hearing.scenes import remark_from
from models.hearing.script import Line

from .hands import dealt_at_random, photographs
from .players import Outcome, play_game
from .served import ServedTable
from .summing_up import faults, figures
from .venue import Speech

LANGUAGES, GAMES = ("en", "fr"), ("liars", "menteur")
REMARK_SECONDS = 2.0
VOICES = {"en": ("norman", "bryce"), "fr": ("ff_siwis",)}
"""Not trained on, native, and few, so that most lines need saying only once."""


@click.command(help=__doc__)
@click.option("--rounds", default=500, show_default=True, help="At least so many, in whole games.")
@click.option("--tables", default=4, show_default=True, help="Servers at once, in each language by turns.")
@click.option("--follow-calls", is_flag=True, help="Play with that house rule, bidding aloud amid real talk.")
@click.option("--drawn-cards", is_flag=True, help="Show clean drawings instead of photographs, to try hearing alone.")
@click.option("--seed", default=1, show_default=True)
@click.option("--photos", type=Path, default="../shared/photos", show_default=True, help="Folders with labels.jsonl.")
@click.option("--talk", type=Path, default="../shared/speech/talk", show_default=True, help="Real people talking.")
@click.option("--work", type=Path, default=".training/hearing", show_default=True, help="Folder for the clips.")
@click.option("--stories", type=click.File("w"), help="Write what happened in every round to this file.")
def measure(
    rounds: int,
    tables: int,
    follow_calls: bool,
    drawn_cards: bool,
    seed: int,
    photos: Path,
    talk: Path,
    work: Path,
    stories: TextIO | None,
) -> None:
    if not (drawn_cards or photos.is_dir()):
        click.echo(f"unruly table: skipped, since there is no {photos}")
        return
    SpeechModel(Settings()).load_latest(click.echo)
    deal, one_voice_at_a_time = dealt_at_random if drawn_cards else photographs(photos), threading.Lock()
    meetings, remarks = [load_recording(path) for path in sorted(talk.glob("*"))], np.random.default_rng(seed)
    played: dict[tuple[str, str], list[Outcome]] = {key: [] for key in product(LANGUAGES, GAMES)}

    def run_table(number: int) -> None:
        language, chance = LANGUAGES[number % 2], random.Random(f"{seed} {number}")

        def voice(words: str, speech: Speech) -> Sound:
            if speech.is_chatter and follow_calls and meetings:
                return remark_from(meetings, REMARK_SECONDS, remarks)
            voices = VOICES[spoken := speech.language or language]
            with one_voice_at_a_time:
                return trimmed(
                    clip_of(Line(words, voices[(number + speech.seat) % len(voices)], 1.0, "", None), spoken, work)
                )

        with tempfile.TemporaryDirectory() as folder:
            venue, done = ServedTable(Path(folder), language, voice), 0
            with venue.server:
                for game in cycle(GAMES if number % 4 < 2 else GAMES[::-1]):
                    if done * tables >= rounds:
                        return
                    played[language, game] += (outcomes := play_game(venue, game, deal, chance, follow_calls))
                    done += len(outcomes)
                    for fault in faults(outcomes):
                        click.echo(fault)
                    for one in outcomes if stories else ():
                        click.echo("\n".join([f"{game}: {sorted(one.plan.antics)}", *one.story, ""]), stories)

    with ThreadPoolExecutor(tables) as pool:
        list(pool.map(run_table, range(tables)))
    played["both languages", "both games"] = [one for outcomes in played.values() for one in outcomes]
    for (language, game), outcomes in played.items():
        click.echo("\n  ".join([f"unruly table, {language}, {game}:", *(figures(outcomes) if outcomes else ())]))


if __name__ == "__main__":
    measure()
