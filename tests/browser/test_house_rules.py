from playwright.sync_api import expect

from tests.browser.phones import NAMES, button, sheet, shows, tap, tap_and_close


def test_belote_is_one_more_tap_and_the_pickers_follow_it(serve, phone):
    server = serve()
    server.do("new_game", game="menteur", players=NAMES[:3])
    page = phone(server)
    tap_and_close(page, "Menu", "New game", "Belote", "End this game and start")
    tap(page, "How to play")
    shows(page, "A flush beats a full house.")
    expect(page.locator(".ladder .grow").nth(3)).to_have_text("Flush")
    tap(page, "Close", "Ben", "Challenge by Ben")
    expect(page.locator(".kinds button").nth(6)).to_have_text("Flush")
    expect(button(page, "6")).to_have_count(0)
    tap_and_close(page, "Straight", "straight, ten high")
    tap(page, "Enter the cards")
    expect(page.locator(".deck .card")).to_have_count(34)
    cards = ["ace of spades", *(f"{rank} of hearts" for rank in range(7, 11))]
    tap_and_close(page, *cards, "Show 5 cards, and no more")
    shows(page, "Ben loses round 1")


def test_a_tables_own_way_is_put_right_saved_and_played(serve, phone):
    server = serve()
    server.do("new_game", game="liars", players=NAMES[:7])
    page = phone(server)
    tap(page, "Menu", "New game")
    page.get_by_text("Change the rules").tap()
    page.get_by_label("Deck").select_option("32")
    page.get_by_label("Anyone may challenge").check()
    shows(page, "It fits with at most 4 cards held.")
    tap(page, "Play it that way")
    page.get_by_label("Name these rules").fill("Tuesdays")
    page.get_by_label("Name these rules").press("Enter")
    expect(button(page, "Tuesdays")).to_have_attribute("aria-pressed", "true")
    tap_and_close(page, "Close")
    tap_and_close(page, "Menu", "New game", "Tuesdays", "End this game and start")
    assert server.view["rules"].items() >= {"deck": 32, "max_cards": 4, "anyone_challenges": True}.items()

    tap(page, "Ben", "Bluff by Ben", "Pair", "Eve")
    expect(sheet(page).get_by_role("heading", name="Eve's call")).to_be_visible()
    tap_and_close(page, "pair of kings")
    shows(page, "Ben calls Bluff on Eve")


def test_following_the_calls_is_a_plain_switch_that_is_remembered(serve, phone):
    server = serve()
    server.do("new_game", game="liars", players=NAMES[:2])
    page = phone(server)
    tap(page, "Menu", "New game")
    shows(page, "The microphone stays open all game")
    page.get_by_label("Follow the calls").check()
    tap_and_close(page, "Quick game", "End this game and start")
    assert server.view["rules"]["follow_calls"]
    tap(page, "Menu", "New game")
    expect(page.get_by_label("Follow the calls")).to_be_checked()


def test_the_winner_stays_on(serve, phone):
    server = serve()
    server.do("new_game", game="liars", players=NAMES[:4])
    page = phone(server)
    tap(page, "Menu", "New game", "Mayhem Poker")
    page.get_by_label("Winner stays on").check()
    tap_and_close(page, "End this game and start")
    server.do("card_to_beat", card="7c", dealer=2)
    server.do("fold", seat=1)
    tap(page, "Ben stays on, against Cat")
    shows(page, "Waiting: Dmitri and Ann")
    tap(page, "Menu", "Winner stays on")
    tap_and_close(page, "Remove name 1 from the queue", "Save")
    shows(page, "Waiting: Ann")
    tap_and_close(page, "Menu", "New game", "Liar's Poker", "End this game and start")
    assert [player["name"] for player in server.view["players"]] == ["Cat", "Ben", "Ann"]
