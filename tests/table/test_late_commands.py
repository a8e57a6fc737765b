"""Two phones act at once, and the slower is told what happened first."""

import pytest

from tests.mayhem import Dealing


@pytest.mark.parametrize("guard", ["based_on", "version"])
def test_a_late_challenge_does_not_open_the_next_round(play, guard):
    seen = play.start("menteur")["version"]
    play.lose(2)
    assert play.refuses("stale", "challenge", seat=3, **{guard: seen}) == (
        "The table has moved on: Ben challenges Ann, and then Ben concedes round 1. Your entry was not used."
    )


@pytest.mark.parametrize(
    ("first", "second", "told"),
    [
        ({"kind": "call", "call": "three kings"}, {"kind": "call", "call": "ace high"}, "three kings"),
        ({"kind": "show", "cards": ["As"]}, {"kind": "show", "cards": ["Kd"]}, "1 card entered"),
        ({"kind": "concede", "seat": 1}, {"kind": "concede", "seat": 2}, "Ann concedes"),
        ({"kind": "lose", "seat": 1}, {"kind": "lose", "seat": 1}, "Ann loses"),
        ({"kind": "change_challenge", "seat": 3}, {"kind": "concede", "seat": 2}, "Cat challenges"),
        ({"kind": "misdeal"}, {"kind": "misdeal"}, "Misdeal"),
        ({"kind": "undo"}, {"kind": "undo"}, "Undone"),
    ],
)
def test_the_slower_entry_is_not_used(play, first, second, told):
    play.start("menteur")
    seen = play.challenge(2)["version"]
    play.do(**first, based_on=seen)
    assert told in play.refuses("stale", **second, based_on=seen)


def test_entries_that_do_not_clash_are_all_used(play):
    play.start("menteur")
    seen = play.challenge(2)["version"]
    play.do("correct", card="Kd", based_on=seen)
    play.do("rename", seat=3, name="Kat", based_on=seen)
    play.do("call", call="ace high", based_on=seen)
    play.do("show", cards=["As"], based_on=seen)
    assert play.loser == 2


@pytest.mark.parametrize("based_on", [-1, 99, 10**30])
def test_a_version_that_never_was(play, based_on):
    play.start("menteur")
    play.refuses("stale", "challenge", seat=2, based_on=based_on)


@pytest.mark.parametrize(
    ("code", "command"),
    [
        ("no_challenge", {"kind": "concede", "seat": 1}),
        ("no_challenge", {"kind": "call", "call": "ace high"}),
        ("no_challenge", {"kind": "show", "cards": ["As"]}),
        ("no_proposal", {"kind": "confirm"}),
    ],
)
def test_with_no_version_the_slower_still_learns_who_lost(play, code, command):
    play.start("menteur")
    play.lose(2)
    assert play.refuses(code, **command) == "Round 1 was over first: Ben lost it. Your entry was not used."


@pytest.mark.parametrize(
    "command", [{"kind": "confirm"}, {"kind": "fine", "seat": 1, "offence": "overdraw"}, {"kind": "waive"}]
)
def test_one_fine_is_dealt_with_once_though_another_waits(play, command):
    deal = Dealing(play)
    deal.start()
    seen = deal.moves("Ann flip 1 Ks, Ann flip 2 2d, Ann flip 3 3d")["version"]
    play.do(**command, based_on=seen)
    play.refuses("stale", **command, based_on=seen)
    assert deal.fine == (1, "overdraw")


def test_only_the_amount_that_was_shown_is_settled(play):
    deal = Dealing(play)
    deal.start()
    seen = deal.moves("Ann fold")["version"]
    play.do("fine", seat=1, offence="peek")
    assert "Ann pays Ben 2" in play.refuses("stale", "settle", based_on=seen)


@pytest.mark.parametrize(
    "night", ["2026-02-31", "2026-02-29", "2026-04-31", "0000-01-01", "2026-1-1", "2026-01-01\n", "２０２６-01-01"]
)
def test_a_night_is_a_real_date(play, night):
    play.refuses("malformed", "new_game", game="liars", players=["Ann", "Ben"], night=night)
    play.do("new_game", game="liars", players=["Ann", "Ben"], night="2028-02-29")
