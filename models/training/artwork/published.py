"""Published decks, typefaces and photographs, made ready for scenes."""

import subprocess
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import skimage

from companion.vision.cards.detection import RANK_LABELS, SUIT_LABELS
from companion.vision.pictures import Picture
from models.training.caching import cached

from .clip_art import read_clip_art
from .drawing import HEIGHT, WIDTH, Face, Mark, resized, trimmed

# The decks that models/measuring uses must stay out of this list.
SHEET_DECKS = """
    ancient_french anglo anglo_modern anglo_modern_4_color anglo_poker atlasnye atlasnye_skat bellot berlin
    dondorf gnomangelo lattmann neoclassical neoclassical_4_color orell ornamental paris plastic rheinland
    simplistic tarocco
"""
FOUR_INDEX_DECKS = {"dondorf"}
SKIMAGE_PHOTOS = ("astronaut", "brick", "chelsea", "coffee", "coins", "grass", "gravel", "page", "rocket", "text")
OPENCV_PHOTOS = """
    aero1.jpg aloeL.jpg baboon.jpg board.jpg box.png box_in_scene.png building.jpg butterfly.jpg chicky_512.png
    digits.png ela_modified.jpg graf1.png graf3.png home.jpg imageTextN.png left.jpg left02.jpg leuvenA.jpg
    right.jpg rubberwhale1.png smarties.png squirrel_cls.jpg starry_night.jpg stuff.jpg sudoku.png text_defocus.jpg
"""
NOT_LATIN_TEXT = ("D050000L", "StandardSymbols", "math", "Math", "Z003", "chorus")
SUIT_NAMES = {"s": "spade", "h": "heart", "d": "diamond", "c": "club"}


@dataclass(frozen=True)
class Artwork:
    decks: list[dict[tuple[int, int], Face]]
    """Each deck's faces by rank and suit label."""
    pips: list[list[Picture]]
    """Sets of four suit masks."""
    jokers: list[Picture]
    backs: list[Picture]
    photos: list[Picture]
    fonts: Sequence[Path] = ()
    clutter: Sequence[Picture] = ()
    clip_art: Sequence[Picture] = ()


def load_artwork(folder: Path) -> Artwork:
    """Render what `fetch_artwork` downloaded, once, and keep the result beside it."""
    artwork = cached(folder / "rendered.pickle", lambda: _render_all(folder))
    samples = folder / "debian/usr/share/doc/opencv-doc/examples/data"
    return replace(
        artwork,
        fonts=_fonts(folder / "debian"),
        clutter=[np.asarray(cv2.imread(str(samples / name))) for name in OPENCV_PHOTOS.split()],
        clip_art=cached(folder / "clip-art.pickle", lambda: read_clip_art(folder / "debian/usr/share/openclipart/png")),
    )


def _fonts(folder: Path) -> list[Path]:
    fonts = sorted(folder.rglob("*.[ot]tf"), key=lambda path: path.name)
    return [font for font in fonts if not any(part in font.name for part in NOT_LATIN_TEXT)]


def _render_all(folder: Path) -> Artwork:
    share = folder / "debian/usr/share"
    sheets = {name: draw_file(share / f"aisleriot/cards/{name}.svgz", 13, 5) for name in SHEET_DECKS.split()}
    decks = [labelled(sheet_cutter(sheet), name in FOUR_INDEX_DECKS) for name, sheet in sheets.items()]
    decks += [labelled(_file_reader(path), four_indices=False) for path in _single_card_files(folder)]
    photo_files = sorted((share / "backgrounds").rglob("*.jpg"))
    photo_files += [next((Path(skimage.__file__).parent / "data").glob(f"{name}.*")) for name in SKIMAGE_PHOTOS]
    photos = [np.asarray(cv2.imread(str(path))) for path in photo_files]
    return Artwork(
        decks=decks,
        pips=[[_middle_pip(deck[1, suit].picture) for suit in range(4)] for deck in decks],
        jokers=[sheet_cell(sheet, 4, column) for sheet in sheets.values() for column in (0, 1)],
        backs=[sheet_cell(sheet, 4, 2) for sheet in sheets.values()],
        photos=[resized(photo, 900 * photo.shape[1] / photo.shape[0], 900) for photo in photos],
    )


