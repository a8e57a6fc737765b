"""The wheel, installed away from the checkout: from a mock pin, by way of the camera, to the LEDs and a phone."""

import re
import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.phones import NAMES, shows
from tests.pictures import jpeg_of
from tests.serving import eventually

GREEN, AMBER, RED, SEAT_1, SEAT_2 = 16, 17, 18, 20, 21


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A new environment that holds the wheel, and borrows only its dependencies from this one."""
    folder = tmp_path_factory.mktemp("installed")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, Path(__file__).parents[2]]
    subprocess.run(build, check=True, capture_output=True)
    venv.create(folder / "env")
    install = [sys.executable, "-m", "pip", "--python", folder / "env/bin/python", "install", "--no-deps", "--no-index"]
    subprocess.run([*install, *folder.glob("*.whl")], check=True, capture_output=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "env"}))
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    where = [folder / "env/bin/python", "-c", "import companion; print(companion.__file__)"]
    assert subprocess.check_output(where, cwd=folder, text=True).startswith(str(packages))
    return [folder / "env/bin/companion"]


@pytest.fixture
def camera(tmp_path):
    (tmp_path / "camera").mkdir()
    return tmp_path / "camera"


def lit(server):
    return {led["pin"] for led in server.api("pins").values() if led["on"]}


def press(server, button, gesture="tap"):
    """Seat buttons rest after a verdict, so press until the table answers."""
    version = server.view["version"]
    eventually(lambda: server.api(f"buttons/{button}", {"gesture": gesture})["version"] > version)


@pytest.mark.parametrize(
    ("call", "loser", "pins", "dark"),
    [("four high", "Ben", {GREEN, SEAT_2}, RED), ("pair of aces", "Ann", {RED, SEAT_1}, GREEN)],
)
def test_a_real_photo_decides_a_round(installed, serve, phone, shared, camera, call, loser, pins, dark):
    server = serve("mock", camera, installed)
    page = phone(server)
    server.do("new_game", game="liars", players=["Ann", "Ben", "Cat", "Dov"], rules={"twos_wild": False})
    press(server, 2)
    eventually(lambda: AMBER in lit(server))
    shows(page, "Ben calls Bluff on Ann")
    server.do("call", call=call)

    shutil.copy(shared / "photos/roboflow/IMG_20220316_134701.jpg", camera)  # the ace to the four of spades
    eventually(lambda: server.view["last_verdict"])
    assert dark not in eventually(lambda: pins <= (now := lit(server)) and now)
    expect(page.get_by_text(f"{loser} loses round 1")).to_be_visible()
    expect(page.get_by_role("button", name=f"{loser},")).to_have_accessible_name(re.compile("2 cards"))
    assert sorted(one["card"] for one in server.view["last_verdict"]["cards"]) == ["2s", "3s", "4s", "As"]


def test_two_languages_at_one_table_on_a_database_of_format_1(installed, serve, phone, shared, camera, tmp_path):
    (tmp_path / "server-0/data").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[1] / "data/format-1.sqlite3", tmp_path / "server-0/data/table.sqlite3")
    server = serve("mock", camera, installed)
    english, french = phone(server), phone(server, locale="fr-FR")
    shows(french, "Cat dit « Nuts » à Ben")
    server.do("misdeal")
    for kind, body in (("setup", {"active": True}), ("area", {"area": None}), ("setup", {"active": False})):
        server.api(f"camera/{kind}", body)

    for game, players, call, photo, said, dit in (
        ("menteur", 2, "suite au roi", "161217", "“straight, king high” is true", "« suite au roi », c'est vrai"),
        ("liars", 4, "three kings", "134701", "“three kings” is false", "« brelan de rois », c'est faux"),
    ):
        server.do("new_game", game=game, players=NAMES[:players])
        press(server, 2)
        server.do("call", call=call)
        shutil.copy(shared / f"photos/roboflow/IMG_20220316_{photo}.jpg", camera)
        shows(english, said)
        shows(french, dit)


@pytest.mark.parametrize(
    ("game", "rules", "rounds", "result"),
    [
        (
            "menteur",
            {"penalty_limit": 2},
            [
                (2, "tap", "kings up", "Ks Kd 4c 4h", 2),
                (1, "tap", "wheel", "As 2d 3c 4s 5h", 1),
                (1, "tap", "4 aces", "Ah", 2),
            ],
            "Ben loses the game",
        ),
        (
            "liars",
            {"max_cards": 2},
            [
                (2, "tap", "ace high", "9s 4d", 1),
                (1, "hold", "two 8s", "8s 2d 4c", 2),
                (2, "tap", "3 Qs", "Qs Qd 2c 7h", 2),
            ],
            "Ann wins",
        ),
    ],
    ids=["menteur", "liars"],
)
def test_a_whole_game_by_buttons_and_camera(installed, serve, phone, camera, game, rules, rounds, result):
    server = serve("mock", camera, installed)
    page = phone(server)
    server.do("new_game", game=game, players=["Ann", "Ben"], rules=rules)
    for number, (seat, gesture, call, cards, loser) in enumerate(rounds, start=1):
        press(server, seat, gesture)
        server.do("call", call=call)
        (camera / f"{number}.jpg").write_bytes(jpeg_of(cards))
        if eventually(lambda: (view := server.view)["proposal"] or view["phase"] != "reveal") is not True:
            press(server, "table")
        assert (server.view["last_verdict"]["round"], server.view["last_verdict"]["loser"]) == (number, loser)
    expect(page.get_by_role("heading", name=result)).to_be_visible()
