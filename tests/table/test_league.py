import csv
import io
from fractions import Fraction
from itertools import combinations

import pytest

from companion.language.calls import read_call
from companion.poker.cards import DECK
from companion.poker.odds import exact_chance
from companion.poker.truth import Pool
from companion.table.chances import chance_of, sampled_chance
from companion.table.export import as_csv, as_json
from companion.table.league import describe_league, describe_night
from tests.mayhem import Dealing
from tests.playing import say


def start(play, game, night, players="Ann Ben Cat", **rules):
    play.do("new_game", game=game, players=players.split(), dealer=2, night=night, rules=rules)


def challenges(play, *pairs):
    for challenger, loser in pairs:
        play.challenge(challenger)
        play.do("concede", seat=loser)


def test_the_end_of_night_card(play):
    start(play, "menteur", "2026-03-06", penalty_limit=2)
    challenges(play, (2, 1), (3, 3), (2, 1))
    start(play, "liars", "2026-03-06")
    start(play, "mayhem", "2026-03-06", "Cat Ann", ante=4, chip_value=0.25)
    play.do("card_to_beat", card="7c")
    play.do("fold", seat=1)
    (night,) = (describe_night(night, say) for night in play.table.archive.nights())
    assert [game["result"] for game in night["games"]] == ["Ann loses the game", "Ann is 4 chips up"]
    assert (night["bluffer"], night["challenger"]) == ("Ann: twice", "Ben: right 2 of 2")
    assert night["debts"] == ["Cat pays Ann 4 chips, which is 1.00"]
    assert [line["after"] for line in night["games"][0]["scores"]] == [[1, 1, 2], [0, 0, 0], [0, 1, 1]]
    play.do("settle")
    (night,) = (describe_night(night, say) for night in play.table.archive.nights())
    assert (night["debts"], night["games"][1]["result"]) == ([], "Ann is 4 chips up")


def test_standings_span_nights_in_the_order_played_and_follow_undo_and_amend(play):
    def league():
        table = describe_league(play.table.archive.nights())
        return [night["date"] for night in table["nights"]], [(own["name"], own["won"]) for own in table["standings"]]

    for night, players in (("2026-03-06", "Ann Ben"), ("1970-01-01", "ben Ann")):
        start(play, "menteur", night, players, penalty_limit=1)
        challenges(play, (1, 1 + (night < "2000")))
    assert league() == (["2026-03-06", "1970-01-01"], [("ben", 2), ("Ann", 0)])
    for _ in range(3):
        play.do("undo")
    play.do("amend", round=1, loser=2)
    start(play, "liars", "2026-03-13")
    assert league() == (["2026-03-06"], [("Ann", 1), ("Ben", 0)])


def test_each_game_remembers_its_players_and_rules(play):
    start(play, "liars", None, twos_wild=False)
    Dealing(play).start(ante=3)
    play.restart()
    games = play.table.archive.games_on_offer()
    assert (games["liars"].players, games["liars"].rules["twos_wild"]) == (["Ann", "Ben", "Cat"], False)
    assert (games["mayhem"].rules["ante"], games["menteur"].players) == (3, [])


@pytest.mark.parametrize("name", ["=1+1", "+Zoë", "-x", "@a", "007", "1/2", "TRUE", "Mar-1"])
def test_names_stay_text_in_a_spreadsheet(play, name):
    start(play, "menteur", "2026-03-06", f'{name} 李,"雷"')
    challenges(play, (2, 1))
    nights = play.table.archive.nights()
    (row,) = csv.DictReader(io.StringIO(as_csv(nights, say).decode("utf-8-sig")))
    assert (row["loser"], row["challenger"], row["reason"][0] in "=+-@") == (f"'{name}", '李,"雷"', False)
    assert as_json(nights, say)["nights"][0]["games"][0]["rounds"][0]["loser"] == name


@pytest.mark.parametrize("twos_wild", [False, True])
@pytest.mark.parametrize("bid", ["two high", "pair of twos", "three kings"])
def test_exact_chances_match_every_deal_of_three_cards(bid, twos_wild):
    call, deals = read_call(bid), list(combinations(DECK, 3))
    true = sum(Pool(deal, twos_wild).holds(call) for deal in deals)
    assert exact_chance(call, 3, twos_wild) == Fraction(true, len(deals))


@pytest.mark.parametrize("bid", ["wheel", "jack high spade flush", "kings full of twos", "royal flush in clubs"])
def test_exact_and_sampled_chances_agree(bid):
    call = read_call(bid)
    assert exact_chance(call, 20, True) == pytest.approx(sampled_chance(call, 20, True), abs=0.035)


@pytest.mark.parametrize(
    ("bid", "words"), [("ace high", "there 22% of"), ("a pair", "there about 1"), ("straight", "under 1%")]
)
def test_the_chance_of_the_last_bid_uses_that_rounds_cards(play, bid, words):
    play.start("liars", twos_wild=False, name_everything=False)
    play.challenge(2, bid)
    play.do("concede", seat=2)
    text = say(chance_of(play.table.view.play.last_verdict.bid).text)
    assert text.startswith("With 3 cards out") and words in text
