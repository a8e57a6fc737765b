import pytest

from companion.games.call_menu import call_menu
from companion.poker.parsing import parse_call


def offered(view, begun=None):
    return [choice["text"] for choice in call_menu(view, begun)["choices"]]


def every_call(view, begun=None):
    menu = call_menu(view, begun)
    assert menu["complete"] or menu["choices"], f"{begun} is a dead end"
    found = [begun] if menu["complete"] else []
    return found + [call for choice in menu["choices"] for call in every_call(view, choice["text"])]


@pytest.mark.parametrize(("twos_wild", "bids"), [(True, 381), (False, 368)])
def test_every_bid_can_be_tapped(play, twos_wild, bids):
    # 13 each of high card, pair, three, four and five; 78 two pairs; 156 full houses; 10 straights; 32 + 40 suited.
    assert len(set(every_call(play.start("liars", twos_wild=twos_wild)))) == bids


def test_only_higher_calls_are_offered_when_calls_are_logged(play):
    play.start("liars", log_calls=True)
    view = play.do("call", call="kings full of queens")
    assert offered(view, "full house") == ["aces full", "kings full"]
    assert offered(view, "kings full") == ["kings full of aces"]
    assert all(parse_call(text).beats(parse_call("kings full of queens")) for text in every_call(view))


def test_kickers_descend(play):
    view = play.start("menteur")
    assert offered(view, "pair of threes with five") == [
        "pair of threes with five and four",
        "pair of threes with five and two",
    ]
