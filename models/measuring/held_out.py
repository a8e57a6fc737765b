"""Artwork that training never saw, and simulated photographs of it."""

import math
import subprocess
from pathlib import Path

import cv2
import numpy as np

from companion.poker.cards import DECK, JOKER, Card
from companion.vision.indices import Picture
from companion.vision.pictures import decode_picture
from models.training import props
from models.training.artwork import Artwork, draw_file, on_white, sheet_cell, sheet_cutter, without_outline
from models.training.face import HEIGHT, WIDTH, Face, Random, blank, resized
from models.training.odd_joker_scenes import crop_to_card
from models.training.photography import photograph
from models.training.scenes import SIZE, Canvas

JOKER_SHEETS = ("slavic_costumes", "tango", "tango_nuevo", "tigullio")
TABLE_SIDE, CLOSE_UP_SIDE = 1400, 500


def deck_sheet(folder: Path, name: str) -> Picture:
    return draw_file(folder / f"debian/usr/share/aisleriot/cards/{name}.svgz", 13, 5)


def unseen_deck(folder: Path, name: str) -> dict[Card, Picture]:
    sheet = deck_sheet(folder, name)
    faces = {card: sheet_cutter(sheet)(*str(card)) for card in DECK} | {JOKER: sheet_cell(sheet, 4, 0)}
    return {card: without_outline(picture) for card, picture in faces.items()}


def unseen_back(folder: Path, name: str) -> Picture:
    return sheet_cell(deck_sheet(folder, name), 4, 2)


def unseen_jokers(folder: Path) -> dict[str, list[Picture]]:
    sheets = {name: deck_sheet(folder, name) for name in JOKER_SHEETS}
    designs = {name: [sheet_cell(sheet, 4, column) for column in (0, 1)] for name, sheet in sheets.items()}
    designs["standard-deck"] = [draw_file(folder / "standard/package/cards/joker.svg")]
    return {name: [without_outline(picture) for picture in pictures] for name, pictures in designs.items()}


def blind_jokers(folder: Path) -> dict[str, list[Picture]]:
    """Unlike `unseen_jokers`, these played no part in how an untaught joker is read. Keep it so."""
    faces = folder / "deck-of-cards/package/example/faces"
    designs = {"deck-of-cards": [draw_file(faces / f"4_{number}.svg") for number in (2, 3)]}  # training has the first
    for name in ("oxygen-air", "oxygen-white"):
        designs[name] = [_element(folder / f"debian/usr/share/carddecks/svg-{name}/{name}.svgz", "joker")]
    return {name: [without_outline(picture) for picture in pictures] for name, pictures in designs.items()}


def _element(sheet: Path, name: str) -> Picture:
    png = subprocess.check_output(["rsvg-convert", "--zoom", "3", "--export-id", name, sheet])
    layers = np.asarray(cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_UNCHANGED))
    x, y, width, height = cv2.boundingRect((layers[..., 3] > 200).astype(np.uint8))
    return resized(on_white(layers[y : y + height, x : x + width]), WIDTH, HEIGHT)


def cropped(face: Picture, artwork: Artwork, random: Random) -> Picture:
    """With little or no table showing."""
    canvas = Canvas(props.table_top(artwork, random, SIZE), 1, random)
    crop_to_card(canvas, lambda: Face(face), random)
    left = max(0, round((SIZE - canvas.camera[0, 0] * WIDTH * 1.05) / 2))
    return decode_picture(photograph(canvas.picture, 40, random))[:, left : SIZE - left]


def close_up(face: Picture, artwork: Artwork, random: Random, on_a_dark_cloth: bool = False) -> Picture:
    scale = CLOSE_UP_SIDE / HEIGHT * random.uniform(0.5, 0.72)
    cloth = blank((35, 45, 30), CLOSE_UP_SIDE, CLOSE_UP_SIDE)
    canvas = Canvas(cloth if on_a_dark_cloth else props.table_top(artwork, random, CLOSE_UP_SIDE), scale, random)
    canvas.lay(Face(face), (0, 0, random.uniform(0, math.tau)))
    return decode_picture(photograph(canvas.picture, 40, random))


def on_a_table(faces: list[Picture], artwork: Artwork, random: Random) -> Picture:
    """Up to five cards that do not overlap, each about 200 pixels tall, as a camera 70 cm up would see them."""
    canvas = Canvas(props.table_top(artwork, random, TABLE_SIDE), random.uniform(0.5, 0.62), random)
    places = random.permutation([(0, 0), (-330, -330), (330, -330), (-330, 330), (330, 330)]).tolist()
    for face, (x, y) in zip(faces, places, strict=False):
        canvas.lay(Face(face), (x, y, random.uniform(0, math.tau)))
    return decode_picture(photograph(canvas.picture, 35, random))
