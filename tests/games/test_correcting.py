"""A person's word on a card holds for that card, and for no other."""

import pytest

STRAIGHT = "Kh Qh Jd Tc 9s"


@pytest.fixture
def reveal(play):
    play.start("menteur")
    play.challenge(2, "king high straight")
    return play


@pytest.mark.parametrize("restart", [False, True])
def test_a_card_added_by_hand_and_removed_does_not_hide_the_real_one(reveal, restart):
    reveal.do("correct", card="Qh")
    reveal.do("correct", seen=reveal.seen_id("Qh"))
    if restart:
        reveal.restart()
    view = reveal.see(STRAIGHT, source="photo")
    assert (reveal.cards, view["proposal"]["loser"]) == (STRAIGHT.split(), 2)


def test_nor_does_one_that_was_added_and_renamed(reveal):
    reveal.do("correct", card="Qh")
    reveal.do("correct", seen=reveal.seen_id("Qh"), card="Kh")
    view = reveal.see(STRAIGHT, source="photo")
    assert (reveal.cards, view["proposal"]["loser"]) == (STRAIGHT.split(), 2)


def test_a_second_joker_added_by_hand_is_a_second_joker(reveal):
    reveal.see("Kh Jd Tc JK")
    assert reveal.do("correct", card="JK")["proposal"]["loser"] == 2
    reveal.refuses("repeated_card", "correct", card="JK")
    assert [one["card"] for one in reveal.see("Kh Jd Tc JK JK")["last_verdict"]["cards"]].count("JK") == 2


def test_a_card_added_by_hand_does_not_swallow_a_doubtful_one(play):
    play.start("menteur")
    play.challenge(2, "pair of queens")
    play.see("Qh/Qd")
    assert play.do("correct", card="Qh")["question"]["options"] == ["Qd"]


def test_a_smudge_that_was_removed_stays_removed_and_hides_no_real_card(reveal):
    reveal.see("Qh/-", start=8)
    reveal.do("correct", seen=reveal.seen_id("Qh"))
    reveal.see("")
    reveal.see("Qh/-", start=8)
    assert reveal.cards == []
    reveal.see("")
    reveal.see(STRAIGHT)
    assert reveal.loser == 2


@pytest.mark.parametrize("really", [None, "Kh"])
def test_a_misread_name_that_turns_up_elsewhere_is_asked_about(reveal, really):
    reveal.see("Qh", start=8, source="photo")
    reveal.do("correct", seen=reveal.seen_id("Qh"), **({"card": really} if really else {}))
    view = reveal.see("Qh Jd Tc 9s" if really else STRAIGHT, source="photo")
    assert (view["question"]["options"], view["proposal"]) == (["Qh"], None)
    reveal.do("answer", card="Qh")
    assert reveal.loser == 2


@pytest.mark.parametrize("source", ["photo", "camera"])
def test_cards_seen_before_a_restart_count_after_it(play, source):
    play.start("menteur")
    play.challenge(2)
    play.see("Ks", source=source)
    before = play.see("Kd", start=3, source=source)
    play.restart()
    assert (play.cards, play.view["version"]) == (["Ks", "Kd"], before["version"])
    play.do("call", call="pair of kings")
    assert play.loser == 2


def verdict_card(play, card):
    return next(one["seen"] for one in play.view["last_verdict"]["cards"] if one["card"] == card)


@pytest.mark.parametrize("restart", [False, True])
def test_correcting_a_verdicts_card_reopens_the_round(play, restart):
    play.start("liars", max_cards=2)
    play.challenge(2, "pair of kings")
    play.see("Ks Qd 4h")
    if restart:
        play.restart()
    view = play.do("correct", seen=verdict_card(play, "Qd"), card="Kd")
    assert (view["round"], view["proposal"]["loser"], play.scores("cards")) == (1, 2, [1, 1, 1])
    assert view["notice"] == "Round 1 is reopened. The Q♦ is corrected to the K♦"
    play.do("confirm")
    assert play.scores("cards") == [1, 2, 1]


def test_a_verdict_on_entered_cards_is_judged_again_at_once_until_play_goes_on(play):
    play.start("menteur", penalty_limit=1)
    play.challenge(2, "pair of kings")
    assert play.do("show", cards=["Ks", "Qd"])["phase"] == "over"
    play.do("correct", seen=verdict_card(play, "Qd"), card="Kd")
    assert play.scores("penalties") == [0, 1, 0]
    assert not play.do("amend", round=1, loser=None)["last_verdict"]
    play.refuses("no_challenge", "correct", seen="shown-1", card="Qd")


def test_the_cards_that_prove_a_bid_settle_a_bluff_but_not_nuts(play):
    play.start("liars", players=5)
    play.challenge(2, "pair of kings", nuts=True)
    play.refuses("wrong_card_count", "show", cards=["Ks", "2d"])
    play.do("change_challenge", nuts=False)
    play.refuses("wrong_card_count", "show", cards=["Ks", "Qd"], partial=True)
    play.do("show", cards=["Ks", "2d"])
    assert play.loser == 2
    play.challenge(2, "king high")
    assert play.do("show", cards=["Qd", "Ks"], partial=True)["last_verdict"]["round"] == 2
