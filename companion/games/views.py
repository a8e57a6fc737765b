"""The parts of the view that every game shows alike."""

from .records import Json
from .sight import SeenCard

OPTIONS_IN_A_QUESTION = 4
ROUNDS_IN_VIEW = 20


def describe_seen(one: SeenCard) -> Json:
    picture = f"/api/pictures/{one.id}" if one.has_picture else None
    likeliest = [] if one.sure else [str(card) for card in one.guesses[:OPTIONS_IN_A_QUESTION]]
    return {"id": one.id, "card": str(one.card), "sure": one.sure, "likeliest": likeliest, "picture": picture}


def describe_question(one: SeenCard) -> Json:
    offered, seen = one.guesses[:OPTIONS_IN_A_QUESTION], describe_seen(one)
    if len(offered) < sum(card is not None for card in one.options):
        text = "Which card is this?"
    else:
        text = f"Is this {' or '.join(f'the {card.symbol}' for card in offered)}?"
    return {"seen": one.id, "text": text, "options": seen["likeliest"], "picture": seen["picture"]}
