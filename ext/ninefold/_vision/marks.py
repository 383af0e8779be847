"""What is drawn in and between the cells: the network's view of it, and the colours'."""

from collections.abc import Iterator
from math import dist, hypot

from ninefold._vision.cells import Straight
from ninefold._vision.model import ALONG_WAYS, FEATURES, MARKS, WAYS
from ninefold._vision.networks import bounded, look, place

Edge = tuple[int, int]
"""Two cells that touch, the earlier first."""

_OUTPUTS = {feature: output for output, feature in enumerate(FEATURES)}
_MOST_ODDS = 10


class Marks:
    def __init__(self, straight: Straight) -> None:
        self.straight, self.side = straight, straight.side
        self.cells = range(self.side**2)
        self._odds = [look(MARKS, straight, place(cell, self.side)) for cell in self.cells]

    def _pairs(self, name: str) -> Iterator[tuple[int, int, complex]]:
        for way in WAYS:
            if (name, way) in _OUTPUTS and (step := int(way.real + self.side * way.imag)) > 0:
                for cell in self.cells:
                    if 0 <= cell % self.side + way.real < self.side and cell + step in self.cells:
                        yield cell, cell + step, way

    def within(self, name: str) -> list[float]:
        """The odds of one of IN_CELLS, for each cell."""
        return [odds[_OUTPUTS[name, 0]] for odds in self._odds]

    def views(self, name: str) -> dict[Edge, tuple[float, float]]:
        """The odds of one of ON_SIDES or ALONG_WAYS, as each of the two cells sees it."""

        def seen(cell: int, way: complex) -> float:
            return bounded(self._odds[cell][_OUTPUTS[name, way]], _MOST_ODDS)

        return {(a, b): (seen(a, way), seen(b, -way)) for a, b, way in self._pairs(name)}

    def between(self, name: str) -> dict[Edge, float]:
        return {edge: sum(both) / 2 for edge, both in self.views(name).items()}

    def drawn_over(self) -> set[int]:
        """The cells that a line runs through."""
        lines = (self.between(name).items() for name in ALONG_WAYS)
        return {cell for odds in lines for edge, each in odds if each > 0 for cell in edge}

    def outside(self) -> list[float]:
        """The odds of a clue, for each place just outside the grid."""
        rim = (complex(at, end) for at in range(self.side) for end in (-1, self.side))
        places = (each for at in rim for each in (at, complex(at.imag, at.real)))
        return [look(MARKS, self.straight, at)[_OUTPUTS["outside clue", 0]] for at in places]

    def steps_in_colour(self) -> dict[Edge, float]:
        """How far the paper of neighbours differs, as a share of its brightness."""
        papers = [self.straight.colours(cell)[0] for cell in self.cells]
        return {
            (a, b): dist(papers[a], papers[b]) / (max(hypot(*papers[a]), hypot(*papers[b])) + 60)
            for a, b, _ in self._pairs("wall")
        }
