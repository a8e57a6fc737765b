"""Measure how well calls, bets and answers are heard in a simulated room, with neither language named."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
import numpy as np

from companion.audio.hearing.heard import Heard, Wanted
from companion.audio.hearing.model import SpeechModel
from companion.audio.hearing.recogniser import SpeechRecogniser
from companion.audio.hearing.tokeniser import LANGUAGES
from companion.audio.hearing.utterances import find_utterances
from companion.audio.recordings import RATE, Sound
from companion.cli.hear import RULES
from companion.settings.model import Settings

from .fitting import fit_weights
from .room import PROMPTS, TALKERS, real_sentences
from .scenes import Scene, Scenes

Outcomes = dict[str, bool]


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
@click.option("--work", type=Path, default=".training/hearing", show_default=True, help="Folder for the clips.")
@click.option("--speech", type=Path, default="../shared/speech", show_default=True, help="Real people's recordings.")
@click.option("--tuning", is_flag=True, help="Use the tuning voices, and print each mistake.")
@click.option("--fit", is_flag=True, help="Instead, print the weights of evidence that suit the tuning voices.")
def measure(languages: tuple[str, ...], work: Path, speech: Path, tuning: bool, fit: bool) -> None:
    if not all(map(real_sentences, TALKERS)):
        packages = " ".join(f"asterisk-core-sounds-{language}-wav" for language in TALKERS)
        raise click.ClickException(
            f"The talkers are missing from {PROMPTS}. Run: sudo apt install espeak-ng {packages}"
        )
    if not speech.is_dir():
        click.echo(f"There is no {speech}, so the figures for real people are left out.")
    work.mkdir(parents=True, exist_ok=True)
    recogniser = SpeechModel(Settings(), 1).load_latest(click.echo)
    scenes = Scenes("tuning" if tuning or fit else "measuring", work, speech)
    if fit:
        click.echo(fit_weights(recogniser, scenes))
        return
    for language in languages or LANGUAGES:
        click.echo("\n  ".join([f"hearing, {language}:", *_report(recogniser, scenes.in_language(language), tuning)]))
    for name, talk in (("real talk", list(scenes.real_talk())), ("scraps of it", list(scenes.scraps_of_talk()))):
        click.echo("\n  ".join([f"{name}:", *(_report_talk(recogniser, talk) if talk else ())]))


def _report(recogniser: SpeechRecogniser, scenes: Iterable[Scene], lists_mistakes: bool) -> Iterator[str]:
    tallies: defaultdict[str, list[Outcomes]] = defaultdict(list)
    times = []
    for scene in scenes:
        started = time.process_time()
        heard = recogniser.hear(find_utterances(scene.sound), scene.wanted)
        times += [time.process_time() - started] if scene.group.startswith("a call alone") else []
        found = None if heard.refusal else heard.meaning
        is_right, is_sure = found == scene.meaning, heard.sure and found is not None
        if scene.meaning is None:
            outcomes = {"taken for a call": not is_right, "for a sure call": is_sure}
        else:
            outcomes = {"right": is_right, "and sure": is_right and is_sure, "sure and wrong": is_sure and not is_right}
        tallies[scene.group].append(outcomes)
        if lists_mistakes and not is_right:
            yield f"{scene.group}, {scene.line.voice}: “{scene.line.text}” as {_describe(heard)}"
    yield from (_summary(group, tallies[group]) for group in sorted(tallies))
    median, slow = 1000 * np.percentile(times, (50, 90))
    yield f"processor time for a call alone: median {median:.0f} ms, nine in ten under {slow:.0f} ms"


def _report_talk(recogniser: SpeechRecogniser, recordings: list[Sound]) -> Iterator[str]:
    seconds = sum(map(len, recordings)) / RATE
    for kind, wanted in (("calls", Wanted(RULES["menteur"]())), ("bets", Wanted(bets=True))):
        heard, started = [Heard()], time.process_time()
        for number, recording in enumerate(recordings):
            for utterance in find_utterances(recording, start=100 * number):
                heard.append(recogniser.hear_after(heard[-1], utterance, wanted))
        pace, taken = 1000 * (time.process_time() - started) / seconds, [one for one in heard if one.meaning]
        yield f"{kind} heard in {seconds / 60:.1f} minutes: {len(taken)}, at {pace:.0f} ms of processor time a second"
        yield from (f"  {_describe(one)}" for one in taken)
    yield f"shouts heard: {[one.transcript.strip() for one in heard if one.shouts]}"


def _describe(heard: Heard) -> str:
    return f"“{heard.words}”, {'sure' if heard.sure else f'{heard.chance:.2f}'}, in “{heard.transcript.strip()}”"


def _summary(group: str, tally: list[Outcomes]) -> str:
    counts = {name: sum(outcomes[name] for outcomes in tally) for name in tally[0]}
    shares = (f"{name} {count} ({count / len(tally):.1%})" for name, count in counts.items())
    return f"{group}, of {len(tally)}: {', '.join(shares)}"


if __name__ == "__main__":
    measure()
