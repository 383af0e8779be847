"""Draws a scene in a style."""

from collections.abc import Callable
from random import Random

from PIL import Image

from ninefold._vision.model import SIDES, ZERO
from training import fonts, pen
from training.canvas import Canvas, lettered
from training.scenes import Scene, Writing
from training.styles import Colour, Style, blend

Hand = Callable[[str, Random], Image.Image]
TURNS = (Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180)
_WHITE, _BLACK = (255.0,) * 3, (0.0,) * 3
_CELL = 0.5 + 0.5j


class Page:
    def __init__(
        self, scene: Scene, style: Style, random: Random, hand: Hand = pen.written, mode: str = "RGB"
    ) -> None:
        self._scene, self._style, self._random, self._hand = scene, style, random, hand
        self._canvas = Canvas(scene.side, style.paper, mode)
        self._fills = dict.fromkeys(scene.regions, style.paper)
        self._shade()
        self._surround()
        lines_first = self._chance(0.5)
        for layer in (self._lines, self._grid)[:: 1 if lines_first else -1]:
            layer()
        for cells, total in scene.cages:
            self._cage(cells, total)
        for dot in scene.dots:
            self._dot(*dot)
        for at in (at + _CELL for kind, at in scene.shapes if kind == "quadruple"):
            self._canvas.ring(at, 0.1 + style.bulb / 2.5, style.ink, 0.02, style.paper)
            self._canvas.stamp(lettered(style.small_face, str(random.randint(1, 99))), at, 0.18, style.ink)
        if style.on_screen and self._chance(0.6):
            self._cursor(random.choice([*scene.regions]))
        for at, writing in scene.writing.items():
            self._write(at, writing)
        self.image = self._canvas.image

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _astray(self, spread: float) -> complex:
        return complex(self._random.gauss(0, spread), self._random.gauss(0, spread))

    def _shade(self) -> None:
        style, fills = self._style, self._fills
        for cells, _ in self._scene.cages if style.has_tints else ():
            taken = [fills.get(at + way) for at in cells for way in SIDES]
            tint = self._random.choice([tint for tint in style.tints if tint not in taken] or [style.paper])
            fills |= dict.fromkeys(cells, tint)
        fills |= dict.fromkeys(self._scene.shaded, style.shade)
        for at, fill in fills.items():
            if fill != style.paper:
                self._canvas.box(at, _CELL, fill)

    def _surround(self) -> None:
        """Outside clues, or else the lines of text and the frames that stand near a grid."""
        style, random, canvas, side = self._style, self._random, self._canvas, self._scene.side
        height, nearer = random.uniform(0.25, 0.55), random.uniform(0, 0.15)
        for at, text in self._scene.outside.items():
            inward = next(way for way in SIDES if at + way in self._fills)
            canvas.stamp(
                lettered(style.face, text), at + inward * nearer + self._astray(0.03), height, style.ink
            )
            if nearer < 0.03:
                canvas.line([at + inward * (0.3 + 0.3j), at + inward * (0.45 + 0.45j)], style.ink, 0.03)
        if self._scene.outside:
            return
        for row in (-random.uniform(0.8, 1.3), side - 1 + random.uniform(0.8, 1.3)):
            if self._chance(0.45):
                word = lettered(style.small_face, "".join(random.choices(fonts.LETTERS + "0123", k=4)))
                for column in range(random.randint(2, side + 1)):
                    canvas.stamp(word, complex(0.88 * column - 0.2, row), min(height, 0.4), style.ink, 1.5)
        if self._chance(0.3):
            at, turn = random.choice((-1, side)) + random.uniform(-0.2, 0.2), random.choice((1, 1j))
            canvas.line([(at - 20j) * turn, (at + 20j) * turn], style.ink, random.uniform(0.02, 0.4))

    def _grid(self) -> None:
        style, canvas, regions = self._style, self._canvas, self._scene.regions
        end = self._scene.side - 0.5
        for line in range(self._scene.side + 1):
            canvas.line([complex(line - 0.5, -0.5), complex(line - 0.5, end)], style.rule, style.rule_width)
            canvas.line([complex(-0.5, line - 0.5), complex(end, line - 0.5)], style.rule, style.rule_width)
        for at, region in regions.items() if style.has_walls else ():
            for way in SIDES:
                if regions.get(at + way, -1) < region:
                    along = way * 1j * (1 + style.wall_width) / 2
                    canvas.line([at + way / 2 - along, at + way / 2 + along], style.wall, style.wall_width)

    def _cursor(self, at: complex) -> None:
        width = self._random.uniform(0.03, 0.1)
        for way in SIDES:
            middle = at + way * (0.5 - width / 2)
            self._canvas.line([middle - way * 0.5j, middle + way * 0.5j], self._style.entry, width)

    def _lines(self) -> None:
        style, canvas = self._style, self._canvas
        for kind, at in self._scene.shapes:
            self._shape(kind, at)
        for kind, path in self._scene.lines:
            way = (path[-1] - path[-2]) / abs(path[-1] - path[-2])
            if kind in ("thermo", "plain"):
                width = style.thick if kind == "thermo" else self._random.uniform(0.11, 0.3)
                canvas.line(path, style.broad, width)
                for at in path:
                    canvas.disc(
                        at, style.bulb if kind == "thermo" and at == path[0] else width / 2, style.broad
                    )
            elif kind == "diagonal":
                ends = path[0] - way * 0.707, path[-1] + way * 0.707
                self._dashed(
                    *ends, style.fine, style.thin * 0.8, style.dash * 2, style.gap * self._chance(0.3)
                )
            else:
                tip = path[-1] + way * style.reach * (kind == "arrow")
                canvas.line([*path[:-1], tip], style.fine, style.thin)
                if kind == "arrow":
                    barbs = [tip - way * style.head * (0.77 + 0.64j * hand) for hand in (1, -1)]
                    canvas.line([barbs[0], tip, barbs[1]], style.fine, style.thin)
                    if style.reach > 0.22:
                        canvas.polygon([*barbs, tip], style.fine)
                for at in (path[0],) if kind == "arrow" else (path[0], path[-1]):
                    canvas.ring(at, style.ring, style.fine, style.thin, self._fills[at])

    def _shape(self, kind: str, at: complex) -> None:
        style, canvas = self._style, self._canvas
        if kind == "disc":
            canvas.disc(at, style.bulb, style.broad)
        elif kind == "ring":
            canvas.ring(at, style.ring, style.fine, style.thin, self._fills[at])
        elif kind == "square":
            canvas.box(at, min(style.bulb, 0.39) * (1 + 1j), style.broad)
        elif kind == "diamond":
            canvas.line([at + way * style.ring for way in (*SIDES, 1)], style.fine, style.thin)
        elif kind == "chevrons":
            tip = 0.44 if style.reach > 0.14 else 0.3
            for way in SIDES:
                ends = [at + way * (0.74 - tip + 0.11j * hand) for hand in (1, -1)]
                canvas.line([ends[0], at + way * tip, ends[1]], style.ink, 0.03)

    def _dashed(
        self, start: complex, end: complex, colour: Colour, width: float, dash: float, gap: float
    ) -> None:
        length = abs(end - start)
        way, far = (end - start) / length, -self._random.random() * dash
        dash = dash if gap else 2 * length
        while far < length:
            self._canvas.line(
                [start + way * max(far, 0), start + way * min(far + dash, length)], colour, width
            )
            far += dash + gap

    def _cage(self, cells: list[complex], total: str) -> None:
        style = self._style

        def corner(at: complex, way: complex, turn: complex) -> complex:
            reach = -1 if at + turn not in cells else at + turn + way in cells
            return at + way * (0.5 - style.inset) + turn * (0.5 + reach * style.inset)

        for at in cells if style.has_outlines else ():
            for way in SIDES:
                if at + way not in cells:
                    ends = corner(at, way, way * 1j), corner(at, way, way * -1j)
                    self._dashed(*ends, style.outline, style.outline_width, style.dash, style.gap)
        if total:
            glyph, height = lettered(style.small_face, total), style.total_height
            half = complex(min(glyph.width / glyph.height, 1.7) * height, height) / 2
            centre = cells[0] - _CELL + style.total_corner + half
            if style.total_breaks:
                self._canvas.box(centre, half + 0.02 + 0.02j, self._fills[cells[0]])
            self._canvas.stamp(glyph, centre, height, style.ink, min(1, 1.7 * glyph.height / glyph.width))

    def _dot(self, kind: str, one: complex, other: complex) -> None:
        style, canvas, middle = self._style, self._canvas, (one + other) / 2
        if kind != "sign":
            is_dark = sum(style.paper) < sum(style.ink)
            fill = _WHITE if kind == "white dot" else _BLACK
            rim = _BLACK if fill == _WHITE else style.ink if is_dark else _BLACK
            return canvas.ring(middle, style.dot, rim, min(style.thin, 0.03), fill)
        sign, way = self._random.choice("XXVV>>>|3"), (other - one) * self._random.choice((1, -1))
        if sign == "|":
            return canvas.line([middle - 0.3j * way, middle + 0.3j * way], style.fine, 0.16)
        if sign == "3":
            canvas.ring(middle, 0.17, style.ink, 0.02, style.paper)
        elif style.total_breaks:
            canvas.disc(middle, 0.15, style.paper)
        if sign == ">":
            back = middle - way * style.dot * 0.6
            canvas.line(
                [back + 1j * way * style.dot, 2 * middle - back, back - 1j * way * style.dot], style.ink, 0.04
            )
        else:
            text = sign.replace("3", str(self._random.randint(2, 9)))
            canvas.stamp(style.small_face[text], middle, 0.2 if sign == "3" else 0.12 + style.dot, style.ink)
        return None

    def _write(self, at: complex, writing: Writing) -> None:
        style, random, canvas = self._style, self._random, self._canvas
        kind, digit = writing
        # Under a total there is less room.
        most, at = (0.58, at + 0.03 + 0.05j) if self._scene.cages else (0.85, at)
        if kind == "pencilled":
            self._pencil(at)
        elif kind in ("hand", "crossed out"):
            height, at = random.triangular(0.34, most, 0.5), at + self._astray(0.06)
            glyph, colour = (
                self._hand(str(digit), random),
                blend(style.pen, style.paper, random.uniform(0, 0.2)),
            )
            canvas.stamp(glyph, at, height, colour, random.uniform(0.8, 1.2), random.gauss(0, 6))
            if kind == "crossed out":
                canvas.stamp(pen.scribble(random), at, height * 1.1, colour)
            elif not self._scene.cages and self._chance(0.06):
                canvas.stamp(self._hand(random.choice("2345678"), random), at - 0.3 - 0.3j, 0.2, colour)
        else:
            text = (
                style.beyond_nine[digit - 10] if 9 < digit < ZERO and style.beyond_nine else str(digit % ZERO)
            )
            glyph, height = lettered(style.face, text), min(style.height, most if len(text) == 1 else 0.56)
            height *= glyph.height / style.face["8"].height
            if kind == "turned":
                # Upside down, these would be digits still.
                glyph = glyph.transpose(random.choice(TURNS[: 2 if text in "1689" else 3]))
                height *= glyph.height / style.face[text].height
            colour = style.entry if kind == "entry" else style.ink
            canvas.stamp(glyph, at + style.offset, height, colour, style.wide)

    def _pencil(self, at: complex) -> None:
        """Each mark in its own ninth of the cell, round its edge, or in a row."""
        style, random = self._style, self._random
        digits = sorted(random.sample(range(9), random.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9))))
        height, step, layout = random.uniform(0.13, 0.26), random.uniform(0.25, 0.33), random.random()
        if self._scene.cages:
            height, step, at = height * 0.65, step * 0.65, at + 0.04 + 0.14j
        if layout < 0.6:
            spots = [complex(digit % 3 - 1, digit // 3 - 1) * step for digit in digits]
        elif layout < 0.7:
            spots = [complex(x, y) * step for x in (-1, 1, 0) for y in (-1, 1)]
        else:
            height, row = min(height, 1.05 / len(digits)), random.choice((0, 0, -step))
            spots = [
                complex((place - (len(digits) - 1) / 2) * height * 0.8, row) for place in range(len(digits))
            ]
        for digit, spot in zip(digits, spots, strict=False):
            glyph = (
                style.small_face[str(digit + 1)] if style.on_screen else self._hand(str(digit + 1), random)
            )
            self._canvas.stamp(glyph, at + spot, height, style.pen)
