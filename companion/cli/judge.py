"""`companion judge`."""

import json
import re
import sys

import click

from companion.errors import BadInputError
from companion.games.judging import answer, answer_in_words
from companion.games.records import Json


@click.command()
@click.option(
    "--game",
    type=click.Choice(["menteur", "liars", "mayhem"], case_sensitive=False),
    default="menteur",
    show_default=True,
)
@click.option("--call", help="The call, as you would say it.")
@click.option("--cards", multiple=True, help='The cards, like "Ks Kd 9h". For mayhem, give it once for each hand.')
@click.option("--over", help="An earlier call, to ask whether --call is higher.")
@click.option("--rule", multiple=True, metavar="KEY=VALUE", help="A house rule, like twos_wild=false.")
@click.option("--json", "as_json", is_flag=True, help="Answer as --batch does.")
@click.option("--batch", is_flag=True, help="Answer JSON lines from standard input, a line each.")
@click.argument("more_cards", nargs=-1, metavar="[CARD]...")
def judge(
    game: str,
    call: str | None,
    cards: tuple[str, ...],
    over: str | None,
    rule: tuple[str, ...],
    as_json: bool,
    batch: bool,
    more_cards: tuple[str, ...],
) -> None:
    """Settle an argument: is this call true on these cards?"""
    if batch:
        for line in sys.stdin.buffer:
            click.echo(json.dumps(_answer_line(line)))
        return
    question: Json = {"game": game, "call": call, "over": over, "rules": dict(map(_house_rule, rule))}
    if game == "mayhem":
        question["hands"] = [_card_names(hand) for hand in (*cards, *more_cards)]
    elif cards or more_cards:
        question["cards"] = _card_names(" ".join((*cards, *more_cards)))
    click.echo(json.dumps(answer(question)) if as_json else answer_in_words(question))


def _answer_line(line: bytes) -> Json:
    try:
        return answer(json.loads(line))
    except BadInputError as error:
        return {"error": str(error)}
    except (ValueError, RecursionError):
        return {"error": "That line is not valid JSON."}


def _card_names(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def _house_rule(text: str) -> tuple[str, object]:
    key, _, value = text.partition("=")
    try:
        return key, json.loads(value.lower())
    except ValueError:
        return key, value
