import pytest


def test_a_whole_game(play):
    view = play.start("menteur", penalty_limit=2)
    assert (view["dealer"], view["opener"], view["turn"], view["phase"]) == (1, 2, None, "calling")

    play.challenge(3, "pair of kings")
    view = play.do("show", cards=["Ks", "JK"])
    assert view["last_verdict"]["reason"] == "Ben's call “pair of kings” is true: K♠ and joker (as a king)."
    assert (play.loser, view["dealer"], view["opener"]) == (3, 2, 3)

    play.challenge(1, "three nines")
    view = play.do("show", cards=["9s", "9d"])
    assert "it needs another nine" in view["last_verdict"]["reason"]
    assert (view["phase"], play.scores("penalties")) == ("over", [0, 0, 2])
    assert view["result"] == {"seats": [3], "text": "Cat loses the game"}
    play.refuses("game_over", "challenge", seat=1)


def test_the_first_dealer_is_drawn_and_kept(play):
    dealers = {play.start("menteur", dealer=None)["dealer"] for _ in range(60)}
    last = play.view["dealer"]
    play.restart()
    assert (dealers, play.view["dealer"]) == ({1, 2, 3}, last)


def test_cards_may_be_entered_before_the_call(play):
    play.start("menteur")
    play.challenge(1)
    assert play.do("show", cards=["ah", "10♦"])["phase"] == "reveal"
    play.do("call", call="ace high")
    assert play.loser == 1


def test_cards_go_down_one_at_a_time(play):
    play.start("menteur")
    play.challenge(2, "three queens")
    assert play.view["proposal"] is None
    assert play.see("Qs")["reading"]["status"] == "Still missing: two more queens"
    assert play.see("Qs Qd 4c 5c 6c")["phase"] == "reveal"
    assert play.view["proposal"]["loser"] == 1
    play.do("confirm")
    assert play.loser == 1


def test_cards_may_be_gathered_up_before_the_call_is_entered(play):
    play.start("menteur")
    play.challenge(2)
    play.see("Qs Qd")
    play.see("")
    play.do("call", call="pair of queens")
    assert play.loser == 2


def test_a_sixth_card_blocks_the_verdict_until_it_is_removed(play):
    play.start("menteur")
    play.challenge(2, "pair of queens")
    view = play.see("Qs Qd 4c 5c 6c 9h")
    assert (view["phase"], view["proposal"], view["reading"]["too_many"]) == ("reveal", None, True)
    play.do("correct", seen=play.seen_id("9h"))
    play.do("confirm")
    assert play.loser == 2


@pytest.mark.parametrize(
    ("better_counts", "call", "cards", "loser"),
    [
        (False, "pair of kings", "As Ad", 1),
        (True, "pair of kings", "As Ad", 2),
        (True, "pair of kings with queen", "Ks Kd Ac", 2),
        (True, "pair of kings with ace", "Ks Kd Qc", 1),
        (True, "spade flush jack high", "Jh 9h 7h 4h 3h", 1),
    ],
)
def test_a_better_hand_counts(play, better_counts, call, cards, loser):
    play.start("menteur", better_counts=better_counts)
    play.challenge(2, call)
    play.do("show", cards=cards.split())
    assert play.loser == loser


def test_a_conceded_round_shows_no_cards(play):
    play.start("menteur")
    play.challenge(2, "four aces")
    play.see("As")
    play.refuses("not_your_challenge", "concede", seat=3)
    verdict = play.do("concede", seat=1)["last_verdict"]
    assert (verdict["loser"], verdict["cards"], verdict["conceded"]) == (1, [], True)


def test_log_every_call(play):
    assert play.start("menteur", log_calls=True)["turn"] == 2
    play.refuses("no_call", "challenge", seat=2)
    assert play.do("call", call="a pair")["turn"] == 3
    play.refuses("not_higher", "call", call="a pair")
    play.refuses("out_of_turn", "call", call="trips", seat=1)
    play.refuses("out_of_turn", "challenge", seat=1)
    assert play.do("call", call="five aces")["turn"] == 1
    play.refuses("not_higher", "call", call="five aces")
    view = play.challenge(1)
    assert (view["turn"], view["challenge"]["call"]["text"]) == (None, "five aces")
    play.refuses("challenge_open", "call", call="a pair")
    assert play.do("withdraw")["turn"] == 1


def test_bad_input_changes_nothing(play):
    play.refuses("no_game", "challenge", seat=1)
    play.refuses("player_count", "new_game", game="menteur", players=list("abcdefghi"))
    play.refuses("player_count", "new_game", game="menteur", players=["a"])
    play.refuses("name_taken", "new_game", game="menteur", players=["Ann", " ANN"])
    play.refuses("bad_name", "new_game", game="menteur", players=["Ann", "\u200b "])
    play.refuses("bad_name", "new_game", game="menteur", players=["Ann", "x" * 41])
    play.refuses("unknown_seat", "new_game", game="menteur", players=["a", "b"], dealer=3)
    play.refuses("unknown_game", "new_game", game="snap", players=["a", "b"])
    for rules in ({"twos_wild": True}, {"penalty_limit": 0}, {"penalty_limit": True}, {"log_calls": "no"}):
        play.refuses("malformed", "new_game", game="menteur", players=["a", "b"], rules=rules)
    play.start("menteur")
    play.refuses("no_challenge", "call", call="a pair")
    play.refuses("no_challenge", "show", cards=["As"])
    play.refuses("no_challenge", "concede", seat=1)
    play.refuses("no_proposal", "confirm")
    play.refuses("unknown_seat", "challenge", seat=4)
    play.refuses("no_nuts", "challenge", seat=1, nuts=True)
    play.challenge(1)
    play.refuses("challenge_open", "challenge", seat=2)
    play.refuses("impossible_call", "call", call="twos up")
    play.refuses("unknown_card", "show", cards=["Zz"])
    play.refuses("repeated_card", "show", cards=["As", "AS"])
    play.refuses("repeated_card", "show", cards=["JK", "JK", "JK"])
    play.refuses("wrong_card_count", "show", cards=[])
    play.refuses("wrong_card_count", "show", cards=["2s", "3s", "4s", "5s", "6s", "7s"])
