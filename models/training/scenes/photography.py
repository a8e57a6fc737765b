"""What light, lenses and sensors do to a clean scene."""

import cv2
import numpy as np

from companion.vision.pictures import Picture
from models.training.artwork.drawing import Random, between
from models.training.artwork.props import smooth_noise

GAMMA = 2.2


def photograph(scene: Picture, index_height: float, random: Random) -> bytes:
    """A JPEG of the scene. Blur is scaled to `index_height` so that indices stay just legible."""
    picture = _blurred(_lit(scene.astype(np.float32), random), index_height, random)
    picture = np.clip(picture, 0, 255) / 255
    picture = cv2.pow(picture, between(random, 0.7, 1.6)) * 255
    if random.random() < 0.4:
        grey = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
        saturation = random.uniform(0.5, 1.35)
        picture = cv2.addWeighted(picture, saturation, grey, 1 - saturation, 0)
    exposure = between(random, 0.16, 0.8) if random.random() < 0.35 else 1.0
    grain_size = scene.shape[0] // int(random.integers(1, 3))
    grain = cv2.resize(random.standard_normal((grain_size, grain_size, 3), np.float32), scene.shape[:2])
    picture = cv2.addWeighted(picture, exposure, grain, between(random, 0.6, 8) * exposure**0.5, 0)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(40 if exposure > 0.4 else 65, 96))]
    return cv2.imencode(".jpg", np.clip(picture, 0, 255).astype(np.uint8), quality)[1].tobytes()


def relit(picture: Picture, random: Random) -> Picture:
    """Sometimes make a picture grey, overexposed or tinted by a lamp, so that cards are learnt by their shapes."""
    kind = random.random()
    if kind < 0.15:
        grey = cv2.transform(picture, random.dirichlet([1, 2, 1])[None])
        return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)
    if kind > 0.45:
        return picture
    gains = np.full(3, between(random, 1.4, 3.6)) if kind < 0.33 else np.exp(random.uniform(-2.4, 0, 3))
    levels = np.arange(256)[:, None, None] * (gains / min(1, gains.max())) ** (1 / GAMMA)
    grain = random.standard_normal(picture.shape, np.float32) * (0 if kind < 0.33 else random.uniform(0, 7))
    return cv2.add(cv2.LUT(picture, levels.clip(0, 255).astype(np.uint8)), grain, dtype=cv2.CV_8U)


def burnt_out(picture: Picture, random: Random, index: Picture | None = None) -> Picture:
    """Overexpose a picture so far that the thin strokes of an index fade into the paper, or break up.

    `index` is a crop of that index, unless the picture is one itself.
    """
    soft = cv2.GaussianBlur(picture.astype(np.float32), (0, 0), between(random, 0.3, 1.1))
    middle = (soft if index is None else index)[10:-10:2, 12:-12:2]
    paper = np.percentile(middle.reshape(-1, 3), 80, axis=0).astype(np.float32) + 1
    flare = random.uniform(0, 0.3)
    shares = flare + (1 - flare) * soft / np.maximum(paper, 0.8 * paper.max())
    grain = random.standard_normal(picture.shape, np.float32) * random.uniform(0, 0.015)
    return np.asarray(((shares + grain) * 255 * between(random, 1.05, 1.6)).clip(0, 255), np.uint8)


def _lit(picture: Picture, random: Random) -> Picture:
    size = picture.shape[0]
    light = np.exp(smooth_noise(random, size, 3, 3) * between(random, 0.03, 0.3)) * random.uniform(0.7, 1.15)
    if random.random() < 0.35:
        shadow = np.zeros((size, size), np.float32)
        for _ in range(random.integers(1, 3)):
            cv2.fillPoly(shadow, [random.integers(-size // 3, size * 4 // 3, (4, 2), np.int32)], 1.0)
        softness = round(between(random, 2, 40))
        light *= 1 - cv2.blur(shadow, (softness, softness)) * random.uniform(0.25, 0.78)
    warmth = random.normal(0.05, 0.13) if random.random() < 0.85 else random.uniform(0.2, 0.55)
    cast = np.exp(np.array([-warmth, 0, warmth * 0.6]) + random.normal(0, 0.035, 3))
    picture *= cv2.merge([light * float(gain) for gain in cast / cast.max()])
    if random.random() < 0.3:
        glare = np.clip(smooth_noise(random, size, 5, 5) - 0.3, 0, 1) * random.uniform(0.2, 0.7)
        picture += (255 - picture) * cv2.merge([glare] * 3)
    if random.random() < 0.3:
        haze = random.uniform(0, 0.25)
        picture = picture * (1 - haze) + 230 * haze
    return picture


def _blurred(picture: Picture, index_height: float, random: Random) -> Picture:
    kind = random.random()
    if kind < 0.6:
        picture = cv2.GaussianBlur(picture, (0, 0), between(random, 0.3, 0.3 + index_height / 30))
    elif kind < 0.75:
        streak = np.zeros((11, 11), np.float32)
        reach = np.clip(random.normal(0, index_height / 28, 2), -index_height / 14, index_height / 14).clip(-5, 5)
        cv2.line(streak, (5 - reach).round().astype(int).tolist(), (5 + reach).round().astype(int).tolist(), 1.0)
        picture = cv2.filter2D(picture, -1, streak / streak.sum())
    if random.random() < 0.35:
        sharpening = random.uniform(0.3, 1.3)
        picture = cv2.addWeighted(picture, 1 + sharpening, cv2.GaussianBlur(picture, (0, 0), 1.3), -sharpening, 0)
    return picture
