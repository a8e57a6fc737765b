"""A correction takes back whatever rested on the wrong card. The card to beat is the 7♣."""

import pytest

from tests.mayhem import ANN, BEN


def correct(deal, seat, column, card):
    return deal.play.do("correct_card", seat=seat, column=column, card=card)


@pytest.mark.parametrize("collected", [False, True])
def test_a_fine_goes_with_the_lead_that_it_rested_on(play, deal, collected):
    deal.start()
    deal.moves("Ann flip 1 Kd, Ann flip 2 3s")
    if collected:
        play.do("confirm")
    assert "Ann's fine is withdrawn" in correct(deal, ANN, 1, "4d")["notice"]
    play.restart()
    assert (deal.fine, deal.move, deal.money) == (None, ("drawing", ANN), (-1, -1, 2))


def test_only_the_fines_that_rested_on_it_go(play, deal):
    deal.start()
    deal.moves("Ann flip 1 Kd, Ann flip 2 Qs, Ann flip 3 2s")
    correct(deal, ANN, 1, "4d")
    assert (deal.fine, deal.move) == ((ANN, "overdraw"), ("betting", ANN))
    assert play.do("waive")["proposal"] is None


def test_a_fine_stays_if_the_right_card_led_too_and_comes_if_only_that_did(deal):
    deal.start()
    deal.moves("Ann flip 1 4d, Ann flip 2 3s")
    for card in ("Kd", "9d"):
        correct(deal, ANN, 1, card)
        assert deal.fine == (ANN, "overdraw")
    assert deal.play.do("correct_card", card="Tc")["proposal"] is None


def test_a_card_that_was_flipped_after_all_exposed_nothing(play, deal):
    deal.start()
    deal.moves("Ann buy 1 3d 2")
    assert play.do("mark_bought", seat=ANN, column=1, bought=False)["proposal"] is None


@pytest.mark.parametrize(
    ("script", "pot"),
    [("Ann check", 2), ("Ann bet 3", 2), ("Ann bet 3, Ben match", 8), ("Ann check, Ben flip 1 2d", 2)],
)
def test_a_first_leader_who_never_beat_the_card_draws_on(deal, script, pot):
    deal.start()
    deal.moves(f"Ann flip 1 Kd, {script}")
    view = correct(deal, ANN, 1, "4d")
    assert (deal.move, view["leader"], view["to_beat"], view["pot"]) == (("drawing", ANN), None, "seven high", pot)
    deal.moves("Ann flip 2 5s")
    assert (deal.fine, deal.move) == (None, ("drawing", ANN))
    assert deal.moves("Ann flip 3 9s, Ann check")["turn"] == BEN


def test_so_does_a_later_one_and_the_card_to_beat_stays_dead(deal):
    deal.start()
    deal.moves("Ann flip 1 Kd, Ann check, Ben flip 1 As, Ben check")
    view = correct(deal, BEN, 1, "9s")
    assert (deal.move, view["leader"], view["to_beat"]) == (("drawing", BEN), ANN, "king high")


@pytest.mark.parametrize("claim", ["Ann check", "Ann bet 2"])
def test_under_a_silent_referee_a_false_claim_is_public_and_fined(play, deal, claim):
    deal.start(silent=True)
    view = deal.moves(f"Ann flip 1 4d, {claim}")
    assert (deal.fine, view["notice"]) == ((ANN, "false_claim"), "Ann claims the lead without having it")
    view = play.do("confirm")
    assert (deal.money, view["mover"], view["leader"]) == ((-3, 1, 2), ANN, None)


def test_a_silent_referee_shows_no_leader_once_that_may_have_changed(play, deal):
    def public(card):
        deal.start(silent=True)
        view = deal.moves(f"Ann flip 1 Kd, Ann check, Ben flip 1 {card}")
        refusals = [play.refuses("out_of_turn", kind, seat=seat) for kind, seat in (("check", ANN), ("match", BEN))]
        return refusals, {key: value for key, value in view.items() if key not in ("grid", "version")}

    assert public("2d") == public("As")
    assert (play.view["leader"], play.view["signal"]["seats"]) == (None, {})
