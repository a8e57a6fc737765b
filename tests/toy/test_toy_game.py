"""A fourth game needs no edit outside its own files."""

import sys
from urllib.error import HTTPError

import pytest


def test_a_game_that_lives_only_in_the_tests_plays_over_http(serve):
    server = serve(gpio="mock", program=(sys.executable, "-m", "tests.toy.snap"))
    assert server.api("games?language=fr")["snap"]["title"] == "Bataille"
    server.do("new_game", game="snap", players=["Ann", "Ben"])
    server.do("shout", seat=1)
    assert server.api("buttons/2", {"gesture": "tap"})["last_verdict"]["reason"] == "Ben shouted first."
    for path, body in (("calls", None), ("commands", {"type": "challenge", "seat": 1}), ("photo", b"")):
        with pytest.raises(HTTPError, match="409"):
            server.api(path, body)

    server.kill()
    server.start()
    assert server.api("commands?language=fr", {"type": "undo"})["notice"].endswith("Ben a crié avant tout le monde.")
    assert [played["loser"] for played in server.api("history")["rounds"]] == [2]
    assert server.api("export.json")["nights"][0]["games"][0]["rounds"][0]["loser"] == "Ben"
    assert all(server.api(path) for path in ("league", "nights/1", "chance"))
