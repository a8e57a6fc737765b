"""What surrounds the rounds: claiming a seat, the big screen, the crib, the night's card, the demo and a backup."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.phones import shows, tap, tap_and_close
from tests.pictures import jpeg_of
from tests.serving import eventually

NAMES = ["Ann", "Ben", "Cat"]


def test_a_phone_claims_a_seat_or_watches_and_a_big_screen_speaks(serve, phone):
    server = serve()
    server.do("new_game", game="liars", players=NAMES, dealer=1)
    ben, watcher, screen = phone(server), phone(server), phone(server, width=1280, height=720)
    ben.get_by_label("This phone").select_option("is Ben's")
    watcher.get_by_label("This phone").select_option("just watches")
    tap(screen, "Menu", "Invite")
    screen.get_by_role("link", name="big screen").tap()
    expect(screen.get_by_role("main").get_by_alt_text("QR code to join")).to_be_visible()
    screen.evaluate("() => { window.said = []; speechSynthesis.speak = (words) => said.push(words.text); }")
    tap(screen, "Sound")

    ben.reload()
    expect(ben.get_by_role("button", name="Bluff by")).to_have_count(1)
    tap(ben, "Bluff by Ben")
    for page in (watcher, screen):
        shows(page, "Ben calls Bluff on Ann")
        expect(page.get_by_role("main").get_by_role("button")).to_have_count(0)
    tap_and_close(ben, "Enter Ann's call", "High card", "ace high")
    tap(ben, "Ben concedes")
    shows(watcher, "With 3 cards out, “ace high” is there 40% of the time.")
    shows(screen, "2 to Ben")
    assert screen.evaluate("said.at(-1)") == "Ben concedes."


def test_a_button_shows_its_seat_and_the_next_game_and_the_nights_card_are_a_tap_away(serve, phone):
    server = serve(gpio="mock")
    server.do("new_game", game="liars", players=NAMES, rules={"max_cards": 2})
    page = phone(server)
    tap(page, "Menu", "New game", "Poker Menteur")
    expect(page.get_by_label("Name at seat 3")).to_have_value("Cat")
    page.get_by_label("Penalties to lose").select_option("1")
    tap_and_close(page, "End this game and start")
    tap(page, "Challenge by Ben", "Ann concedes")
    shows(page, "Ann loses the game")
    eventually(lambda: server.api("buttons/3", {"gesture": "tap"}) and page.get_by_text("seat 3: Cat").is_visible())

    tap(page, "Tonight's card")
    expect(page.get_by_alt_text("Caught bluffing most: Ann: once")).to_be_visible()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a picture").tap()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    tap(page, "Close", "Menu", "The league")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Export CSV").tap()
    assert '"menteur",1,"Ann","Ann","Ben"' in saved.value.path().read_text("utf-8-sig")
    tap(page, "Close", "Play Liar's Poker")
    shows(page, "Round 1")
    assert server.view["rules"]["max_cards"] == 2


def test_the_demo_plays_all_three_games_through_the_recogniser_and_keeps_nothing(serve, phone):
    server = serve(demo=True)
    page = phone(server)
    shows(page, "Simulated table")
    for game in ("liars", "menteur"):
        server.do("new_game", game=game, players=["North", "East"])
        shows(page, "Someone calls")
        tap(page, "East's button")
        eventually(lambda: (server.view["reading"] or {}).get("cards"))
        expect(page.locator(".led.on").first).to_be_visible()
        page.get_by_role("button", name="Enter what was said").tap()
        eventually(lambda: any(server.view[key] for key in ("last_verdict", "proposal", "question")))
    server.do("new_game", game="mayhem", players=["North", "East"], dealer=2)
    tap(page, "Deal a grid", "North buys")
    eventually(lambda: server.view["pot"] == 3)
    assert not (server.folder / "data").exists()


def test_the_backup_is_restored_from_a_phone(serve, phone):
    server = serve()
    server.do("new_game", game="menteur", players=NAMES)
    server.process.terminate()
    server.process.wait()
    (server.folder / "data/table.sqlite3").write_text("rubbish" * 1000)
    server.start()
    page = phone(server)
    shows(page, "have been set aside")
    tap(page, "Restore the backup")
    shows(page, "0 of 5 penalties")


def check_page(page):
    faults = Axe().run(page).response["violations"]
    assert [
        (fault["id"], fault["nodes"][0]["html"]) for fault in faults if fault["impact"] in ("serious", "critical")
    ] == []
    assert page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('dialog')].every(e => e.scrollWidth <= 320)"
    )
    targets = page.locator(":is(button, a, select, input:not([type=checkbox]), label):visible")
    assert (
        targets.evaluate_all(
            "all => all.filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML)"
        )
        == []
    )


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_every_screen_is_accessible_on_the_narrowest_phone(serve, phone, theme):
    server, long_name = serve(), "W" * 40
    check_page(phone(server, joined=False, width=320, color_scheme=theme))
    page = phone(server, width=320, color_scheme=theme)

    def check(text, *taps):
        tap(page, *taps)
        shows(page, text)
        check_page(page)
        if page.locator("dialog[open]").count():
            tap_and_close(page, "Close")

    check("House rules")
    assert page.evaluate("performance.getEntries().reduce((sum, one) => sum + (one.transferSize ?? 0), 0)") < 150_000
    server.do("new_game", game="liars", players=[long_name, "مريم"], rules={"max_cards": 2})
    check("Hands, best first", "How to play")
    check("Straight flush", "Bluff by مريم", f"Enter {long_name}'s call")
    server.do("call", call="pair of kings")
    server.api("photo", jpeg_of("Ks 8d?"))
    check("Which card is this?")
    check("Remove this card", "king of spades")
    server.do("show", cards=["Ks", "2d"])
    check("as a king")
    for text, *taps in (
        ["Always dark"],
        ["Card to print", "Invite"],
        ["lost", "Earlier rounds"],
        ["Export", "The league"],
    ):
        check(text, "Menu", *taps)
    check("Save as a picture", "Menu", "Tonight's card")
    server.do("new_game", game="mayhem", players=[long_name, "مريم"], dealer=2)
    check("Money per chip", "Menu", "New game")
    server.do("card_to_beat", card="7h")
    server.do("buy", seat=1, column=1, card="Kd")
    check("Stop drawing")
    check("Fix this card", f"king of diamonds, bought, {long_name}, column 1")
    server.do("check", seat=1)
    server.do("fold", seat=2)
    check("move by move", "Replay the deal")
    check("The game is paused", "Menu", "Teach my deck")
