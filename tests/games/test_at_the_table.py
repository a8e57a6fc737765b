import pytest


def test_a_challenge_can_change_or_be_withdrawn_until_a_card_is_down(play):
    play.start("liars")
    play.challenge(2, "ace high")
    challenge = play.do("change_challenge", seat=1, nuts=True)["challenge"]
    assert (challenge["text"], challenge["call"]["text"]) == ("Ann calls Nuts on Cat", "ace high")
    play.refuses("not_your_challenge", "withdraw", seat=2)
    assert play.do("withdraw", seat=1)["phase"] == "calling"

    assert play.challenge(2)["challenge"]["call"] is None
    play.see("4h")
    play.refuses("card_down", "withdraw")
    play.refuses("card_down", "change_challenge", nuts=True)


@pytest.mark.parametrize("seat", [1, 2])
def test_either_party_may_concede_nuts(play, seat):
    play.start("liars")
    play.challenge(2, nuts=True)
    play.do("concede", seat=seat)
    assert play.loser == seat


@pytest.mark.parametrize("game", ["menteur", "liars"])
def test_a_misdeal_keeps_scores_and_dealer(play, game):
    play.start(game)
    before = play.lose(3)
    play.challenge(2, "ace high")
    after = play.do("misdeal")
    assert all(after[key] == before[key] for key in ("players", "dealer", "round", "phase"))


def test_amending_changes_penalties_at_once(play):
    play.start("menteur")
    play.lose(1, 2)
    view = play.do("amend", round=1, loser=3)
    assert (play.scores("penalties"), view["opener"]) == ([0, 1, 1], 2)
    assert view["notice"] == "Round 1 is amended: Cat loses it"
    assert play.do("amend", round=2, loser=None)["last_verdict"] is None
    assert play.scores("penalties") == [0, 0, 1]
    play.refuses("unknown_round", "amend", round=3, loser=1)
    play.refuses("unknown_seat", "amend", round=1, loser=4)
    play.refuses("no_change", "amend", round=1, loser=3)


def test_amending_changes_card_counts_from_the_next_deal(play):
    play.start("liars")
    play.lose(1)
    play.challenge(2)
    play.do("amend", round=1, loser=None)
    assert (play.view["reading"]["expected"], play.scores("cards"), play.scores("next_cards")) == (
        4,
        [2, 1, 1],
        [1] * 3,
    )
    play.do("concede", seat=2)
    assert play.scores("cards") == [1, 2, 1]


@pytest.mark.parametrize(("game", "rules"), [("menteur", {"penalty_limit": 2}), ("liars", {"max_cards": 2})])
def test_amending_can_end_a_game_or_bring_it_back(play, game, rules):
    play.start(game, players=2, **rules)
    play.lose(1, 2)
    assert play.do("amend", round=2, loser=1)["phase"] == "over"
    assert play.do("amend", round=1, loser=None)["phase"] == "calling"


def test_a_newcomer_takes_the_worst_live_score_and_a_returner_their_own(play):
    play.start("liars", players=4, max_cards=3)
    play.lose(1, 1, 1, 2, 2, 3)
    play.do("leave", seat=3)
    assert play.scores("seat") == [1, 2, 4]
    play.do("join", name="Zed", seat=6)
    play.do("join", name="cat")
    assert list(zip(play.scores("seat"), play.scores("name"), play.scores("cards"), strict=True)) == [
        (1, "Ann", 0),
        (2, "Ben", 3),
        (3, "Cat", 2),
        (4, "Dov", 1),
        (6, "Zed", 3),
    ]
    assert play.challenge(2)["challenge"]["caller"] == 6


def test_an_amendment_follows_the_player_and_not_the_seat(play):
    play.start("menteur")
    play.lose(2)
    play.do("leave", seat=2)
    play.do("join", name="Zed")
    play.do("amend", round=1, loser=None)
    play.do("join", name="Ben")
    assert dict(zip(play.scores("name"), play.scores("penalties"), strict=True)) == {
        "Ann": 0,
        "Zed": 0,
        "Cat": 0,
        "Ben": 0,
    }


def test_leaving_mid_round_voids_it_and_joining_must_wait(play):
    play.start("menteur", players=4)
    play.challenge(3, "a pair")
    play.refuses("mid_round", "join", name="Zed")
    view = play.do("leave", seat=1)
    assert (view["phase"], view["dealer"], view["opener"], play.scores("penalties")) == ("calling", 4, 2, [0, 0, 0])
    play.refuses("name_taken", "join", name="ben")
    play.refuses("seat_taken", "join", name="Zed", seat=2)


def test_one_who_is_out_leaves_without_voiding_the_round(play):
    play.start("liars", max_cards=2)
    play.lose(1, 1)
    play.challenge(2)
    assert play.do("leave", seat=1)["phase"] == "reveal"


def test_when_only_one_would_be_left(play):
    play.start("menteur", players=2)
    play.refuses("too_few_players", "leave", seat=1)
    play.start("liars", players=2)
    assert play.do("leave", seat=1)["result"]["text"] == "Ben wins"


def test_a_full_table(play):
    play.start("menteur", players=8)
    play.refuses("seat_taken", "join", name="Zed")
