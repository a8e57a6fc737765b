"""Every night as JSON, and every round as a line of CSV."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import asdict

from companion.facts import Say
from companion.games.records import Json

from .league import Night, standings

COLUMNS = ("night", "game_number", "game", "round", "loser", "caller", "challenger", "challenge", "call", "reason")
_TRUTH_OR_DATE = re.compile(r"true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d[\d\W]*", re.I)


def as_json(nights: Sequence[Night], say: Say) -> Json:
    dumped = [
        {"date": night.date, "games": [game.model_dump(mode="json", context=say) for game in night.games]}
        for night in nights
    ]
    return {"nights": dumped, "standings": [asdict(own) for own in standings(nights)]}


def as_csv(nights: Sequence[Night], say: Say) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    for night in nights:
        for number, game in enumerate(night.games, start=1):
            for played in game.rounds:
                challenge = played.challenger and ("nuts" if played.nuts else "bluff")
                call, reason = say(played.call) if played.call else None, say(played.reason)
                words = (played.loser, played.caller, played.challenger, challenge, call, reason)
                writer.writerow([night.date, number, game.game, played.number, *map(_kept_as_text, words)])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles names that are not ASCII


def _kept_as_text(words: str | None) -> str:
    """A leading apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    is_risky = words and (not words[0].isalpha() or _TRUTH_OR_DATE.fullmatch(words))
    return f"'{words}" if is_risky else words or ""
