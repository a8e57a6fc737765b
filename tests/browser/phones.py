from playwright.sync_api import expect


def tap(page, *names):
    for name in names:
        where = page.get_by_role("dialog") if page.locator("dialog[open]").count() else page
        where.get_by_role("button", name=name, exact=True).first.tap()


def tap_and_close(page, *names):
    tap(page, *names)
    expect(page.get_by_role("dialog")).to_be_hidden()


def shows(page, text):
    expect(page.get_by_text(text).first).to_be_visible()
