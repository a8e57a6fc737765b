"""Whatever is sent as a command, the answer is a view or a clear refusal that changes nothing."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.games.catalogue import RULEBOOKS
from companion.games.commands import COMMANDS
from companion.web.factory import create_app
from companion.web.ports import Parts

words = st.sampled_from(["As", "JK", "??", "kings up", "a pair", "peek", "Ann", "\ud800", "\0", *RULEBOOKS])
leaves = st.none() | st.booleans() | st.integers(0, 5) | st.integers() | st.floats() | st.text(max_size=50) | words
rule_names = st.sampled_from(sorted({key for book in RULEBOOKS.values() for key in book.house_rules.model_fields}))
values = st.recursive(
    leaves, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(rule_names, inner), max_leaves=5
)
PLAUSIBLE = {"seat": st.integers(1, 2), "column": st.integers(1, 5), "card": words, "players": st.just(["A", "B"])}


@st.composite
def commands(draw):
    name = draw(st.sampled_from(sorted(COMMANDS)))
    fields = COMMANDS[name].model_fields
    keys = [key for key, field in fields.items() if field.is_required() or draw(st.integers(0, 3)) == 3]
    return {"type": name} | {key: draw(PLAUSIBLE.get(key, words) if draw(st.booleans()) else values) for key in keys}


@pytest.mark.parametrize("game", RULEBOOKS)
@settings(max_examples=120, suppress_health_check=list(HealthCheck))
@given(bodies=st.lists((commands() | commands() | values).map(json.dumps) | st.binary(max_size=30), max_size=8))
def test_the_command_route(play, game, bodies):
    if not hasattr(play, "client"):
        play.client = create_app(Parts(play.table, "CODE")).test_client()
    play.start(game, players=2)
    play.do("card_to_beat", card="7c") if game == "mayhem" else play.challenge(1)
    for body in bodies:
        before = play.view
        reply = play.client.post("/api/commands", data=body, headers={"Authorization": "Bearer CODE"})
        assert reply.status_code in (200, 400, 409), reply.text
        assert reply.status_code == 200 or (play.view == before and set(reply.json) == {"error", "code"})
