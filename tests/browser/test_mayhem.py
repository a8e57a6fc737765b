from playwright.sync_api import expect

from tests.browser.phones import shows, tap, tap_and_close
from tests.pictures import jpeg_of
from tests.serving import eventually


def test_a_whole_deal_by_hand_on_two_phones(serve, phone):
    server = serve()
    ann, ben = phone(server), phone(server, width=320)
    tap(ann, "Mayhem Poker")
    ann.get_by_label("Name at seat 1").fill("Ann")
    ann.get_by_label("Name at seat 2").fill("Ben")
    ann.get_by_label("Money per chip").fill("0.5")
    ann.get_by_label("Each offence has its own fine").check()
    ann.get_by_label("Fine for an extra draw").fill("3")
    tap(ann, "Start")
    shows(ben, "Deal 1")
    server.do("choose_dealer", seat=2)

    tap_and_close(ben, "Enter the card to beat", "ace of clubs")
    tap_and_close(ann, "face down, Ann, column 1", "ace of diamonds")
    shows(ben, "Ann leads")
    tap(ann, "Bet 5")
    tap(ben, "Match 5")
    tap_and_close(ben, "face down, Ben, column 3", "4 of spades")
    tap_and_close(ben, "4 of spades, Ben, column 3", "ace of hearts")
    shows(ann, "Ben leads")
    assert "4 of spades" not in ann.content() + ben.content()
    assert ben.evaluate("document.documentElement.scrollWidth") == 320

    tap_and_close(ben, "face down, Ben, column 1", "9 of clubs")
    shows(ann, "Ben drew after taking the lead")
    tap(ann, "Ann collects 3")
    tap(ben, "Check")
    tap(ann, "Ann folds")
    shows(ben, "Ben takes the pot of 13 chips")

    tap(ann, "Replay the deal", "Next", "Next", "Next", "Next")
    shows(ann, "Ben flips the 4♠")
    tap(ben, "Settle up")
    shows(ben, "Ann pays Ben 3 chips, which is 1.50")
    tap_and_close(ben, "Paid: start level")
    expect(ben.get_by_text("level", exact=True)).to_have_count(2)


def test_four_taps_mark_the_grid(serve, phone, tmp_path):
    (tmp_path / "table.jpg").write_bytes(jpeg_of(""))
    server = serve(camera=tmp_path / "table.jpg")
    page = phone(server)
    tap_and_close(page, "Menu", "Camera set-up and teaching")
    tap(page, "Mark the Mayhem grid")
    preview = page.get_by_alt_text("What the camera sees")
    eventually(lambda: preview.evaluate("image => image.naturalWidth"))
    for x, y in ((40, 30), (300, 30), (300, 160), (40, 160)):
        preview.tap(position={"x": x, "y": y})
    assert len(eventually(lambda: server.view["grid_corners"])) == 4
    tap(page, "Find the grid by itself")
    eventually(lambda: server.view["grid_corners"] is None)
