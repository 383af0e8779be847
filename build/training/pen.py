"""Digits as a hand writes them: MNIST's, and strokes through a few points that are moved at random."""

from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

# Each digit's ways of being written. Strokes are parted by "|", and a point is an x and a y from 0 to 9.
_SHAPES = {
    "1": ["50 55 49", "23 60|60 55 59", "15 41 60|60 65 69", "32 50|50 55 59|29 59 89", "06 33 60|60 65 69"],
    "2": ["12 40 71 73 46 19|19 58 99", "21 50 82 56 29 07 26 58 89", "11 50 72 19|19 99"],
    "3": ["11 50 72 44|44 75 87 59 18", "10 80|80 34|34 75 77 49 08", "21 60 72 34 76 68 29"],
    "4": ["30 23 06|06 46 96|72 66 69", "60 33 06|06 96|60 65 69", "10 13 25 55 84|80 75 79"],
    "5": ["20 22 14|14 53 86 68 39 08|20 50 90", "80 30 23 54 76 59 18"],
    "6": ["70 32 16 39 78 76 45 17", "60 23 17 49 87 65 36 38"],
    "7": ["10 50 90|90 64 39", "00 40 80|80 65 49|25 55 95", "12 10|10 50 80|80 55 59"],
    "8": ["71 40 12 44 77 49 17 44 81", "50 21 23 54 73 71 50|54 26 28 59 88 86 54"],
    "9": ["81 40 12 24 64 81|81 75 69", "71 40 12 34 73 81|81 86 69 28", "70 21 13 44 71|71 64 39"],
}
_UNIT, _MARGIN = 7, 24


def _curve(points: np.ndarray) -> np.ndarray:
    """A Catmull-Rom spline through the points."""
    padded = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (padded[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    along = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.asarray(along).reshape(-1, 2)


def written(digit: str, random: Random) -> Image.Image:
    shake, width = random.uniform(0.25, 0.7), random.uniform(0.5, 0.9)
    thickness = random.randint(3, 9)
    moves: dict[str, tuple[float, float]] = {}
    sheet = Image.new("L", (9 * _UNIT + 2 * _MARGIN,) * 2)
    for stroke in random.choice(_SHAPES[digit]).split("|"):
        for x, y in stroke.split():  # type: ignore[str-unpack]
            moves.setdefault(x + y, (width * random.gauss(int(x), shake), random.gauss(int(y), shake)))
        points = _curve(np.array([moves[point] for point in stroke.split()])) * _UNIT + _MARGIN
        ImageDraw.Draw(sheet).line(points.ravel().tolist(), random.randint(190, 255), thickness, "curve")
    return sheet.crop(sheet.getbbox())


def scribble(random: Random) -> Image.Image:
    """What crosses a digit out: an X, or strokes to and fro."""
    sheet = Image.new("L", (64, 64))
    draw, thickness = ImageDraw.Draw(sheet), random.randint(3, 6)
    if random.random() < 0.35:
        for ends in ((4, 4, 60, 60), (60, 4, 4, 60)):
            draw.line([end + random.gauss(0, 4) for end in ends], 255, thickness)
    else:
        turns = random.randint(5, 14)
        points = [
            (random.gauss(8 + turn % 2 * 48, 5), random.gauss(64 * turn / turns, 4)) for turn in range(turns)
        ]
        draw.line(points, 255, thickness)
    return sheet.rotate(random.choice((0, 0, 30, 90)))


class Mnist:
    """The 60,000 training digits of LeCun, Cortes and Burges, from a folder with their two IDX files."""

    def __init__(self, folder: Path) -> None:
        images = np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(-1, 28, 28)
        labels = np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self._digits = [images[labels == digit] for digit in range(10)]

    def written(self, digit: str, random: Random) -> Image.Image:
        """Some get the hooked 1 and the crossed 7 of Europe, and some a finer pen."""
        samples = self._digits[int(digit)]
        sheet = Image.fromarray(samples[random.randrange(len(samples))])
        sheet = sheet.resize((56, 56), Image.Resampling.BICUBIC)
        ink = np.asarray(sheet) > 128
        rows = np.flatnonzero(ink.any(1))
        if digit == "1" and random.random() < 0.3:
            x, y = float(ink[rows[0] + 2].argmax() + 2), float(rows[0] + 2)
            hook = (x, y, x - random.uniform(9, 19), y + random.uniform(8, 22))
            ImageDraw.Draw(sheet).line(hook, 255, 4)
        if digit == "7" and random.random() < 0.25:
            row = rows[len(rows) * 3 // 5]
            x, reach, lean = np.flatnonzero(ink[row])[-1] - 2, random.uniform(7, 13), random.gauss(1, 1.5)
            ImageDraw.Draw(sheet).line((x - reach, row + lean, x + reach, row - lean), 255, 4)
        if ink.mean() > 0.13 and random.random() < 0.4:
            sheet = sheet.filter(ImageFilter.MinFilter(3))
        return sheet.crop(Image.fromarray(np.asarray(sheet) >= 40).getbbox())
