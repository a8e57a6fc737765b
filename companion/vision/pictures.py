"""Decoding, shrinking and encoding pictures."""

import io
import warnings
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from pillow_heif import register_heif_opener

from companion.errors import BadInputError, TooLargeError

Picture = NDArray[Any]
"""Rows, columns, then blue, green and red bytes."""

FORMATS = ("JPEG", "PNG", "WEBP", "HEIF", "BMP")
SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".bmp"}
MOST_PIXELS = 70_000_000
STRIP_ROWS = 64
ENOUGH_PIXELS_ACROSS = 2000
"""A picture at least twice this size each way is shrunk to a half or less."""

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def decode_picture(data: bytes, what: str = "That") -> Picture:
    """The picture the right way up. Its size is checked before it is decoded."""
    too_large = TooLargeError(f"{what} has more than {MOST_PIXELS // 10**6} megapixels.", "too_large")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.draft("RGB", (ENOUGH_PIXELS_ACROSS, ENOUGH_PIXELS_ACROSS))
            ImageOps.exif_transpose(image, in_place=True)
            coloured = image if image.mode == "RGB" else image.convert("RGB")
            shrink = min(image.size) // ENOUGH_PIXELS_ACROSS
            return _as_array(coloured.reduce(shrink) if shrink > 1 else coloured)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise BadInputError(f"{what} is not a whole JPEG, PNG, WebP, HEIC or BMP picture.", "bad_picture") from None


def _as_array(image: Image.Image) -> Picture:
    """Strip by strip, since converting it whole makes two more copies."""
    picture = np.empty((image.height, image.width, 3), np.uint8)
    for top in range(0, image.height, STRIP_ROWS):
        strip = image.crop((0, top, image.width, min(image.height, top + STRIP_ROWS)))
        picture[top : top + STRIP_ROWS] = cv2.cvtColor(np.asarray(strip), cv2.COLOR_RGB2BGR)
    return picture


def load_picture(path: Path) -> Picture:
    try:
        return decode_picture(path.read_bytes(), str(path))
    except OSError as error:
        raise BadInputError(f"{path} cannot be read: {error.strerror}.", "bad_picture") from None


def with_long_side(picture: Picture, side: int) -> Picture:
    """Halving is much quicker than averaging by an odd ratio, and nearly as clean."""
    height, width = picture.shape[:2]
    scale = side / max(height, width)
    while max(picture.shape[:2]) > 1.7 * side and min(picture.shape[:2]) > 1:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2), interpolation=cv2.INTER_LINEAR)
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return cv2.resize(picture, size, interpolation=cv2.INTER_LINEAR)


def to_jpeg(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()


def to_png(picture: Picture) -> bytes:
    return cv2.imencode(".png", picture)[1].tobytes()
