"""How a challenge ends: by the cards, by a confirmation, or by a concession."""

from dataclasses import replace

from companion.errors import NotNowError
from companion.games import commands
from companion.games.game import Context, Decision
from companion.games.sight import Sight
from companion.poker.wording import say_call

from . import events
from .dealing import end_round
from .evidence import cards_down, weigh
from .reasons import mark_cards, say_finding
from .rules import Outcome
from .state import State


def settle(state: State, context: Context) -> Decision | None:
    """The verdict that needs nobody's say-so, if there is one."""
    reveal, sight = state.reveal, context.sight
    if reveal is None or (verdict := proposal(state, sight)) is None:
        return None
    is_final = reveal.shown is not None
    if is_final or (weigh(state, sight).outcome is not Outcome.MORE_TO_COME and not sight.proposes_only):
        return _closing(state, verdict, context)
    return None


def proposal(state: State, sight: Sight) -> events.Decided | None:
    """The verdict if the table says that these are the cards."""
    reveal = state.open_reveal()
    outcome, seen = weigh(state, sight).outcome, cards_down(state, sight)
    if outcome is Outcome.MORE_TO_COME and seen and not state.rules.everyone_shows:
        outcome = Outcome.CALLER_LOSES
    if reveal.call is None or outcome is None or not outcome.is_verdict:
        return None
    rules, challenge = state.rules, reveal.challenge
    # The reason rests on the sure cards where they are enough, and else on the likeliest reading of the rest.
    likeliest = [replace(one, card=one.guesses[0]) for one in seen if one.guesses]
    certain = [one for one in seen if one.sure]
    if not challenge.nuts and rules.is_true(reveal.call, [one.card for one in certain]):
        evidence, others = certain, [one for one in likeliest if not one.sure]
    else:
        evidence, others = likeliest, []
    loser = challenge.caller if outcome is Outcome.CALLER_LOSES else challenge.challenger
    finding = say_finding(rules, reveal.call, [one.card for one in evidence], challenge.nuts)
    unused = (events.ShownCard(card=one.card, sure=False) for one in others)
    return events.Decided(
        loser=loser,
        challenge=challenge,
        call=reveal.call,
        true=_was_upheld(challenge, loser),
        conceded=False,
        reason=f"{state.name(challenge.caller)}'s {'bid' if rules.everyone_shows else 'call'} {finding}",
        cards=(*mark_cards(rules, reveal.call, evidence, challenge.nuts), *unused),
    )


def confirm(state: State, command: commands.Confirm, context: Context) -> Decision:
    verdict = proposal(state, context.sight) if state.reveal else None
    if verdict is None:
        raise NotNowError("There is nothing to confirm.", "no_proposal")
    if command.loser not in (None, verdict.loser):
        raise NotNowError("The cards have changed since that was proposed. Look again.", "stale")
    return _closing(state, verdict, context)


def concede(state: State, command: commands.Concede, context: Context) -> Decision:
    name, reveal = state.name(command.seat), state.open_reveal()
    challenge = reveal.challenge
    if command.seat not in (challenge.challenger, challenge.caller):
        parties = f"{state.name(challenge.challenger)} or {state.name(challenge.caller)}"
        raise NotNowError(f"Only {parties} can concede this challenge.", "not_your_challenge")
    about = f" over “{say_call(reveal.call)}”" if reveal.call else ""
    verdict = events.Decided(
        loser=command.seat,
        challenge=challenge,
        call=reveal.call,
        true=_was_upheld(challenge, command.seat),
        conceded=True,
        reason=f"{name} conceded the challenge{about}.",
    )
    return _closing(state, verdict, context)


def _was_upheld(challenge: events.Challenged, loser: int) -> bool:
    return loser == (challenge.caller if challenge.nuts else challenge.challenger)


def _closing(state: State, verdict: events.Decided, context: Context) -> Decision:
    summary = f"{state.name(verdict.loser)} {'concedes' if verdict.conceded else 'loses'} round {len(state.rounds) + 1}"
    verdict = verdict.model_copy(update={"sequence": context.sequence})
    return Decision([verdict, *end_round(state.apply(verdict), context, verdict.loser)], summary)
