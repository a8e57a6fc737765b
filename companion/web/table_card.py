"""A card to print and stand on the table: the QR code to join, and what the buttons do."""

import io

import segno
from PIL import Image, ImageDraw, ImageFont

DOTS_PER_INCH, SIZE = 200, (1166, 1654)
"""A5."""
BUTTONS = (
    ("Poker Menteur", "Tap to challenge, and again to withdraw.", "In a challenge, hold to concede."),
    ("Liar's Poker", "Tap for Bluff. Hold for Nuts.", "In a challenge, hold to concede."),
    ("Mayhem Poker", "Tap to check, match or collect a fine.", "Double tap to bet. Hold to fold."),
    ("Table button", "Tap to confirm, or to waive a fine.", "Hold to undo; for 5 seconds, to shut down."),
)


def invitation_url(site: str, code: str) -> str:
    return f"{site}/join?code={code}"


def table_card(site: str, code: str) -> bytes:
    """As a PDF."""
    card = Image.new("1", SIZE, 1)
    pen, middle = ImageDraw.Draw(card), SIZE[0] // 2

    def write(x: int, y: int, words: str, size: int, anchor: str = "mm") -> None:
        pen.text((x, y), words, fill=0, font=ImageFont.load_default(size), anchor=anchor)

    square, qr = io.BytesIO(), segno.make(invitation_url(site, code), micro=False)
    qr.save(square, "png", scale=660 // int(qr.symbol_size()[0]))
    with Image.open(square) as picture:
        card.paste(picture, (middle - picture.width // 2, 190))
    write(middle, 130, "Scan to join the table", 76)
    write(middle, 880, f"or open {site} and enter", 36)
    write(middle, 960, code, min(84, 1400 // len(code)))
    for place, (game, *lines) in enumerate(BUTTONS):
        top = 1060 + 135 * place
        pen.line((80, top, SIZE[0] - 80, top), fill=0, width=2)
        write(80, top + 42, game, 38, "lm")
        for number, line in enumerate(lines):
            write(385, top + 42 + 48 * number, line, 35, "lm")
    file = io.BytesIO()
    card.save(file, "PDF", resolution=DOTS_PER_INCH)
    return file.getvalue()
