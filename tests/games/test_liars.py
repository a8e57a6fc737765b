import pytest


def test_a_whole_game(play):
    view = play.start("liars", max_cards=2)
    assert (view["dealer"], play.scores("cards")) == (1, [1, 1, 1])

    play.challenge(2, "pair of kings")
    view = play.do("show", cards=["Ks", "2d", "9c"])
    assert (play.loser, view["dealer"], play.scores("cards")) == (2, 2, [1, 2, 1])

    play.challenge(3, "three kings")
    view = play.do("show", cards=["Ks", "Kd", "9c", "4h"])
    assert (play.loser, view["dealer"]) == (2, 3)
    assert (play.scores("cards"), play.scores("out")) == ([1, 0, 1], [False, True, False])

    play.refuses("player_out", "challenge", seat=2)
    assert play.challenge(3)["challenge"]["caller"] == 1
    play.do("concede", seat=1)
    view = play.lose(1)
    assert (view["phase"], view["result"]["text"], play.scores("out")) == ("over", "Cat wins", [True, True, False])


@pytest.mark.parametrize(
    ("rules", "bid", "cards", "loser", "says"),
    [
        ({}, "pair of kings", "Ks Kd 9c", 1, "is the nuts"),
        ({}, "pair of kings", "Ks Kd 2c", 2, "not the nuts, since “three kings” is there: K♠, K♦ and 2♣ (as a king)"),
        ({"twos_wild": False}, "pair of kings", "Ks Kd 2c", 1, "is the nuts"),
        ({}, "pair of kings", "Ks Qd 9c", 2, "is false"),
        ({"name_everything": False}, "a pair", "Ks Kd 9c", 1, "is the nuts"),
    ],
)
def test_nuts(play, rules, bid, cards, loser, says):
    play.start("liars", **rules)
    play.challenge(2, bid, nuts=True)
    play.see(cards)
    assert play.loser == loser
    assert says in play.view["last_verdict"]["reason"]


@pytest.mark.parametrize(
    ("rules", "bid", "code"),
    [
        ({}, "a pair", "illegal_call"),
        ({}, "kings up", "illegal_call"),
        ({}, "flush jack high", "illegal_call"),
        ({}, "royal flush", "illegal_call"),
        ({"name_everything": False}, "pair of kings with an ace", "illegal_call"),
        ({"twos_wild": False}, "five aces", "impossible_call"),
    ],
)
def test_bids_that_the_house_forbids(play, rules, bid, code):
    play.start("liars", **rules)
    play.challenge(2)
    play.refuses(code, "call", call=bid)


def test_nuts_off(play):
    play.start("liars", nuts=False)
    play.refuses("no_nuts", "challenge", seat=1, nuts=True)


def test_the_deal_can_pass_left(play):
    play.start("liars", players=4, dealer=4, next_dealer="left", max_cards=2)
    assert [play.lose(seat)["dealer"] for seat in (2, 2, 1)] == [1, 3, 4]


def test_the_dealer_opens_when_calls_are_logged(play):
    assert play.start("liars", dealer=3, log_calls=True)["turn"] == 3
    assert play.do("call", call="heart flush jack high")["turn"] == 1
    play.refuses("not_higher", "call", call="spade flush jack high")


def test_too_few_cards_settle_only_a_bluff_on_a_true_bid(play):
    play.start("liars", players=4)
    play.challenge(2, "pair of kings")
    view = play.see("Ks Qd 9c")
    assert (view["reading"]["status"], view["proposal"]) == ("3 of 4 seen", None)
    play.do("call", call="king high")
    assert play.loser == 2

    play.challenge(2, "king high", nuts=True)
    assert play.see("Kh Ah 3c", start=5)["phase"] == "reveal"


def test_too_many_cards_block_even_a_true_bid(play):
    play.start("liars")
    play.challenge(2, "king high")
    view = play.see("Ks Qd 9c 4h")
    assert (view["phase"], view["proposal"], view["reading"]["too_many"]) == ("reveal", None, True)


def test_cards_may_come_in_batches_on_the_same_spot(play):
    play.start("liars", players=4)
    play.challenge(2, "pair of kings")
    play.see("Ks Qd")
    play.see("9c 4h")
    assert play.loser == 1


def test_entered_cards_must_be_all_of_them(play):
    play.start("liars")
    play.challenge(2, "king high")
    play.refuses("wrong_card_count", "show", cards=["Ks", "Qd"])
    play.refuses("unknown_card", "show", cards=["Ks", "Qd", "JK"])


def test_ten_players_with_five_cards_each(play):
    play.start("liars", players=10)
    play.lose(*list(range(1, 11)) * 4)
    play.challenge(10, "five aces", nuts=True)
    assert play.view["reading"]["expected"] == 50
    play.see(" ".join([rank + suit for rank in "AKQJT98765432" for suit in "shdc"][:50]))
    assert play.loser == 9