def _single_card_files(folder: Path) -> list[Callable[[str, str], Path]]:
    def heruka(style: str) -> Callable[[str, str], Path]:
        return lambda rank, suit: folder / f"heruka/package/src/images/{style}/{rank}{suit.upper()}.svg"

    def standard(rank: str, suit: str) -> Path:
        return folder / f"standard/package/cards/{_ace_low(rank) + 1}{suit}.svg"

    def svg_cards(rank: str, suit: str) -> Path:
        name = {"J": "jack", "Q": "queen", "K": "king"}.get(rank, _ace_low(rank) + 1)
        return folder / f"svg-cards/package/png/2x/{SUIT_NAMES[suit]}_{name}.png"

    return [*(heruka(style) for style in ("2color", "4color", "2color-bf")), standard, svg_cards]


def _ace_low(rank: str) -> int:
    return (RANK_LABELS.index(rank) + 1) % 13


def draw_file(path: Path, columns: int = 1, rows: int = 1) -> Picture:
    """An SVG or PNG file on white, at our card size."""
    size = ["-w", str(WIDTH * columns), "-h", str(HEIGHT * rows)]
    png = path.read_bytes() if path.suffix == ".png" else subprocess.check_output(["rsvg-convert", *size, path])
    layers = np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED))
    return resized(on_white(layers), WIDTH * columns, HEIGHT * rows)


def on_white(layers: Picture) -> Picture:
    cover = layers[..., 3:] / 255 if layers.shape[2] == 4 else 1.0
    return np.asarray(layers[..., :3] * cover + 255 * (1 - cover), np.uint8)


def sheet_cell(sheet: Picture, row: int, column: int) -> Picture:
    return sheet[row * HEIGHT : (row + 1) * HEIGHT, column * WIDTH : (column + 1) * WIDTH].copy()


def sheet_cutter(sheet: Picture) -> Callable[[str, str], Picture]:
    return lambda rank, suit: sheet_cell(sheet, "cdhs".index(suit), _ace_low(rank))


def _file_reader(path_of: Callable[[str, str], Path]) -> Callable[[str, str], Picture]:
    return lambda rank, suit: draw_file(path_of(rank, suit))


def labelled(picture_of: Callable[[str, str], Picture], four_indices: bool) -> dict[tuple[int, int], Face]:
    index = _find_index(picture_of("3", "s"))
    deck = {}
    for rank, rank_letter in enumerate(RANK_LABELS):
        for suit, suit_letter in enumerate(SUIT_LABELS):
            top = [replace(index, rank=rank, suit=suit)]
            top += [top[0].across()] if four_indices else []
            picture = without_outline(picture_of(rank_letter, suit_letter))
            deck[rank, suit] = Face(picture, (*top, *(mark.opposite() for mark in top)))
    return deck


def without_outline(picture: Picture) -> Picture:
    """Screen decks draw a line round the card, which printed ones lack."""
    paper = np.median(picture[10:-10, 6:10].reshape(-1, 3), axis=0)
    inside = np.zeros(picture.shape[:2], np.uint8)
    cv2.rectangle(inside, (16, 16), (WIDTH - 17, HEIGHT - 17), 1, -1)
    inside = np.asarray(cv2.dilate(inside, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (25, 25))))
    picture[inside == 0] = paper
    return picture


def _blots(picture: Picture) -> tuple[Picture, Picture]:
    ink = (picture.min(axis=2) < 170).astype(np.uint8)
    _, labels, boxes, _ = cv2.connectedComponentsWithStats(ink)
    return labels, boxes


def _find_index(three_of_spades: Picture) -> Mark:
    """Box the two largest blots in the corner: on a three, no pip comes near it."""
    _, boxes = _blots(without_outline(three_of_spades))
    corner = [box for box in boxes[1:] if box[0] + box[2] < 0.36 * WIDTH and box[1] + box[3] < 0.5 * HEIGHT]
    pair = np.array(sorted(corner, key=lambda box: -box[4])[:2])
    left, top = pair[:, :2].min(axis=0).tolist()
    right, bottom = (pair[:, :2] + pair[:, 2:4]).max(axis=0).tolist()
    return Mark((left + right - 1) / 2, (top + bottom - 1) / 2, right - left, bottom - top, 0, 0)


def _middle_pip(three: Picture) -> Picture:
    """The suit symbol of a three, as a mask."""
    middle = three[HEIGHT // 2 - 48 : HEIGHT // 2 + 48, WIDTH // 2 - 48 : WIDTH // 2 + 48]
    labels, boxes = _blots(middle)
    largest = 1 + int(boxes[1:, 4].argmax())
    mask = cv2.GaussianBlur((labels == largest).astype(np.uint8) * 255, (3, 3), 0.6)
    return trimmed(mask)
