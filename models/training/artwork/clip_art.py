"""Thousands of drawings, to stand for the figures on jokers and the logos on everything else."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from companion.vision.pictures import Picture

from .drawing import Random, any_colour, pick, resized

TOPICS = "animals buildings decorations education food office people plants recreation tools transportation unsorted"
# Cards would be mislabelled, and a jester might be one that is measured on.
LEFT_OUT = ("card", "joker", "jester")
SIDE, MOST_PIXELS = 224, 4_000_000


def read_clip_art(folder: Path) -> list[Picture]:
    """Blue, green, red and cover, trimmed to the drawing."""
    paths = sorted(path for topic in TOPICS.split() for path in (folder / topic).rglob("*.png"))
    wanted = (path for path in paths if not any(word in str(path.relative_to(folder)) for word in LEFT_OUT))
    return [art for path in wanted if not path.is_symlink() and (art := _read(path)) is not None]


def _read(path: Path) -> Picture | None:
    width, height = np.frombuffer(path.read_bytes()[16:24], ">u4").tolist()  # a few are too large even to open
    if width * height > MOST_PIXELS:
        return None
    drawing = Image.open(path).convert("RGBA")
    drawing = drawing.crop(drawing.getchannel("A").getbbox())
    if min(drawing.size) < max(60, max(drawing.size) / 2.5):
        return None
    drawing.thumbnail((SIDE, SIDE))
    return cv2.cvtColor(np.asarray(drawing), cv2.COLOR_RGBA2BGRA)


def restyled(art: Picture, random: Random) -> Picture:
    """In other colours, in grey, or in one ink like an engraving."""
    art = np.ascontiguousarray(art[:, :: pick(random, [1, -1]), [*random.permutation(3), 3]])
    grey, style = cv2.cvtColor(art, cv2.COLOR_BGRA2GRAY), random.random()
    if style < 0.15:
        art[..., :3] = grey[..., None]
    elif style < 0.35:
        on_white = 255 - cv2.multiply(255 - grey, art[..., 3], scale=1 / 255)
        lines = cv2.morphologyEx(on_white, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
        art[..., 3] = cv2.addWeighted(lines, random.uniform(2, 6), 255 - on_white, random.uniform(0, 1), 0)
        art[..., :3] = pick(random, [any_colour(random, 0, 60), any_colour(random, 0, 200)])
    return art


def paste(picture: Picture, art: Picture, x: float, y: float, width: float, height: float) -> None:
    """With its middle at x, y, cut off at the edges."""
    art = resized(art, width, height)
    shift = np.array([[1.0, 0, round(x - width / 2)], [0, 1, round(y - height / 2)]])
    placed = cv2.warpAffine(art, shift, picture.shape[1::-1], flags=cv2.INTER_NEAREST)
    cover = placed[..., 3].astype(np.float32) / 255
    picture[:] = cv2.blendLinear(cv2.cvtColor(placed, cv2.COLOR_BGRA2BGR), picture, cover, 1 - cover)
