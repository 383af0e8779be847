"""Puts text and pictures on the pages of a PDF. It measures from the top left corner."""

from typing import Any, BinaryIO

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas

from ninefold._drawing.book.contents import Design
from ninefold._drawing.book.lettering import Lettering, letterings
from ninefold._drawing.picture import Picture
from ninefold._drawing.shapes import BASELINE, COLOURS, Path, Shape, Text

LEFT, CENTRE, RIGHT = 0, 0.5, 1
_THINNEST = 0.3  # points; a press may lose what is finer


class Pen:
    def __init__(self, file: BinaryIO, design: Design) -> None:
        self._design, self._in_grids = design, [each.fonts[0].fontName for each in letterings()]
        # Without a date, the same puzzles give the same file. Every font that it names is embedded.
        options: dict[str, Any] = {"pageCompression": 1, "invariant": 1, "initialFontName": self._in_grids[0]}
        self._canvas = Canvas(file, design.size, **options)
        self._canvas.setTitle(design.title)
        self._canvas.setAuthor(design.author)
        self._canvas.setCreator("ninefold")

    def bookmark(self, title: str) -> None:
        self._canvas.bookmarkPage(key := str(self._canvas.getPageNumber()))
        self._canvas.addOutlineEntry(title, key)

    def turn(self) -> None:
        self._canvas.showPage()

    def close(self) -> None:
        self._canvas.save()

    def write(self, text: str, lettering: Lettering, x: float, baseline: float, align: float = LEFT) -> None:
        line = self._canvas.beginText(x - align * lettering.width(text), self._design.size[1] - baseline)
        for font, run in lettering.runs(text):
            line.setFont(font.fontName, lettering.size)
            line.textOut(run)
        self._canvas.drawText(line)

    def draw(self, drawn: Picture, left: float, top: float, unit: float) -> None:
        """`unit` is the side of a cell."""
        canvas, inset = self._canvas, unit * drawn.margin
        canvas.saveState()
        canvas.transform(unit, 0, 0, unit, left + inset, self._design.size[1] - top - inset)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        for part in drawn.parts:
            for shape in part.shapes:
                self._paint(shape, _THINNEST / unit)
        canvas.restoreState()

    def _ink(self, name: str, as_grey: Any, as_colour: Any) -> None:
        """A grey that is given as one takes no coloured ink."""
        colour = HexColor(COLOURS[name])
        red, green, blue = colour.rgb()
        if self._design.black or red == green == blue:
            as_grey(round(0.3 * red + 0.59 * green + 0.11 * blue, 3))
        else:
            as_colour(colour)

    def _paint(self, shape: Shape, thinnest: float) -> None:
        canvas = self._canvas
        if shape.fill:
            self._ink(shape.fill, canvas.setFillGray, canvas.setFillColor)
        if isinstance(shape, Text):
            canvas.setFont(self._in_grids[shape.bold], shape.size)
            canvas.drawCentredString(shape.centre[0], -shape.centre[1] - BASELINE * shape.size, shape.text)
            return
        path = canvas.beginPath()
        if isinstance(shape, Path):
            for place, (x, y) in enumerate(shape.points):
                (path.lineTo if place else path.moveTo)(x, -y)
            if shape.closed:
                path.close()
        else:
            path.circle(shape.centre[0], -shape.centre[1], shape.radius)
        if shape.stroke:
            self._ink(shape.stroke, canvas.setStrokeGray, canvas.setStrokeColor)
            canvas.setLineWidth(max(shape.width, thinnest))
            canvas.setDash(list(shape.dash) if isinstance(shape, Path) else [])
        canvas.drawPath(path, stroke=bool(shape.stroke), fill=bool(shape.fill))
