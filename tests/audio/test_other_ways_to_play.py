"""Whole games under house rules, on a real server, from its buttons, microphone and camera alone."""

import time

import pytest

from tests.audio.speaking import lines_in, wav_of
from tests.pictures import jpeg_of
from tests.serving import eventually

BELOTE = {"deck": 32, "hand_order": "flush_over_full_house", "better_counts": True, "penalty_limit": 2}
TO_THE_RIGHT = {"direction": "right", "anyone_challenges": True, "starting_cards": 2, "max_cards": 2}
# Each round has the buttons pressed, what is said, its read-back, the cards, and words of the verdict.
GAMES = {
    "belote": (
        ("fr", "menteur", BELOTE),
        ([3], "La petite suite.", "au dix ?", "As 7h 8h 9d Tc", "Cat perd"),
        ([3], "Full aux rois.", "Full aux rois ?", "Ks Qs Js 8s 7s", "Cat perd la partie"),
    ),
    "to the right": (
        ("en", "liars", TO_THE_RIGHT),
        ([1, 3], "Three kings.", "Three kings?", "Ks Kd 9h 4c 7d Js", "Ben deals 4 cards"),
        ([2], "Pair of queens.", "Pair of queens?", "Qh Qc 5d 8s", "Ann wins"),
    ),
}


@pytest.mark.parametrize(("way", "losers"), [("belote", [3, 3]), ("to the right", [3, 2])])
def test_a_whole_game_needs_no_phone(serve, models, tmp_path, way, losers):
    (language, game, rules), *rounds = GAMES[way]
    camera, microphone, speaker = (tmp_path / name for name in ("camera", "microphone", "speaker"))
    camera.mkdir()
    microphone.mkdir()
    sound = f'microphone = "{microphone}"\nspeaker = "{speaker}"\nmodels = "{models}"'
    (tmp_path / "settings.toml").write_text(f'language = "{language}"\n[sound]\n{sound}')
    server = serve("mock", camera, COMPANION_SETTINGS=str(tmp_path / "settings.toml"))
    server.do("new_game", game=game, players=["Ann", "Ben", "Cat"], dealer=1, rules=rules)

    def wait_to_hear(words):
        eventually(lambda: words.lower() in " ".join(["", *lines_in(speaker)][-1].lower().split()))

    def press(seat):
        before = server.view["version"]
        eventually(lambda: server.api(f"buttons/{seat}", {"gesture": "tap"})["version"] > before)

    wait_to_hear("Ann")
    time.sleep(1)  # for the folder to be looked at before the challenge
    for number, (seats, words, read_back, cards, verdict) in enumerate(rounds):
        (camera / "cards.jpg").unlink(missing_ok=True)
        for seat in seats:
            press(seat)
        (microphone / f"{number}.wav").write_bytes(wav_of(words, language))
        wait_to_hear(read_back)
        if server.view["question"]:  # a synthetic voice may leave the table in doubt
            press("table")
        (tmp_path / "cards.jpg").write_bytes(jpeg_of(cards))
        (tmp_path / "cards.jpg").rename(camera / "cards.jpg")
        wait_to_hear(verdict)
        eventually(lambda: not server.view["listening"])
    assert (server.view["phase"], [played["loser"] for played in server.view["history"]]) == ("over", losers)
