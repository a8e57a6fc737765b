"""What the call picker on a phone needs, so that the rules live in one place."""

from companion.errors import BadInputError
from companion.poker.calls import SUITED_KINDS, Call, Kind, why_impossible
from companion.poker.cards import RANKS, SUITS
from companion.poker.parsing import parse_call

from .bluffing.rules import Rules
from .bluffing.view import describe_call
from .judging import BLUFFING_RULES
from .records import Json


def understand(view: Json, text: str) -> Json:
    """How some typed text reads in the game on view."""
    return describe_call(_rules(view).read_call(text))


def call_menu(view: Json, begun: str | None = None) -> Json:
    """The next taps after the call `begun`, leaving out any that lead to no call that could be made now."""
    so_far = parse_call(begun) if begun else None
    rules, last = _rules(view), view["calls"][-1] if view["calls"] else None
    floor = Call(Kind(last["kind"]), tuple(last["ranks"])) if last else None

    def is_allowed(call: Call) -> bool:
        try:
            rules.check_call(call)
        except BadInputError:
            return False
        return floor is None or call.beats(floor)

    def leads_anywhere(call: Call) -> bool:
        return is_allowed(call) or any(map(leads_anywhere, _next_steps(call, rules)[:1]))

    steps = [Call(kind) for kind in Kind] if so_far is None else _next_steps(so_far, rules)
    choices = [step for step in steps if leads_anywhere(step)]
    return {
        "call": so_far and describe_call(so_far),
        "complete": so_far is not None and is_allowed(so_far),
        "choices": [describe_call(step) | {"last": not _next_steps(step, rules)} for step in choices],
    }


def _rules(view: Json) -> Rules:
    return BLUFFING_RULES[view["game"]].model_validate(view["rules"])


def _next_steps(call: Call, rules: Rules) -> list[Call]:
    """One more rank or kicker, highest first; or, after the ranks of a flush, its suit."""
    if len(call.ranks) >= call.kind.ranks_named + (call.kind.most_kickers if rules.allows_kickers else 0):
        return [Call(call.kind, call.ranks, suit) for suit in SUITS if call.kind in SUITED_KINDS and not call.suit]
    descends = call.kickers or (call.kind is Kind.TWO_PAIR and len(call.ranks) == 1)
    ranks = (rank for rank in RANKS if not descends or rank < call.ranks[-1])
    steps = (Call(call.kind, (*call.ranks, rank), call.suit) for rank in ranks)
    return [step for step in steps if why_impossible(step) is None]
