"""`companion hear`."""

import json
import time
from functools import partial
from pathlib import Path

import click

from companion.audio.hearing.tokeniser import LANGUAGES
from companion.errors import CompanionError
from companion.games.bluffing.game import BluffingRulebook
from companion.games.catalogue import RULEBOOKS
from companion.games.records import read_record
from companion.language import get_language
from companion.poker.bets import BettingMove

from .judge import house_rule
from .options import place_options, settings_for

RULES = {name: book.house_rules for name, book in RULEBOOKS.items() if isinstance(book, BluffingRulebook)}


@click.command()
@click.argument("sounds", nargs=-1, metavar="SOUND...")
@click.option(
    "--game", type=click.Choice(list(RULEBOOKS), case_sensitive=False), default=next(iter(RULES)), show_default=True
)
@click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="Listen for this language alone.",
)
@click.option("--rule", multiple=True, metavar="KEY=VALUE", help="A house rule, like twos_wild=false.")
@click.option("--threads", type=click.IntRange(1, 64), help="By default 2 with four cores or more, and otherwise 1.")
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each recording.")
@click.option("--download", is_flag=True, help="Get or update the speech model and the voice, even with no SOUND.")
@place_options
def hear(
    sounds: tuple[str, ...],
    game: str,
    language: str | None,
    rule: tuple[str, ...],
    threads: int | None,
    as_json: bool,
    download: bool,
    data_dir: Path,
    settings_file: Path | None,
) -> int:
    """Find the call, or Mayhem's bet, in recordings. A bad one is reported, and the rest are still heard."""
    from companion.audio.hearing.heard import Wanted, why_no_call  # here, so that `judge` need not load onnxruntime
    from companion.audio.hearing.model import SpeechModel
    from companion.audio.hearing.utterances import find_utterances
    from companion.audio.recordings import load_recording
    from companion.audio.speaking.download import download_voices

    if not (sounds or download):
        raise click.UsageError("Name a recording, or give --download.")
    given = dict(map(house_rule, rule))
    if game in RULES:
        wanted = Wanted(read_record(RULES[game], given, "rules"))
    else:
        read_record(RULEBOOKS[game].house_rules, given, "rules")
        wanted = Wanted(bets=True)
    model = SpeechModel(settings_for(data_dir, settings_file), threads, [language] if language else LANGUAGES)
    tell, say, status = partial(click.echo, err=True), get_language().say, 0
    if download:
        model.load_latest(tell)
        download_voices(model.folder.parent, tell)
        tell(f"The speech model is in {model.folder}")
    for name in sounds:
        try:
            recording = load_recording(Path(name))
        except CompanionError as error:
            tell(f"companion: {name}: {say(error.fact)}")
            status = 1
            continue
        recogniser, started = model.load_or_download(tell), time.perf_counter()
        heard = recogniser.hear(utterances := find_utterances(recording), wanted)
        milliseconds = round(1000 * (time.perf_counter() - started), 1)
        call, others = say(heard.calls[0]) if heard.calls else None, [say(call) for call in heard.calls[1:]]
        move = _as_command(heard.meaning) if isinstance(heard.meaning, BettingMove) else None
        sure, message = heard.sure and bool(call or move), (why := why_no_call(heard, utterances)) and say(why)
        if as_json:
            line = {"file": name, "call": call, "sure": sure, "alternatives": others, "ms": milliseconds}
            click.echo(json.dumps(line | {"message": message} | ({"move": move} if wanted.bets else {})))
        else:
            doubt = "sure" if sure else "; or ".join(["doubtful", *others])
            said = " ".join(map(str, move.values())) if move else call or "a bet with no amount"
            click.echo(f"{name}: {message or f'{said} ({doubt})'}  {milliseconds:.0f} ms")
    return status


def _as_command(move: BettingMove) -> dict[str, str | int] | None:
    """A raise is the `bet` command. "Raise to" names a total, which only a game could turn into an amount."""
    if move.amount is None:
        return None if move.is_incomplete else {"type": move.action}
    return {"type": "bet", "to" if move.action == "raise_to" else "amount": move.amount}
