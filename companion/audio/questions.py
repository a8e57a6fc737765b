"""What the table asks aloud, and how each question may be answered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from companion.facts import Fact
from companion.games.bluffing.commands import MakeCall
from companion.games.bluffing.view import BluffingView, CallQuestion
from companion.games.commands import Answer, Command
from companion.games.facts import WhichCard
from companion.games.mayhem.commands import MarkBought
from companion.games.mayhem.view import BuyQuestion
from companion.games.view import CardQuestion, Question
from companion.language.calls import phrasings
from companion.poker.calls import Call, Kind
from companion.poker.cards import Card
from companion.table.view import View

from .phrases import Meaning, Phrase, card_phrases, listed, short_card_phrases


class WhatWasTheCall(Fact): ...


class ConfirmAloud(Fact):
    name: str


@dataclass(frozen=True)
class Asked:
    speech: Fact
    about: object
    """Tells apart two questions in the same words."""
    wants_words: bool = True


def question_in(view: View) -> Asked | None:
    """What the game is waiting to be told, if anything."""
    play = view.play
    challenge = play.challenge if isinstance(play, BluffingView) else None
    if play.question:
        return Asked(play.question.speech, (challenge and challenge.id, getattr(play.question, "seen", None)))
    if not (isinstance(play, BluffingView) and challenge and play.reading):
        return None
    if play.proposal and not play.proposal.more_may_come:
        loser = next(player.name for player in play.players if player.seat == play.proposal.loser)
        return Asked(ConfirmAloud(loser), challenge.id, wants_words=False)
    if view.listening and challenge.call is None and play.reading.cards:
        return Asked(WhatWasTheCall(), challenge.id)
    return None


def calls_offered(question: Question | None) -> list[Call]:
    calls = question.calls if isinstance(question, CallQuestion) else ()
    return [Call(Kind(call.kind), call.ranks, call.suit) for call in calls]


def answer_phrases(question: Question, language: str) -> Iterator[Phrase]:
    """Yes and no answer only a question with one option: after "this or that?" they are just table talk."""

    def phrases(key: str, meaning: Meaning) -> list[Phrase]:
        return [Phrase(text, meaning) for text in listed(key, language)]

    options: Sequence[Card | Call] = calls_offered(question)
    yield from (Phrase(phrasings(call, language)[0].replace(",", ""), call) for call in calls_offered(question))
    if isinstance(question, BuyQuestion):
        yield from phrases("hearing-bought", True) + phrases("hearing-flipped", False)
    if isinstance(question, CardQuestion):
        options = () if isinstance(question.text, WhichCard) else question.options
        yield from (*card_phrases(language), *short_card_phrases(options, language), *phrases("hearing-no-card", False))
    if len(options) == 1:
        yield from phrases("hearing-yes", options[0]) + phrases("hearing-no", False)
    elif options:
        yield from phrases("hearing-first", options[0]) + phrases("hearing-second", options[1])


def command_for(question: Question, meaning: Meaning, version: int) -> Command | None:
    """The command that gives this answer, if it is one."""
    match question, meaning:
        case CardQuestion(seen=seen), Card() | False:
            return Answer(seen=seen, card=meaning or None, based_on=version)
        case BuyQuestion(seat=seat, column=column), bool(bought):
            return MarkBought(seat=seat, column=column, bought=bought, based_on=version)
        case CallQuestion(), Call() as call if call in calls_offered(question):
            return MakeCall(call=call, based_on=version)
    return None
