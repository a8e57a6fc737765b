"""How a challenge ends: by the cards, a confirmation or a concession; and a round that is only recorded as lost."""

from dataclasses import replace

from companion.errors import NotNowError
from companion.games.commands import Confirm
from companion.games.facts import NothingToConfirm
from companion.games.game import Context, Decision
from companion.games.sight import Sight

from . import commands, events, facts
from .dealing import end_round
from .evidence import cards_down, weigh
from .reasons import find, mark_cards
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
    unused = (events.ShownCard(card=one.card, sure=False, seen=one.id) for one in others)
    return events.Decided(
        loser=loser,
        challenge=challenge,
        call=reveal.call,
        true=_was_upheld(challenge, loser),
        finding=find(rules, reveal.call, [one.card for one in evidence], challenge.nuts),
        cards=(*mark_cards(rules, reveal.call, evidence, challenge.nuts), *unused),
    )


def confirm(state: State, command: Confirm, context: Context) -> Decision:
    verdict = proposal(state, context.sight) if state.reveal else None
    if verdict is None:
        raise NotNowError(state.too_late() or NothingToConfirm(), "no_proposal")
    if command.loser not in (None, verdict.loser):
        raise NotNowError(facts.ProposalChanged(), "stale")
    return _closing(state, verdict, context)


def concede(state: State, command: commands.Concede, context: Context) -> Decision:
    seat, reveal = state.player(command.seat).seat, state.open_reveal()
    challenge = reveal.challenge
    if seat not in (challenge.challenger, challenge.caller):
        refusal = facts.OnlyPartiesConcede(state.name(challenge.challenger), state.name(challenge.caller))
        raise NotNowError(refusal, "not_your_challenge")
    upheld = _was_upheld(challenge, seat)
    verdict = events.Decided(loser=seat, challenge=challenge, call=reveal.call, true=upheld, conceded=True)
    return _closing(state, verdict, context)


def lose(state: State, command: commands.Lose, context: Context) -> Decision:
    name = state.name(command.seat)
    if command.seat not in state.last_deal.hands:
        raise NotNowError(facts.NotInRound(name), "player_out")
    return _closing(state, events.Decided(loser=command.seat), context)


def _was_upheld(challenge: events.Challenged, loser: int) -> bool:
    return loser == (challenge.caller if challenge.nuts else challenge.challenger)


def _closing(state: State, verdict: events.Decided, context: Context) -> Decision:
    summary = facts.RoundLost(state.name(verdict.loser), len(state.rounds) + 1, verdict.conceded)
    verdict = verdict.model_copy(update={"sequence": context.sequence})
    return Decision([verdict, *end_round(state.apply(verdict), context)], summary)
