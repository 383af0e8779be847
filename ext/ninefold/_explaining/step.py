"""A step, as data. Plain classes, because dataclasses are slow to import in Pyodide."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninefold._model.sudoku import Sudoku

Candidate = tuple[int, int]
"""A cell, numbered from 0 in reading order, and a digit."""
Before = tuple["Sudoku | str", tuple[int, ...], int, tuple["Step", ...]]
"""Where a step stands: the puzzle, a mask of each cell's candidates, a mask of the filled cells, and any
steps of a classic puzzle that come between those and it."""


class Value:
    """Compares, prints and converts to JSON by its attributes."""

    def _identity(self) -> tuple[object, ...]:
        return tuple(vars(self).values())

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._identity() == self._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        fields = (f"{name}={value!r}" for name, value in vars(self).items() if value != ())
        return f"{type(self).__name__}({', '.join(fields)})"


def as_json(value: Value) -> dict[str, object]:
    """For `json.dumps`, which writes the tuples of numbers much faster than Python could."""
    fields = dict(vars(value))
    for name, field in fields.items():
        if isinstance(field, tuple) and field and isinstance(field[0], Value):
            fields[name] = list(map(as_json, field))
    return fields


class Link(Value):
    """Strong: if `start` is false, `end` is true. Weak: if `start` is true, `end` is false.

    Each end is one candidate or a group of them, which is true if any of its members is.
    """

    def __init__(self, start: tuple[Candidate, ...], end: tuple[Candidate, ...], strong: bool) -> None:
        self.start = start
        self.end = end
        self.strong = strong


class Step(Value):
    """One deduction, or one mistake to undo.

    `where`, `what` and `why` are the stages of a hint: where to look, which technique, and the reasoning.
    `units` (the rows, the columns and then the boxes, numbered from 0), `cells`, `candidates` and `links` are
    the pattern, and `clues` are the places among the puzzle's constraints of those that it uses.
    Applying it makes its `placements` and `eliminations`; or, for a mistake, clears the entries in
    `retractions` and puts back the pencil marks in `restorations`.
    `groups` are cells that it treats as one, and `rating` is how hard it is, on the scale of `rate`.
    A forcing chain or a Death Blossom has `cases`, each of which reaches the step's own conclusion.
    A contradiction has `substeps`, which hold only under its supposition and are not to be applied.
    `assumption` says how the player's pencil marks were read, and plays no part in comparing steps.
    """

    __slots__ = ("_before",)  # a slot, so that it is no field
    _before: "Before | None"

    def __init__(
        self,
        technique: str,
        *,
        where: str = "",
        what: str = "",
        why: str,
        units: tuple[int, ...] = (),
        cells: tuple[int, ...] = (),
        candidates: tuple[Candidate, ...] = (),
        links: tuple[Link, ...] = (),
        placements: tuple[Candidate, ...] = (),
        eliminations: tuple[Candidate, ...] = (),
        retractions: tuple[Candidate, ...] = (),
        restorations: tuple[Candidate, ...] = (),
        substeps: "tuple[Step, ...]" = (),
        groups: tuple[tuple[int, ...], ...] = (),
        cases: "tuple[Step, ...]" = (),
        rating: float = 0.0,
        assumption: str = "",
        clues: tuple[int, ...] = (),
    ) -> None:
        self._before = None
        self.technique = technique
        self.where = where
        self.what = what
        self.why = why
        self.units = units
        self.clues = clues
        self.cells = cells
        self.candidates = candidates
        self.links = links
        self.placements = placements
        self.eliminations = eliminations
        self.retractions = retractions
        self.restorations = restorations
        self.substeps = substeps
        self.groups = groups
        self.cases = cases
        self.rating = rating
        self.assumption = assumption

    def _repr_svg_(self) -> str | None:
        from ninefold import svg

        return self._before and svg(self._before[0], step=self)

    def _identity(self) -> tuple[object, ...]:
        return tuple(field for name, field in vars(self).items() if name != "assumption")
