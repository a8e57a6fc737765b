"""Train the adapter that fits Whisper to the table's calls. Run again, it carries on from where it stopped."""

from pathlib import Path

import click
import numpy as np
import torch
from safetensors.torch import load_file

from companion.audio.hearing.download import ADAPTER, adapter_digest, fetch_published

from ..clips import clip_of
from ..digits import trimmed
from .actors import actors_lines
from .corpus import LINES, training_lines
from .fitting import STEPS, fit
from .network import AdaptedWhisper
from .real_speech import fetch_packages, real_chatter, real_speech
from .sampling import in_pairs
from .wordless import noises, wordless

EMBEDDINGS = "model.decoder.embed_tokens.weight"
KEPT_OF_THE_START = 0.25
"""A weighted mean of an adapter before and after a run hears real voices better than the later one does."""


@click.command(help=__doc__)
@click.option("--work", type=Path, default=".training/hearing", show_default=True, help="For clips and checkpoints.")
@click.option("--out", type=Path, default=ADAPTER, help="The finished adapter; by default, the one that is shipped.")
@click.option("--steps", default=STEPS, show_default=True)
@click.option("--every", default=1, help="Use only one line in this many, for a trial.")
@click.option("--afresh", is_flag=True, help="Start from Whisper alone, not from the shipped adapter.")
def train(work: Path, out: Path, steps: int, every: int, afresh: bool) -> None:
    fetch_packages(packages := work / "packages")
    checkpoint, tokeniser = fetch_published(work, click.echo)
    click.echo("Writing down the actors' lines")
    remarks = list(actors_lines(packages, checkpoint, tokeniser))[::every]
    lines_said = [*remarks]
    for language in LINES:
        lines = list(training_lines(language, packages, tokeniser))[::every]
        with click.progressbar(lines, label=f"Saying the lines, {language}") as shown:
            said = [(clip_of(line, language, work), written, share) for line, written, share in shown]
        said += list(real_speech(language, packages))[::every]
        said = [(trimmed(sound), written, share) for sound, written, share in said]
        lines_said += [*said, *in_pairs(said, remarks)]
    clatter = noises(packages)
    voices = [sound for sound, _, _ in lines_said + 3 * remarks]  # real voices are few, so they go in again
    lines_said += wordless(clatter, voices)
    weights = load_file(checkpoint)
    weights[EMBEDDINGS] = weights[EMBEDDINGS][tokeniser.published_numbers]
    torch.manual_seed(0)
    network = AdaptedWhisper(weights)
    if not afresh:
        network.start_from(np.load(ADAPTER))
    start, kept = network.adapter(), 0 if afresh else KEPT_OF_THE_START
    chatter = real_chatter(packages) + clatter + [sound for sound, _, _ in remarks]
    origin = "afresh" if afresh else adapter_digest()[:8]  # so that only the same run is carried on
    fit(network, lines_said, chatter, tokeniser, steps, work / f"adapter-{origin}-{steps}-{every}.pt")
    mean = {name: kept * start[name] + (1 - kept) * learnt for name, learnt in network.adapter().items()}
    np.savez(out, allow_pickle=False, **mean)


if __name__ == "__main__":
    train()
