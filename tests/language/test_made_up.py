"""All three games in a made-up language, to find English that has escaped translation."""

import json
import urllib.error

from tests.language import made_up

FOR_PROGRAMS = {
    *("game", "screen", "phase", "rules", "kind", "listen_for", "state", "code", "offence", "suit"),
    *("id", "seen", "card", "cards", "card_to_beat", "picture", "date", "gesture", "needs", "subject", "type"),
    *("hand_order", "wild"),
}


def english_left(value, key=None):
    if isinstance(value, dict):
        return [
            word
            for name, inner in value.items()
            if name not in ("rules", "signal", "rule_schema")
            for word in english_left(inner, name)
        ]
    if isinstance(value, list):
        return [word for inner in value for word in english_left(inner, key)]
    is_a_code = value in ("won", "placed", "lost") or (key in FOR_PROGRAMS and " " not in str(value))
    return made_up.english_in(value) if isinstance(value, str) and not is_a_code else []


BLUFFING = [
    ("concede", {"seat": 1}),
    ("challenge", {"seat": 2}),
    ("challenge", {"seat": 3}),
    ("call", {"call": {"kind": 4, "ranks": [2]}}),
    ("call", {"call": "spade flush jack high"}),
    ("correct", {"card": "Ks"}),
    ("correct", {"card": "Ks"}),
    ("show", {"cards": ["Ks", "2d", "9h"]}),
    ("amend", {"round": 1, "loser": 3}),
    ("undo", {}),
    ("misdeal", {"version": 1}),
    ("reseat", {"order": [2, 1, 3]}),
    ("challenge", {"seat": 1}),
    ("concede", {"seat": 1}),
    *[("lose", {"seat": seat}) for seat in (1, 1, 2, 2, 3)],
]
MAYHEM = [
    ("card_to_beat", {"card": "7c"}),
    ("flip", {"seat": 2, "column": 1, "card": "Kd"}),
    ("buy", {"seat": 2, "column": 2, "card": "3d", "exposed": 2}),
    ("bet", {"seat": 2, "amount": 2}),
    ("confirm", {}),
    ("waive", {}),
    ("bet", {"seat": 2, "amount": 2}),
    ("correct_card", {"seat": 2, "column": 1, "card": "Qd"}),
    ("fold", {"seat": 1}),
    ("settle", {}),
]


def test_no_english_is_left_in_a_made_up_language(serve, tmp_path):
    server, replies = serve(program=made_up.program(tmp_path / "words")), []

    def ask(path, body=None):
        try:
            replies.append(server.api(f"{path}?language={made_up.CODE}", body))
        except urllib.error.HTTPError as refusal:
            replies.append(json.load(refusal))

    for game, players, rules, moves in (
        ("menteur", 3, {"penalty_limit": 2}, BLUFFING),
        ("liars", 3, {"max_cards": 2}, BLUFFING),
        ("mayhem", 2, {"chip_value": 0.5}, MAYHEM),
    ):
        ask(
            "commands",
            {"type": "new_game", "game": game, "players": made_up.NAMES[:players], "dealer": 1, "rules": rules},
        )
        for kind, fields in moves:
            ask("commands", {"type": kind, **fields})
        for path in ("history", "chance", "calls", "replay/1", "games", "nights/1", "export.json", "nowhere"):
            ask(path)
    assert set(english_left(replies)) == set()
    assert made_up.in_greek("takes the pot") in str(replies) and "missing or faulty" not in server.output
