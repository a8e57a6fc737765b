"""A real server with mock buttons, and folders for its camera, microphone and speaker."""

import time
import urllib.error

import pytest

from tests.audio.speaking import lines_in, wav_of
from tests.pictures import jpeg_of
from tests.serving import eventually

ROUNDS = {
    "en": [
        ("King high? Bluff!", "King high?", "Ks 9d", "Ben loses"),
        ("Pair of queens.", "Pair of queens?", "Qh Qc 5d", "Ann wins"),
    ],
    "fr": [
        ("Carré de valets.", "Carré de valets ?", "Js 9d", "Ann perd"),
        ("Suite au neuf.", "Suite au neuf ?", "Qh Qc 5d", "Ann perd"),
    ],
}


@pytest.fixture
def table(serve, models, tmp_path):
    def table(language="en", microphone=tmp_path / "microphone"):
        for folder in ("camera", "microphone"):
            (tmp_path / folder).mkdir()
        sound = f'microphone = "{microphone}"\nspeaker = "{tmp_path}/speaker"\nmodels = "{models}"'
        (tmp_path / "settings.toml").write_text(f'language = "{language}"\n[sound]\n{sound}')
        server = serve("mock", tmp_path / "camera", COMPANION_SETTINGS=str(tmp_path / "settings.toml"))
        server.do("new_game", game="liars", players=["Ann", "Ben"], dealer=1, rules={"max_cards": 2})
        return server

    return table


def status_of(server, path, body):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        server.api(path, body)
    return refusal.value.code, refusal.value.read().decode()


@pytest.mark.parametrize(("language", "winner"), [("en", 1), ("fr", 2)])
def test_a_whole_game_of_liars_needs_no_phone(table, tmp_path, language, winner):
    (tmp_path / "too early.wav").write_bytes(wav_of("Four aces."))
    server = table(language)
    (tmp_path / "too early.wav").rename(tmp_path / "microphone/too early.wav")

    def last_line():
        return " ".join(["", *lines_in(tmp_path / "speaker")][-1].split())

    eventually(last_line)
    time.sleep(1)  # for the folder to be looked at before the challenge
    for number, (words, read_back, cards, verdict) in enumerate(ROUNDS[language]):
        (tmp_path / "camera/cards.jpg").unlink(missing_ok=True)
        eventually(lambda: server.api("buttons/2", {"gesture": "tap"})["challenge"])
        (tmp_path / f"microphone/{number}.wav").write_bytes(wav_of(words, language))
        eventually(lambda: last_line().lower().endswith(read_back.lower()))  # noqa: B023
        if last_line() != read_back:
            assert words == "Suite au neuf."  # espeak-ng's "neuf" is near enough to other words to be asked about
            assert server.api("buttons/table", {"gesture": "tap"})["challenge"]["stands"]
        assert server.view["listening"]
        (tmp_path / "cards.jpg").write_bytes(jpeg_of(cards))
        (tmp_path / "cards.jpg").rename(tmp_path / "camera/cards.jpg")
        eventually(lambda: verdict in last_line() and not server.view["listening"])  # noqa: B023
    assert server.view["result"]["seats"] == [winner]
    assert ["Ann", "Ben"][winner - 1] in last_line()
    assert [path for path in server.folder.rglob("*") if path.is_file() and b"RIFF" in path.read_bytes()] == []


def test_the_routes_work_with_no_microphone(table):
    server, call = table(microphone="none"), wav_of("Three kings.")
    assert status_of(server, "sound", call)[0] == 409
    assert status_of(server, "sound/setup", {"active": True})[0] == 409
    server.do("challenge", seat=2)
    assert status_of(server, "sound", b"not a sound")[0] == 400
    assert status_of(server, "sound", bytes(11 << 20))[0] == 413
    view = server.api("sound?language=fr", call)
    assert view["challenge"]["call"]["text"] == view["heard"]["call"] == "brelan de rois"
    assert not view["listening"]
    assert status_of(server, "sound/settings", {"volume": 101})[0] == 400
    assert status_of(server, "sound/settings", {"language": "xx"})[0] == 400
    assert server.api("sound/settings", {"volume": 30, "language": "fr"})["language"] == "fr"
    assert server.api("sound/spelling", {"name": "Ben", "spelling": "Benne"})["spellings"] == {"Ben": "Benne"}
    assert server.api("sound/settings", {"chimes_only": True}).items() >= {"volume": 30, "chimes_only": True}.items()


def test_the_demo_plays_a_spoken_round(serve, models):
    (models.parent / "table-companion").mkdir(exist_ok=True)
    (models.parent / "table-companion/speech").symlink_to(models)
    server = serve(demo=True, XDG_CACHE_HOME=str(models.parent))
    assert server.api("demo", {"action": "speak"})["challenge"]
    eventually(lambda: (view := server.view)["last_verdict"] or view["challenge"]["call"])
