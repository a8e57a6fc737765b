"""Settling an argument about a call, with no game in play."""

from companion.errors import BadInputError
from companion.poker.cards import check_one_deck
from companion.poker.hands import hand_strength
from companion.poker.wording import say_call

from .bluffing.reasons import say_finding
from .bluffing.rules import Rules
from .liars import LiarsRules
from .menteur import MenteurRules
from .records import CardField, Json, Record, read_record

BLUFFING_RULES: dict[str, type[Rules]] = {"menteur": MenteurRules, "liars": LiarsRules}


class Question(Record):
    game: str
    rules: Json | None = None
    call: str | None = None
    over: str | None = None
    cards: list[CardField] | None = None
    hands: list[list[CardField]] | None = None


def answer(given: object) -> Json:
    """The answer for programs to one question, given as decoded JSON."""
    return _judge(given)[0]


def answer_in_words(given: object) -> str:
    return _judge(given)[1]


def _judge(given: object) -> tuple[Json, str]:
    question = read_record(Question, given, "question")
    if question.game == "mayhem":
        return _better_hand(question)
    if question.game not in BLUFFING_RULES:
        raise BadInputError("The game must be menteur, liars or mayhem.", "unknown_game")
    rules = read_record(BLUFFING_RULES[question.game], question.rules or {}, "house rules")
    if question.call is None or question.hands is not None or (question.cards is None) == (question.over is None):
        raise BadInputError("Give a call, and either the cards or the call that it is made over.", "malformed")
    call = rules.read_call(question.call)
    if question.over is not None:
        other = rules.read_call(question.over)
        higher = call.beats(other)
        return {"higher": higher}, f"“{say_call(call)}” is {'' if higher else 'not '}higher than “{say_call(other)}”."
    cards = question.cards or []
    check_one_deck(cards, rules.jokers)
    found, words = {"true": rules.is_true(call, cards)}, say_finding(rules, call, cards)
    if isinstance(rules, LiarsRules):
        found["nuts"] = rules.pool(cards).is_nuts(call)
        words += " It is the nuts." if found["nuts"] else ""
    best = rules.pool(cards).best_call()
    return found, f"{words} The best true call is “{say_call(best)}”." if best else words


def _better_hand(question: Question) -> tuple[Json, str]:
    if len(question.hands or []) != 2 or (question.call, question.over, question.cards) != (None, None, None):
        raise BadInputError("Mayhem has no calls: give two hands to compare.", "malformed")
    first, second = question.hands or []
    check_one_deck(first + second, jokers=0)
    winner = 1 if hand_strength(first) > hand_strength(second) else 2
    return {"winner": winner}, f"Hand {winner} wins: {' '.join(card.symbol for card in (first, second)[winner - 1])}."
