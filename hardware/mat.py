"""The Mayhem mat, as four sheets to be trimmed and taped together."""

from pathlib import Path

import cv2
from PIL import Image, ImageDraw, ImageFont

from companion.vision.grid.layout import COLUMNS, ROWS
from companion.vision.grid.mat import MARKER_MM, MARKER_PLACES, MARKERS, STEP_MM

DOTS_PER_INCH = 254
DOTS_PER_MM = 10
PAPERS_MM = {"a4": (297, 210), "letter": (279.4, 215.9)}
WIDTH, HEIGHT = (COLUMNS + 2) * STEP_MM[0] * DOTS_PER_MM, ROWS * STEP_MM[1] * DOTS_PER_MM
QUARTERS = {"top left": (0, 0), "top right": (1, 0), "bottom left": (0, 1), "bottom right": (1, 1)}


def middle_of(column: int, row: int) -> tuple[int, int]:
    """Columns count from 0, with the pot in column -1."""
    return round((column + 1.5) * STEP_MM[0] * DOTS_PER_MM), round((row + 0.5) * STEP_MM[1] * DOTS_PER_MM)


def draw_mat() -> Image.Image:
    """Places are marked with a dot, since a printed outline would look to the camera like a card."""
    mat, font = Image.new("L", (WIDTH, HEIGHT), 255), ImageFont.load_default(60)
    pen, side = ImageDraw.Draw(mat), MARKER_MM * DOTS_PER_MM
    for number, place in MARKER_PLACES.items():
        x, y = middle_of(*place)
        mat.paste(Image.fromarray(cv2.aruco.generateImageMarker(MARKERS, number, side)), (x - side // 2, y - side // 2))
    labels = {(column, row): "stack" if row == 1 else "free card" for column in range(COLUMNS) for row in range(ROWS)}
    for place, label in (labels | {(-1, 1): "pot", (COLUMNS, 1): "card to beat"}).items():
        x, y = middle_of(*place)
        pen.ellipse((x - 25, y - 25, x + 25, y + 25), fill=0)
        pen.text((x, y + 110), label, fill=0, font=font, anchor="mm")
    return mat


def write_mats(folder: Path) -> None:
    mat, width, height = draw_mat(), WIDTH // 2, HEIGHT // 2
    for paper, size in PAPERS_MM.items():
        sheets = []
        for name, (across, down) in QUARTERS.items():
            sheet = Image.new("L", (round(size[0] * DOTS_PER_MM), round(size[1] * DOTS_PER_MM)), 255)
            x, y, pen = (sheet.width - width) // 2, (sheet.height - height) // 2, ImageDraw.Draw(sheet)
            sheet.paste(mat.crop((across * width, down * height, (across + 1) * width, (down + 1) * height)), (x, y))
            pen.rectangle((x - 2, y - 2, x + width + 1, y + height + 1), outline=0, width=2)
            advice = f"Mayhem mat, {name}. Print at 100%: the frame is 259 by 150 mm. Cut just inside it, and tape."
            pen.text((x, y - 90), advice, fill=0, font=ImageFont.load_default(45))
            sheets.append(sheet.convert("1", dither=Image.Dither.NONE))
        undated = {"creationDate": None, "modDate": None}
        path = folder / f"mayhem-mat-{paper}.pdf"
        sheets[0].save(path, save_all=True, append_images=sheets[1:], resolution=DOTS_PER_INCH, **undated)
