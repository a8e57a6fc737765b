from playwright.sync_api import expect

from tests.browser.phones import button, double_tap, seat_says, sheet, shows, tap, tap_and_close


def test_a_whole_deal_by_hand_on_two_phones(serve, phone):
    server = serve()
    ann, ben = phone(server), phone(server, width=360)
    tap(ann, "Mayhem Poker")
    ann.get_by_label("Name at seat 1").fill("Ann")
    ann.get_by_label("Name at seat 2").fill("Ben")
    ann.get_by_label("First dealer").select_option(label="Ben")
    ann.get_by_label("Money per chip").fill("0.5")
    ann.get_by_label("Each offence has its own fine").check()
    ann.get_by_label("Fine for an extra draw").fill("3")
    tap(ann, "Start")
    tap_and_close(ben, "Ben", "This is me")

    tap_and_close(ben, "Enter the card to beat", "ace of clubs")
    tap_and_close(ann, "face down, Ann, column 1", "ace of diamonds")
    shows(ben, "Ann leads")
    tap(ann, "Bet 5")
    tap(ben, "Match 5")
    tap_and_close(ben, "face down, Ben, column 3", "3 of spades")
    tap_and_close(ben, "3 of spades, Ben, column 3", "4 of spades")
    assert server.view["pot"] == 12  # a correction, which costs nothing
    tap_and_close(ben, "4 of spades, Ben, column 3", "Buy a new card", "ace of hearts")
    shows(ann, "Ben leads")
    assert "4 of spades" not in ann.content() + ben.content()

    tap_and_close(ben, "face down, Ben, column 1", "9 of clubs")
    shows(ben, "Ben drew after taking the lead. The fine is 3.")
    expect(button(ann, "Waive")).to_be_visible()
    expect(button(ben, "Waive")).to_be_hidden()
    tap(ann, "Ann collects 3")
    tap(ben, "Check")
    tap(ann, "Ann folds")
    shows(ben, "Ben takes the pot of 13 chips")

    tap(ann, "Menu", "New game")
    shows(ann, "You have not settled up: Ann pays Ben 3 chips, which is 1.50")
    tap(ben, "Settle up")
    tap_and_close(ann, "Close", "Menu", "Collect a fine", "Ann pays 2 for looking at dead cards")
    shows(ben, "Your entry was not used")
    tap_and_close(ben, "Settle up", "Paid: start level")
    seat_says(ben, "Ann", "level")

    server.do("card_to_beat", card="2c")
    server.do("misdeal")
    shows(ann, "Misdeal")
    tap(ann, "Menu", "Earlier rounds", "Replay deal 1", "Next", "Next", "Next", "Next")
    shows(ann, "Ben flips the")


def test_a_double_tap_is_one_action(serve, phone):
    server = serve()
    server.do("new_game", game="mayhem", players=["Ann", "Ben"], dealer=2)
    server.do("card_to_beat", card="3h")
    page = phone(server)
    tap(page, "face down, Ann, column 1")
    version = server.view["version"]
    double_tap(page, "ace of clubs")  # the betting buttons come to lie under it
    expect(sheet(page)).to_be_hidden()
    assert server.view["version"] == version + 1

    server.do("flip", seat=1, column=2, card="4s")
    version = server.do("flip", seat=1, column=3, card="5s")["version"]
    expect(button(page, "5 of spades, Ann, column 3")).to_be_visible()
    double_tap(page, "Ben collects 2")
    assert (server.view["version"], server.view["proposal"]["amount"]) == (version + 1, 2)
