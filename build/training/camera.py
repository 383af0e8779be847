"""What paper, a lens and a file do to a page."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from training.canvas import PITCH

_BILINEAR = Image.Resampling.BILINEAR


def scaled(page: Image.Image, pitch: float) -> Image.Image:
    """With so many pixels to a cell."""
    return page.resize((round(page.width * pitch / PITCH),) * 2, Image.Resampling.BOX)


def compressed(picture: Image.Image, quality: int) -> Image.Image:
    picture.save(file := io.BytesIO(), "JPEG", quality=quality)
    return Image.open(file, formats=["JPEG"])


def tilted(picture: Image.Image, random: Random) -> Image.Image:
    """Seen in perspective and a little turned, on a table."""
    width, height = picture.size
    corners = [(0, 0), (width, 0), (width, height), (0, height)]
    turn, middle = np.exp(1j * random.uniform(-0.2, 0.2)), complex(width, height) / 2
    rows = []
    for x, y in corners:
        astray = complex(random.uniform(-1, 1), random.uniform(-1, 1)) * 0.05 * min(width, height)
        seen = middle + (complex(x, y) - middle) * turn * 0.92 + astray
        u, v = seen.real, seen.imag
        rows += [(u, v, 1, 0, 0, 0, -u * x, -v * x), (0, 0, 0, u, v, 1, -u * y, -v * y)]
    terms = np.linalg.solve(rows, np.ravel(corners)).tolist()
    return picture.transform(picture.size, Image.Transform.PERSPECTIVE, terms, _BILINEAR, fillcolor="#776655")


def photographed(page: Image.Image, pitch: float, blur: float, random: Random) -> Image.Image:
    """A grey page with `pitch` pixels to a cell, as a phone sees it on newsprint. `blur` is in cells."""
    noise = np.random.default_rng(random.getrandbits(32))

    def chance(probability: float) -> bool:
        return random.random() < probability

    def clouds(size: float) -> np.ndarray:
        coarse = noise.random((max(2, min(page.width, round(page.width / pitch / size))),) * 2, np.float32)
        return np.asarray(Image.fromarray(coarse).resize(page.size, _BILINEAR))

    def spot() -> tuple[float, float]:
        return random.uniform(0, page.width), random.uniform(0, page.height)

    darkness = 1 - np.asarray(page, np.float32) / 255
    if chance(0.2):  # ink that has spread
        darkness = np.minimum(1, darkness * random.uniform(1.1, 1.8))
    darkness *= 1 - random.uniform(0, 0.5) * clouds(0.1) ** 2
    # Print that shows through from the other side, specks and creases.
    behind = ImageOps.invert(ImageOps.mirror(page)).rotate(0, translate=(random.randint(9, 40),) * 2)
    faults = Image.blend(Image.new("L", page.size), behind, random.uniform(0.02, 0.13) * chance(0.35))
    draw = ImageDraw.Draw(faults)
    for _ in range(random.choice((0, 2, 8))):
        draw.circle(spot(), pitch * random.uniform(0.01, 0.045), random.randint(80, 255))
    for _ in range(random.choice((0, 0, 1, 2))):
        draw.line([spot(), spot()], random.randint(15, 60), round(pitch * random.uniform(0.02, 0.09)))
    darkness = np.maximum(darkness, np.asarray(faults, np.float32) / 255)
    light = 1 - random.uniform(0, 0.5) ** 2 * 2 * clouds(random.uniform(0.6, 3))
    contrast, level = random.uniform(0.25, 0.95), random.uniform(70, 245)
    picture = _picture(level * light * (1 - contrast * darkness)).filter(
        ImageFilter.GaussianBlur(blur * pitch)
    )
    shades = np.asarray(picture, np.float32)
    if chance(0.15):  # a shaking hand
        shake = [round(random.uniform(-2, 2) * blur * pitch) for _ in "xy"]
        shades = (shades + np.roll(shades, shake, (0, 1))) / 2
    if chance(0.3):  # a phone's sharpening
        soft = np.asarray(picture.filter(ImageFilter.BoxBlur(pitch / 14)))
        shades = shades + random.uniform(0.3, 1.5) * (shades - soft)
    grain = (clouds(random.choice((0.01, 0.035, 0.07))) - 0.5) * random.uniform(0, 0.4) ** 2
    return _picture(shades + grain * level * contrast)


def _picture(shades: np.ndarray) -> Image.Image:
    return Image.fromarray(np.clip(shades, 0, 255).astype(np.uint8))
