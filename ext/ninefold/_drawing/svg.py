"""A drawing as SVG, with nothing that a layout program might not read."""

from collections.abc import Iterator
from functools import lru_cache
from textwrap import wrap
from typing import TYPE_CHECKING, Any, Self

from ninefold._drawing.picture import Picture, legend, picture
from ninefold._drawing.shapes import BASELINE, COLOURS, Disc, Path, Shape, Text
from ninefold._solving.puzzle import Puzzle, as_written

if TYPE_CHECKING:
    from ninefold._explaining.step import Step

_UNIT = 40
_FONTS = "Helvetica, Arial, sans-serif"
_CAPTION_SIZE = 0.3
_ESCAPES = {ord("&"): "&amp;", ord("<"): "&lt;", ord(">"): "&gt;", **dict.fromkeys(range(32), " ")}


class Svg(str):
    """Text that a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> Self:
        return self


def _scaled(length: float) -> str:
    return f"{round(_UNIT * length, 2):g}"


@lru_cache(256)
def _paint(fill: str, stroke: str = "", width: float = 0) -> str:
    classes = " ".join(f"{kind}-{name}" for kind, name in {"fill": fill, "stroke": stroke}.items() if name)
    outline = f' stroke="{COLOURS[stroke]}" stroke-width="{_scaled(width)}"' if stroke else ""
    return f'class="{classes}" fill="{COLOURS.get(fill, "none")}"{outline}'


def _element(shape: Shape) -> str:
    if isinstance(shape, Path):
        route = "L".join(f"{_scaled(x)} {_scaled(y)}" for x, y in shape.points) + "Z" * shape.closed
        dash = f' stroke-dasharray="{" ".join(map(_scaled, shape.dash))}"' if shape.dash else ""
        return f'<path d="M{route}" {_paint(shape.fill, shape.stroke, shape.width)}{dash}/>'
    x, y = shape.centre
    if isinstance(shape, Disc):
        paint = _paint(shape.fill, shape.stroke, shape.width)
        return f'<circle cx="{_scaled(x)}" cy="{_scaled(y)}" r="{_scaled(shape.radius)}" {paint}/>'
    font = f'font-size="{_scaled(shape.size)}"' + ' font-weight="bold"' * shape.bold
    place = f'x="{_scaled(x)}" y="{_scaled(y + BASELINE * shape.size)}"'
    return f"<text {place} {font} {_paint(shape.fill)}>{shape.text.translate(_ESCAPES)}</text>"


def _groups(drawn: Picture) -> Iterator[str]:
    for _, clue, shapes in drawn.parts:
        number = "" if clue is None else f' data-clue="{clue}"'
        yield f"<g{number}>{''.join(map(_element, shapes))}</g>"


def as_svg(drawn: Picture, caption: list[str] | None = None) -> Svg:
    """The sentences of `caption` stand under the grid."""
    side, tall, margin, _ = drawn
    rows = [row for sentence in caption or () for row in wrap(sentence, int(1.9 * side / _CAPTION_SIZE))]
    texts = [
        Text((side / 2, tall + margin + 1.4 * _CAPTION_SIZE * place), row, _CAPTION_SIZE)
        for place, row in enumerate(rows, 1)
    ]
    corner, width = _scaled(-margin), _scaled(side + 2 * margin)
    height = _scaled(texts[-1].centre[1] + _CAPTION_SIZE + margin if texts else tall + 2 * margin)
    return Svg(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{corner} {corner} {width} {height}" font-family="{_FONTS}" text-anchor="middle" '
        'stroke-linecap="round" stroke-linejoin="round">'
        f'<rect x="{corner}" y="{corner}" width="{width}" height="{height}" fill="{COLOURS["paper"]}"/>'
        f"{''.join(_groups(drawn))}{''.join(map(_element, texts))}</svg>"
    )


def svg(puzzle: Puzzle, *, entries: Any = None, candidates: Any = None, step: "Step | None" = None) -> str:
    """The puzzle as the text of an SVG file, with a variant's rules under it. A notebook draws it.

    `entries` is a grid of a player's digits, and `candidates` a collection of digits for each cell. A `step`
    is drawn in the position that it was found in, with its sentences in place of the rules.
    """
    sudoku = as_written(puzzle).sudoku
    if entries is None and candidates is None and step is None:
        return as_svg(picture(sudoku), legend(sudoku))
    from ninefold._drawing.position import position_picture

    told = step and [f"{step.technique}. {step.why}", *(substep.why for substep in step.substeps)]
    return as_svg(position_picture(sudoku, entries, candidates, step), told or legend(sudoku))
