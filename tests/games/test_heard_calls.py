"""A call that was not heard clearly is a doubt like any other."""

import pytest


def hear(play, call, *alternatives, heard="call"):
    return play.do("call", call=call, alternatives=list(alternatives), heard=heard)


@pytest.fixture
def reveal(play):
    play.start("liars", twos_wild=False)
    play.challenge(2)
    return play


def test_it_is_not_asked_about_if_the_loser_is_the_same_either_way(reveal):
    assert hear(reveal, "three kings", "three tens")["announcement"]["speech"] == "Three kings?"
    assert reveal.see("Ks Kd 4h")["announcement"] == {
        "kind": "false",
        "loser": 1,
        "speech": "False. Ann loses, and deals 4.",
    }


@pytest.mark.parametrize(
    ("cards", "gesture", "loser"), [("Ts Td Th", "tap", 1), ("Ts Td Th", "double", 2), ("Ks Kd Kh", "tap", 2)]
)
def test_the_cards_never_choose_the_call(reveal, cards, gesture, loser):
    hear(reveal, "three kings", "three tens")
    view = reveal.see(cards)
    assert (view["question"]["options"], view["proposal"]) == (["three kings", "three tens"], None)
    reveal.table.submit(getattr(reveal.table.press("table"), gesture))
    assert reveal.loser == loser


def test_talk_does_not_replace_a_call_but_a_correction_does(reveal):
    assert (reveal.view["listen_for"], hear(reveal, "three kings")["listen_for"]) == ("call", "correction")
    reveal.refuses("call_stands", "call", call="ace high", heard="call")
    assert hear(reveal, "three tens", heard="correction")["notice"] == "Ann's call is changed to “three tens”"


def test_logged_calls_keep_their_doubts_and_can_be_corrected(play):
    play.start("liars", log_calls=True, twos_wild=False)
    hear(play, "pair of nines")
    hear(play, "pair of fives", "pair of aces", "pair of tens")
    assert [one["call"]["text"] for one in play.view["calls"]] == ["pair of nines", "pair of aces"]
    assert hear(play, "pair of jacks", "pair of kings", heard="correction")["turn"] == 3
    play.challenge(3)
    assert play.see("Ks Kd 4h")["question"]["kind"] == "call"
    play.refuses("challenge_open", "call", call="three aces")
    play.do("call", call="pair of kings")
    assert play.loser == 3


@pytest.mark.parametrize(
    ("card", "gesture", "loser"), [("Ac/4c", "tap", 2), ("Ac/4c", "double", 1), ("Ac/-", "double", None)]
)
def test_the_table_button_answers_a_question_about_a_card(reveal, card, gesture, loser):
    reveal.do("call", call="pair of aces")
    assert reveal.see(f"As 6h {card}")["question"]["speech"].startswith("Is this the ace of clubs")
    reveal.table.submit(getattr(reveal.table.press("table"), gesture))
    assert (reveal.loser, reveal.view["question"]) == (loser, None)
