"""A sheet to draw on. Lengths are in cells, and a point is x + yj from the middle of the first cell."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

from training.fonts import Face
from training.styles import Colour

PITCH = 100  # finer than any page that is made of it, so that edges come out smooth
MARGIN = 1.2
_BILINEAR = Image.Resampling.BILINEAR


@lru_cache(256)
def _paint(colour: Colour, mode: str) -> int | tuple[int, ...]:
    red, green, blue = map(round, colour)
    return (77 * red + 150 * green + 29 * blue) // 256 if mode == "L" else (red, green, blue)


def _pixel(point: complex) -> tuple[float, float]:
    return (point.real + 0.5 + MARGIN) * PITCH, (point.imag + 0.5 + MARGIN) * PITCH


def lettered(face: Face, text: str) -> Image.Image:
    """The characters side by side, on one base line."""
    if len(text) == 1:
        return face[text]
    gap = face["8"].height // 9
    widths = [max(face[each].width, 4 * gap) + gap for each in text]
    sheet = Image.new("L", (sum(widths) - gap, max(face[each].height for each in text)))
    for place, each in enumerate(text):
        sheet.paste(face[each], (sum(widths[:place]), sheet.height - face[each].height))
    return sheet


class Canvas:
    def __init__(self, side: int, paper: Colour, mode: str) -> None:
        self._mode = mode
        self.image = Image.new(mode, (round((side + 2 * MARGIN) * PITCH),) * 2, _paint(paper, mode))
        self._draw = ImageDraw.Draw(self.image)

    def line(self, points: Sequence[complex], colour: Colour, width: float) -> None:
        self._draw.line([*map(_pixel, points)], _paint(colour, self._mode), max(1, round(width * PITCH)))

    def polygon(self, points: Sequence[complex], colour: Colour) -> None:
        self._draw.polygon([*map(_pixel, points)], _paint(colour, self._mode))

    def box(self, centre: complex, half: complex, colour: Colour) -> None:
        self._draw.rectangle([_pixel(centre - half), _pixel(centre + half)], _paint(colour, self._mode))

    def disc(self, centre: complex, radius: float, colour: Colour) -> None:
        self._draw.circle(_pixel(centre), radius * PITCH, _paint(colour, self._mode))

    def ring(self, centre: complex, radius: float, colour: Colour, width: float, fill: Colour) -> None:
        self.disc(centre, radius, colour)
        self.disc(centre, radius - width, fill)

    def stamp(
        self,
        glyph: Image.Image,
        centre: complex,
        height: float,
        colour: Colour,
        wide: float = 1,
        tilt: float = 0,
    ) -> None:
        """A glyph is white on black. It is squeezed, if need be, to fit a cell."""
        tall = max(3, round(height * PITCH))
        broad = max(1, min(round(glyph.width * wide * tall / glyph.height), round(0.84 * PITCH)))
        glyph = glyph.resize((broad, tall), _BILINEAR)
        if tilt:
            a, b, side = cos(radians(tilt)), sin(radians(tilt)), broad + tall
            across = (a, b, (broad - (a + b) * side) / 2)
            down = (-b / 2, a, (tall - (a - b / 2) * side) / 2)
            glyph = glyph.transform((side, side), Image.Transform.AFFINE, across + down, _BILINEAR)
        x, y = _pixel(centre)
        corner = round(x - glyph.width / 2), round(y - glyph.height / 2)
        self.image.paste(_paint(colour, self._mode), corner, glyph)
