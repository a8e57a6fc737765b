"""The table's questions about a card or a draw, and how the synthetic players answer them."""

import random
from collections.abc import Iterator
from itertools import cycle, islice

from companion.audio.phrases import Meaning, Phrase
from companion.audio.questions import answer_phrases
from companion.games.facts import IsItThisCard
from companion.games.mayhem.facts import WasItBought
from companion.games.mayhem.view import BuyQuestion
from companion.games.view import CardQuestion, Question
from companion.poker.cards import DECK

from .script import VOICES, Line

ANSWERS = 60


def answers(language: str) -> Iterator[tuple[Line, Meaning, list[Phrase]]]:
    """Each answer, what it means, and all that its question listens for."""
    chance = random.Random(f"answers {language}")
    for voice in islice(cycle(VOICES["measuring"][language].split()), ANSWERS):
        question, meanings = _any_question(chance)
        listened_for = list(answer_phrases(question, language))
        answer = chance.choice([phrase for phrase in listened_for if phrase.meaning in meanings])
        yield Line(f"{answer.text}.", voice, 1.0, "menteur", None), answer.meaning, listened_for


def _any_question(chance: random.Random) -> tuple[Question, tuple[Meaning, ...]]:
    """One question in five is about a draw. The rest offer one card, or two that share a rank or a suit."""
    card = chance.choice(DECK)
    if chance.random() < 0.2:
        bought = WasItBought("", card)
        return BuyQuestion(text=bought, speech=bought, options=(), seat=1, column=1, card=card), (True, False)
    rival = chance.choice([other for other in DECK if (other.rank == card.rank) != (other.suit == card.suit)])
    asked = IsItThisCard(options := (card, rival)[: chance.choice((1, 2))])
    question = CardQuestion(text=asked, speech=asked, seen="", options=options, picture=None, where=None)
    return question, (card, rival, False)
