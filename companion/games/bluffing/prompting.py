"""What the table waits for in a bluffing game, what it says about that, and how it may be answered."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from companion.facts import Fact, Together
from companion.games.commands import Answer, Command, Confirm, HearCall, HearShout, Misdeal
from companion.games.facts import CallName, HearingNo, HearingYes, MisdealLabel, NoLabel, PressTwiceForMisdeal
from companion.games.game import Context
from companion.games.prompt import GESTURES, ORDINALS, Gesture, Prompt, Reply
from companion.games.view import CardQuestion, Question
from companion.poker.calls import Call
from companion.poker.decks import NotInDeck

from . import commands, facts
from .evidence import cards_down, is_new_deal, leftovers, still_missing, stray_card, weigh
from .following import Bidding, follow
from .rules import Outcome
from .state import State
from .verdicts import proposal

MOMENT_AFTER_READ_BACK, MOMENT_AFTER_VERDICT = 1.2, 4.0
"""Seconds left for an objection. One that has begun by then is heard to its end."""
PATIENCE_FOR_FIRST, PATIENCE_FOR_MORE = 4.0, 2.5
"""Seconds before it says what it is waiting for: while no card is down, and since the last came down."""
MISDEAL = Reply(command=Misdeal(), label=MisdealLabel(), gesture="double")


class CallQuestion(Question):
    """Answered by the `call` command."""

    kind: Literal["call"] = "call"
    seen: None = None
    options: tuple[Fact, ...]


class CallerQuestion(Question):
    """Asks whose call was challenged. Answered by `change_challenge`, with one of the options as its `caller`."""

    kind: Literal["caller"] = "caller"
    seen: None = None
    options: tuple[int, ...]


Asked = CardQuestion | CallQuestion | CallerQuestion


def question(state: State, context: Context) -> Asked | None:
    if state.reveal and is_new_deal(state, context.sight):
        return None
    calls, finding = state.calls_in_doubt, weigh(state, context)
    if state.last_call and state.last_call.doubtful:
        return CallQuestion(text=facts.WasThatTheCall(calls[0]), options=tuple(map(CallName, calls)))
    if finding.call_matters:
        text = facts.WhichCall(calls[0], calls[1], has_more=len(calls) > 2)
        return CallQuestion(text=text, options=tuple(map(CallName, calls)))
    if state.reveal and (stray := stray_card(state, context.sight)):
        return CardQuestion.about(stray).model_copy(update={"text": NotInDeck(stray.card), "options": ()})
    if finding.question:
        return CardQuestion.about(finding.question)
    return CallerQuestion(text=facts.WhoCalled(), options=state.possible_callers) if state.possible_callers else None


def prompt(state: State, context: Context, asked: Asked | None) -> Prompt | None:
    if state.reveal and is_new_deal(state, context.sight):
        return _about_new_deal()
    waiting = _for_the_call(state, context, asked) or (_for_the_cards(state, context, asked) if state.reveal else None)
    if waiting is None and state.reveal_open_to_objection(context.unopposed):
        waiting = Prompt(moment=MOMENT_AFTER_VERDICT)
    if state.is_following:
        return _while_following(waiting, follow(state, context))
    if waiting is None and not state.turn:
        return None
    return (waiting or Prompt()).model_copy(update={"hears_calls": True})


def _while_following(waiting: Prompt | None, bidding: Bidding) -> Prompt:
    if waiting is None and bidding.shouted_at is not None:
        waiting = Prompt(speech=facts.PressToChallenge(), subject=str(bidding.raised_at), delay=PATIENCE_FOR_FIRST)
    return (waiting or Prompt()).model_copy(update={"hears_calls": True, "shout": HearShout()})


def _about_new_deal() -> Prompt:
    same = Reply(command=commands.SameDeal(), label=facts.SameDealLabel(), gesture="tap")
    return Prompt(speech=Together((facts.IsThisANewDeal(), PressTwiceForMisdeal())), replies=(same, MISDEAL))


def _for_the_call(state: State, context: Context, asked: Question | None) -> Prompt | None:
    called, is_card_down = state.last_call, bool(state.reveal and cards_down(state, context.sight))
    if called is None:
        if state.reveal is None:
            return None
        delay = 0 if state.reveal.dropped else PATIENCE_FOR_MORE if is_card_down else PATIENCE_FOR_FIRST
        speech = (
            Together((facts.WhoCalled(), facts.WhatWasTheCall())) if state.possible_callers else facts.WhatWasTheCall()
        )
        return Prompt(speech=speech, delay=delay, needs="microphone")
    no = Reply(command=commands.RejectCall(), phrases=(HearingNo(),), label=NoLabel(), gesture="double")
    if asked and called.doubtful:
        yes = Reply(command=HearCall(call=called.call, manner="yes"), phrases=(HearingYes(),))
        offered = _offering(state, state.calls_in_doubt, GESTURES[:1])
        return Prompt(speech=asked.text, replies=(*offered, yes, no), needs="microphone")
    if not called.stands(context.unopposed):
        return Prompt(
            speech=facts.CallReadBack(called.call),
            is_read_back=True,
            replies=(no.model_copy(update={"label": None}),),
            moment=MOMENT_AFTER_READ_BACK,
            objection=commands.DoubtCall(),
        )
    if not isinstance(asked, CallQuestion):
        return None
    calls = state.calls_in_doubt
    spoken = (
        Reply(command=HearCall(call=call, manner="correction"), phrases=(ordinal,))
        for call, ordinal in zip(calls, ORDINALS, strict=False)
    )
    replies = (*_offering(state, calls, GESTURES), *(() if is_card_down else spoken))
    return Prompt(speech=Together((asked.text, facts.PressOnceOrTwice())), replies=replies)


def _offering(state: State, calls: Sequence[Call], gestures: Sequence[Gesture]) -> list[Reply]:
    seat = state.reveal.challenge.caller if state.reveal else state.last_caller
    return [
        Reply(command=commands.MakeCall(call=call, seat=seat), label=CallName(call), gesture=gesture)
        for call, gesture in zip_longest(calls, gestures)
    ]


def _for_the_cards(state: State, context: Context, asked: Question | None) -> Prompt:
    if stray := stray_card(state, context.sight):
        return _stuck(facts.StrayAloud(stray.card), Answer(seen=stray.id, card=None))
    if isinstance(asked, CardQuestion):
        return asked.prompt()
    if isinstance(asked, CallerQuestion):
        return Prompt(speech=asked.text, delay=PATIENCE_FOR_MORE)
    cards, dealt, verdict = cards_down(state, context.sight), state.cards_dealt, proposal(state, context)
    confirm = (Reply(command=Confirm(loser=verdict.loser), gesture="tap"),) if verdict else ()
    if verdict and weigh(state, context).outcome is not Outcome.MORE_TO_COME:
        return Prompt(speech=facts.ConfirmAloud(state.name(verdict.loser)), replies=confirm)
    if len(cards) > dealt:
        return _stuck(facts.TooManyAloud(len(cards) - dealt), commands.Recount(), facts.RecountLabel())
    if leftovers(state, context.sight):
        return _stuck(facts.LeftoversAloud(), commands.CountLeftovers())
    if not cards:
        return Prompt(speech=facts.ShowTheCards(), delay=PATIENCE_FOR_FIRST, needs="camera")
    if verdict:
        speech = facts.StillMissingAloud(still_missing(state, cards))
        return Prompt(speech=speech, subject=str(len(cards)), delay=PATIENCE_FOR_MORE, replies=confirm)
    return _stuck(facts.TooFewAloud(len(cards), dealt))


def _stuck(why: Fact, way_out: Command | None = None, label: Fact | None = None) -> Prompt:
    replies = (Reply(command=way_out, label=label, gesture="tap"), MISDEAL) if way_out else (MISDEAL,)
    return Prompt(speech=Together((why, PressTwiceForMisdeal())), delay=PATIENCE_FOR_MORE, replies=replies)
