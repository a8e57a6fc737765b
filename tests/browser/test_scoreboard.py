import pytest
from playwright.sync_api import expect

from tests.browser.phones import shows, tap, tap_and_close
from tests.pictures import jpeg_of
from tests.serving import CODE, eventually


def test_a_whole_game_of_menteur_on_two_phones(serve, phone):
    server = serve()
    ann, ben = phone(server, joined=False), phone(server)
    assert not ann.evaluate("isSecureContext")
    for code, says in (("nope", "not this table's code"), (CODE.lower(), "No camera")):
        ann.get_by_label("Join code").fill(code)
        tap(ann, "Join the table")
        shows(ann, says)
    expect(ann.get_by_alt_text("QR code to join")).to_be_visible()
    ann.get_by_label("Name at seat 1").fill("Ann")
    ann.get_by_label("Name at seat 2").fill("Ben")
    ann.get_by_label("Penalties to lose").select_option("2")
    tap(ann, "Start")

    tap(ben, "Challenge by Ben")
    tap_and_close(ann, "Enter Ann's call", "Pair", "pair of kings", "Enter “pair of kings”")
    tap_and_close(ann, "Enter the cards", "king of spades", "joker", "Show 2 cards, and no more")
    for page in (ann, ben):
        shows(page, "Ben loses round 1")
        shows(page, "as a king")

    tap(ann, "Challenge by Ann", "Ann concedes")
    shows(ben, "Ann loses round 2")
    tap_and_close(ben, "Undo", "Undo it")
    shows(ann, "Undone: Ann concedes round 2")

    tap(ben, "Enter Ben's call")
    ben.get_by_label("Type or dictate").fill("twos up")
    shows(ben, "Twos cannot be the higher")
    ben.get_by_label("Type or dictate").fill("trip 9's")
    shows(ben, "Understood as “three nines”")
    tap_and_close(ben, "Enter")
    with ben.expect_file_chooser() as chooser:
        tap(ben, "Send a photo")
    chooser.value.set_files({"name": "hand.jpg", "mimeType": "image/jpeg", "buffer": jpeg_of("9s 9d")})
    shows(ann, "Still missing: another nine")
    tap(ann, "No more cards: Ben loses")
    shows(ben, "Ben loses the game")
    tap(ben, "Rematch")
    shows(ann, "Round 1")


def test_a_whole_game_of_liars(serve, phone):
    server = serve()
    server.do("new_game", game="menteur", players=["Ann", "Ben", "Cat"])
    page = phone(server)
    tap(page, "Menu", "New game", "Liar's Poker")
    page.get_by_label("Most cards held").select_option("2")
    tap_and_close(page, "End this game and start")

    tap(page, "Bluff by Ben")
    tap_and_close(page, "Change challenge", "It was Nuts")
    tap_and_close(page, "Enter Ann's call", "Pair", "pair of kings")
    server.api("photo", jpeg_of("Ks Qd"))
    shows(page, "2 of 3 seen")
    tap_and_close(page, "queen of diamonds", "king of diamonds")
    tap_and_close(page, "Add a card", "2 of clubs")
    tap(page, "Confirm: Ben loses")
    shows(page, "not the nuts, since “three kings” is there")

    tap_and_close(page, "Menu", "Earlier rounds", "Amend round 1", "Ann lost it")
    tap(page, "Deal again with the new counts")
    shows(page, "Misdeal")
    assert [player["cards"] for player in server.view["players"]] == [2, 1, 1]
    tap_and_close(page, "Menu", "Join or leave", "Cat leaves")
    tap(page, "Bluff by Ann", "Withdraw", "Nuts by Ben", "Ann concedes")
    shows(page, "Ben wins")


def test_a_question_is_answered_in_one_tap(serve, phone):
    server = serve()
    server.do("new_game", game="liars", players=["Ann", "Ben"])
    server.do("challenge", seat=2)
    server.do("call", call="pair of kings")
    server.api("photo", jpeg_of("Ks JK"))
    page = phone(server)
    shows(page, "Which card is this?")
    eventually(lambda: page.locator("img.crop").evaluate("image => image.naturalWidth"))
    tap(page, "Not a card")
    shows(page, "1 of 2 seen")


def test_logged_calls_offer_only_the_next_player_and_higher_calls(serve, phone):
    server = serve()
    server.do("new_game", game="liars", players=["Ann", "Ben", "Cat"], dealer=1, rules={"log_calls": True})
    page = phone(server)
    tap_and_close(page, "Enter Ann's call", "Flush", "flush, ace high", "heart flush, ace high")
    expect(page.get_by_role("button", name="Bluff by")).to_have_count(1)
    tap(page, "Enter Ben's call")
    expect(page.locator(".kinds button")).to_have_text(
        ["Full house", "Four of a kind", "Straight flush", "Five of a kind"]
    )


def test_a_phone_says_it_is_stale_and_catches_up_after_a_restart(serve, phone):
    server = serve()
    server.do("new_game", game="menteur", players=["Ann", "Ben"])
    page = phone(server)
    shows(page, "Round 1")
    server.kill()
    shows(page, "Connecting to the table")
    server.start()
    server.do("challenge", seat=1)
    shows(page, "Ann challenges Ben")
    expect(page.get_by_text("Connecting to the table")).to_be_hidden()


def test_camera_set_up_pauses_every_phone_and_marks_the_area(serve, phone, tmp_path):
    (tmp_path / "table.jpg").write_bytes(jpeg_of("As"))
    server = serve(camera=tmp_path / "table.jpg")
    ann, ben = phone(server), phone(server)
    tap_and_close(ann, "Menu", "Camera set-up and teaching")
    shows(ben, "The game is paused")
    preview = ann.get_by_alt_text("What the camera sees")
    eventually(lambda: preview.evaluate("image => image.naturalWidth"))
    box = preview.bounding_box()
    for share in (0.75, 0.25):
        preview.tap(position={"x": box["width"] * share, "y": box["height"] * share})
    area = eventually(lambda: server.view["area"])
    assert area == pytest.approx({"left": 0.25, "top": 0.25, "right": 0.75, "bottom": 0.75}, abs=0.02)
    tap(ben, "Back to the game")
    shows(ann, "Others join here")


def test_teaching_the_jokers_from_a_phone_and_forgetting_them(serve, phone):
    server = serve()
    page = phone(server)
    tap_and_close(page, "Menu", "Teach my deck")
    tap(page, "Teach the jokers")
    for cards, says in (("", "No card is in view"), ("jester", "It has been taught")):
        with page.expect_file_chooser() as chooser:
            tap(page, "Take a photo of it")
        chooser.value.set_files({"name": "joker.jpg", "mimeType": "image/jpeg", "buffer": jpeg_of(cards)})
        shows(page, says)
    expect(page.get_by_role("dialog")).to_be_hidden()  # the stream can show the lesson before the upload is answered
    assert server.view["taught"] == {"JK": 1}
    tap_and_close(page, "Forget what was taught", "Forget them")
    assert server.view["taught"] == {}


def test_awkward_names_stay_text_on_the_narrowest_phone(serve, phone):
    server = serve()
    names = ["<img src=x onerror=alert(1)>", "W" * 40, "مريم"]
    server.do("new_game", game="liars", players=names)
    page = phone(server, width=320)
    for step in ([], [f"Bluff by {names[2]}"], ["Enter the cards"]):
        tap(page, *step)
        shows(page, names[0])
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        sizes = page.locator("button:visible").evaluate_all(
            "all => all.map(b => Math.min(b.offsetWidth, b.offsetHeight))"
        )
        assert min(sizes) >= 44
    assert page.locator("img").count() == 0
