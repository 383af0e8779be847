"""What each style in a clue's `Look` is drawn with, and how high in the pile."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ninefold._drawing import cages, lines, margins, marks, own
from ninefold._drawing.shapes import Shape
from ninefold._drawing.sheet import Sheet

WASHES, SHADING, GRID, LINES, MARKS = range(5)
_Draw = Callable[[Any, Sheet], Iterator[Shape]]

_BY_HEIGHT: dict[int, dict[str, _Draw]] = {
    SHADING: {
        "clone": marks.clone,
        "column_index": partial(marks.index, "red", (1, 0)),
        "even": marks.even,
        "extra_region": marks.extra_region,
        "maximum": partial(marks.extreme, 1),
        "minimum": partial(marks.extreme, -1),
        "odd": marks.odd,
        "own_shading": own.shading,
        "row_index": partial(marks.index, "blue", (0, 1)),
        "windoku": marks.windoku,
    },
    LINES: {
        "arrow": lines.arrow,
        "between": lines.between,
        "circles": marks.circles,
        "counter_circle": marks.counter_circle,
        "diagonal": lines.diagonal,
        "double_arrow": lines.double_arrow,
        "line": lines.plain,
        "lockout": lines.lockout,
        "own_line": own.line,
        "pointer": lines.pointer,
        "slow_thermo": lines.slow_thermo,
        "thermo": lines.thermo,
    },
    MARKS: {
        "cage": cages.cage,
        "candidates": marks.candidates,
        "counter": cages.counter,
        "counter_arrows": marks.counter_arrows,
        "dot": marks.dot,
        "dotted_cage": cages.dotted_cage,
        "given": cages.given,
        "greater": marks.greater,
        "little_killer": margins.little_killer,
        "lunchbox": cages.lunchbox,
        "outside": margins.outside,
        "own_cage": own.cage,
        "own_dots": own.dots,
        "pair": marks.pair,
        "quadruple": marks.quadruple,
        "tagged_cages": cages.tagged_cages,
        "xv": marks.xv,
    },
}
STYLES = {style: (height, draw) for height, styles in _BY_HEIGHT.items() for style, draw in styles.items()}
