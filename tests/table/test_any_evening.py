"""Random evenings of legal and illegal moves."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from companion.errors import BadInputError, NotNowError
from tests.playing import Playing

SEATS = st.integers(1, 4)
CARDS = st.sampled_from(["Ks", "Kd", "2c", "9h", "As", "4d", "JK"])
CALLS = st.sampled_from(["king high", "pair of kings", "three kings", "a pair"])
COMMANDS = st.one_of(
    st.fixed_dictionaries({"kind": st.just("challenge"), "seat": SEATS, "nuts": st.sampled_from([False, False, True])}),
    st.fixed_dictionaries(
        {"kind": st.sampled_from(["concede", "concede", "leave", "change_challenge"]), "seat": SEATS}
    ),
    st.fixed_dictionaries({"kind": st.just("call"), "call": CALLS}),
    st.fixed_dictionaries({"kind": st.just("show"), "cards": st.lists(CARDS, min_size=2, max_size=4, unique=True)}),
    st.fixed_dictionaries({"kind": st.sampled_from(["correct", "answer"]), "card": CARDS}),
    st.fixed_dictionaries({"kind": st.just("amend"), "round": st.integers(1, 3), "loser": st.none() | SEATS}),
    st.fixed_dictionaries({"kind": st.just("join"), "name": st.sampled_from(["Ann", "Ben", "Zed"])}),
    st.fixed_dictionaries({"kind": st.sampled_from(["confirm", "withdraw", "misdeal", "count_leftovers"])}),
)


def durable(view):
    return {key: view[key] for key in ("phase", "dealer", "turn", "players", "history", "challenge", "calls", "undo")}


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.play = Playing(Path(self.folder.name))
        self.before_each_row = []

    @initialize(game=st.sampled_from(["menteur", "liars"]), log_calls=st.sampled_from([False, False, True]))
    def start(self, game, log_calls):
        self.play.start(game, log_calls=log_calls, **{"penalty_limit" if game == "menteur" else "max_cards": 2})

    def attempt(self, action):
        before = self.play.view
        try:
            if action()["version"] != before["version"]:
                assert self.play.view["version"] == before["version"] + 1
                self.before_each_row.append(durable(before))
        except (BadInputError, NotNowError):
            assert self.play.view == before

    @rule(commands=st.lists(COMMANDS, min_size=1, max_size=5))
    def send(self, commands):
        for command in commands:
            self.attempt(lambda command=command: self.play.do(**command))

    @rule(seat=SEATS)
    def lose_a_round(self, seat):
        self.send([{"kind": kind, "seat": seat} for kind in ("challenge", "concede")])

    @precondition(lambda self: self.play.table.reveal_id)
    @rule(cards=st.lists(CARDS | st.sampled_from(["Kh/Qh", "7d/-", "Ks/-"]), max_size=4, unique=True))
    def lay_cards(self, cards):
        self.attempt(lambda: self.play.see(" ".join(cards)))

    @precondition(lambda self: self.before_each_row)
    @rule()
    def undo_restores_what_was(self):
        assert durable(self.play.do("undo")) == self.before_each_row.pop()

    @rule()
    def restart_loses_nothing(self):
        before = self.play.view
        self.play.restart()
        assert (durable(self.play.view), self.play.view["version"]) == (durable(before), before["version"])

    @invariant()
    def the_deal_is_among_those_playing(self):
        view = self.play.view
        if view["phase"] in ("calling", "reveal"):
            playing = [player["seat"] for player in view["players"] if not player.get("out")]
            assert len(playing) >= 2 and {view["dealer"], view["opener"]} <= set(playing)
        assert all(player.get("penalties", player.get("cards")) >= 0 for player in view["players"])

    def teardown(self):
        self.play.table.close()
        self.folder.cleanup()


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=60, stateful_step_count=25)
