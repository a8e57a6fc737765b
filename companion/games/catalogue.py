"""The games on offer, by the name that commands and the log use."""

from companion.errors import BadInputError

from .bluffing.game import BluffingRulebook
from .game import Rulebook
from .liars import LiarsRules
from .mayhem.game import MayhemRulebook
from .menteur import MenteurRules

RULEBOOKS: dict[str, Rulebook] = {
    "menteur": BluffingRulebook(MenteurRules),
    "liars": BluffingRulebook(LiarsRules),
    "mayhem": MayhemRulebook(),
}


def rulebook(game: str) -> Rulebook:
    if game not in RULEBOOKS:
        raise BadInputError(f"The table can referee {', '.join(RULEBOOKS)}, not {game[:20]!r}.", "unknown_game")
    return RULEBOOKS[game]
