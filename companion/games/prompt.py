"""What the table is waiting for: what to say about it, and each way of answering, with its command."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import PlainSerializer, WithJsonSchema

from companion.facts import Fact
from companion.poker.cards import JOKER, Card
from companion.poker.decks import STANDARD_DECK

from . import facts
from .commands import Answer, Command, dump_command
from .records import Json, Record

Gesture = Literal["tap", "double"]
GESTURES: tuple[Gesture, ...] = ("tap", "double")
"""The gestures of the table button that give a question's first answer and its second."""
CommandField = Annotated[Command, PlainSerializer(dump_command, Json), WithJsonSchema({"tsType": "Command"})]
ANY_CARD = (*STANDARD_DECK.cards, JOKER, None)
"""Cards that tonight's deck lacks are listened for too, so that they are refused and not taken for others."""
ORDINALS = (facts.HearingFirst(), facts.HearingSecond())


class Reply(Record):
    """A command, and the ways to give it: aloud, on a phone, or with the table button."""

    command: CommandField
    phrases: tuple[Fact, ...] = ()
    """Each is worded as a list of things that may be said, with commas between them."""
    label: Fact | None = None
    """The text of its button on a phone."""
    gesture: Gesture | None = None


class Prompt(Record):
    """The speaker, the microphone, the table button and the phones all follow this.

    Its `speech` is said once for each version and `subject`, after any news.
    """

    speech: Fact | None = None
    subject: str | None = None
    """Tells apart two prompts in the same words."""
    is_read_back: bool = False
    """Whether it repeats a call that was heard. Anything else is a question, and chimes like one."""
    delay: float = 0
    """Seconds for which it must last before it is said, so that nobody is hurried."""
    replies: tuple[Reply, ...] = ()
    hears_calls: bool = False
    """Whether any call is listened for. One that is heard is sent as `HearCall`."""
    hears_bets: bool = False
    """Whether betting moves are listened for. One that is heard is sent as `HearBet`."""
    shout: CommandField | None = None
    """Sent if somebody shouts a challenge."""
    moment: float | None = None
    """Seconds to leave for an objection once all has been said. The table is told when they have passed."""
    objection: CommandField | None = None
    """Sent if somebody objects in words that cannot be made out, or denies the call without giving another."""
    needs: Literal["microphone", "camera"] | None = None
    """The device that would answer it. Without that, the table asks for a phone."""

    @property
    def listens(self) -> bool:
        return self.hears_calls or self.hears_bets or any(reply.phrases for reply in self.replies)


def card_prompt(seen: str, offered: Sequence[Card], is_open: bool) -> Prompt:
    """Asks which card that is. An open question offers its guesses only on the phones, since there are too many."""
    options = () if is_open else offered
    answers: list[Card | None] = [*options, None] if options else []
    gestures = dict(zip(answers, GESTURES, strict=False))
    replies = (
        Reply(command=Answer(seen=seen, card=card), phrases=_ways_to_say(card, options), gesture=gestures.get(card))
        for card in ANY_CARD
    )
    speech = facts.WhichCard() if is_open else facts.IsItThisCardAloud(tuple(offered))
    return Prompt(speech=speech, subject=seen, replies=tuple(replies), needs="microphone")


def _ways_to_say(card: Card | None, options: Sequence[Card]) -> tuple[Fact, ...]:
    """The phrases that name that card as the answer. Yes and no count only where there is a single option."""
    if card is None:
        return (facts.HearingNoCard(), facts.HearingNo()) if len(options) == 1 else (facts.HearingNoCard(),)
    ways: list[Fact] = [facts.HearingCard(card.rank, card.suit or None)]
    if card in options:
        others = [other for other in options if other != card]
        ways += ORDINALS[options.index(card) :][:1] if others else [facts.HearingYes()]
        if card.suit and card.suit not in {other.suit for other in others}:
            ways.append(facts.HearingSuit(card.suit))
        if card.suit and card.rank not in {other.rank for other in others}:
            ways.append(facts.HearingRank(card.rank))
    return tuple(ways)
