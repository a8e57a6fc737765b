"""The games on offer, by the name that commands and the log use."""

from companion.errors import BadInputError

from . import facts
from .bluffing.game import BluffingRulebook
from .game import Rulebook
from .liars import LiarsRules
from .mayhem.game import MayhemRulebook
from .menteur import MenteurRules

RULEBOOKS: dict[str, Rulebook] = {
    book.name: book for book in (BluffingRulebook(MenteurRules), BluffingRulebook(LiarsRules), MayhemRulebook())
}


def rulebook(game: str) -> Rulebook:
    if game not in RULEBOOKS:
        raise BadInputError(facts.UnknownGame(repr(game[:20]), ", ".join(RULEBOOKS)), "unknown_game")
    return RULEBOOKS[game]
