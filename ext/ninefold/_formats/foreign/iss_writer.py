"""Writes ISS's constraint strings. A clue that ISS has no name for is written by its rules."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import prod

from ninefold import clues
from ninefold._board.digits import mask_of
from ninefold._board.errors import PuzzleError
from ninefold._clues.clue import Clue
from ninefold._clues.own import Combined, Own
from ninefold._formats.foreign import iss_named, iss_rules, pair_tables, shapes
from ninefold._formats.foreign.iss_canvas import Canvas, Item, cannot_express, item
from ninefold._formats.foreign.iss_plain import Plain, any_of
from ninefold._model.sudoku import Sudoku, each_rule

_SHARING_A_KEY = ("NFA", "Pair", "PairX")
_SUMS = (clues.Cage, clues.Sum, clues.XSum, clues.XV)
_BREAKING_TAXICAB = (*_SUMS, clues.WeightedSum, clues.Quadruple, clues.Contains, clues.LookAndSay)
"""ISS fails on its AntiTaxicab beside these."""


def _members(clue: Clue) -> Iterator[Clue]:
    """What must hold for it to."""
    if isinstance(clue, clues.AllOf):
        yield from (each for inner in clue.clues for each in _members(inner))
    else:
        yield clue


def _descendants(found: Iterable[Clue]) -> Iterator[Clue]:
    for clue in found:
        yield clue
        yield from _descendants(clue.clues if isinstance(clue, Combined) else ())


def _merged(rules: Iterable[Item]) -> list[Item]:
    """Lines with one table or automaton share it."""
    found: list[Item] = []
    lines: dict[object, list[int | str | Sequence[int]]] = {}
    for rule in rules:
        if rule.name not in _SHARING_A_KEY:
            found.append(rule)
        elif (key := (rule.name, *rule.arguments[:2])) in lines:
            lines[key] += ("", *rule.arguments[2:])
        else:
            lines[key] = list(rule.arguments)
            found.append(Item(rule.name, lines[key]))
    return found


class _Writing:
    def __init__(self, sudoku: Sudoku) -> None:
        self._sudoku, self._board = sudoku, sudoku._board
        self._certain = list(dict.fromkeys(each for clue in sudoku.constraints for each in _members(clue)))
        self.canvas = Canvas(self._board, self._certain)
        self._plain = Plain(self.canvas, self._has_misleading_sums())
        self._all = list(_descendants(sudoku.constraints))
        self._ranks = [clue for clue in self._all if isinstance(clue, clues.FullRank)]
        self._ties = self._tie_rule()

    def _has_misleading_sums(self) -> bool:
        """Where plain sums leave few cells out, ISS totals those as if every row held every digit."""
        board, count = self._board, len(self.canvas.values)
        sums = (clue for clue in self._certain if isinstance(clue, (*_SUMS, clues.WeightedSum)))
        summed = {cell for clue in sums for cell in clue._cells()}
        return board.plan.houses and count > board.side and prod(board.plan.shape) - len(summed) < count

    def _tie_rule(self) -> str:
        """ISS has one for all ranks. Unless it is "any", a line with a rank ties with no other."""
        if clues.DistinctLines() in self._certain and self.canvas.is_sudoku and self.canvas.has_our_digits:
            return "none"
        return "any" if self._ranks and all(clue.ties for clue in self._ranks) else ""

    def _named(self, clue: Clue, is_optional: bool) -> Item | None:
        if isinstance(clue, _SUMS) and self._plain.negates_sums:
            return None
        if isinstance(clue, clues.AntiTaxicab) and any(
            isinstance(c, _BREAKING_TAXICAB) for c in self._certain
        ):
            return None
        if isinstance(clue, clues.FullRank):
            is_alone = sum(other.value == clue.value for other in self._ranks) == 1
            if not is_alone or (clue.ties and not self._ties):
                return None
        whole = None if is_optional else iss_named.of_whole_grid(clue, self.canvas)
        if not whole and not self.canvas.values[0] and set(clue._cells()).intersection(self.canvas.labels):
            raise cannot_express("this, since with digits from 0 it numbers the regions from 0")
        return whole or iss_named.anywhere(clue, self.canvas, is_optional)

    def _unnamed(self, clue: Clue, is_optional: bool) -> Iterator[Item]:
        plain, values = self._plain, self.canvas.values
        plain.name = vars(clue)["text"] if isinstance(clue, Own) else clue.name
        if isinstance(clue, clues.Automaton):  # as it stands, since one with cycles is smaller than its graph
            yield plain.automaton(clue.states.moves, clue.cells)
        elif isinstance(clue, clues.Nabner) and len(clue.cells) > 1:
            yield plain.table(pair_tables.at_least(values, 2), clue.cells, "PairX")
        elif isinstance(clue, clues.Clone):
            pairs = zip(clue.cells, clue.other, strict=True)
            yield from (item("SameValues", 2, pair) for pair in pairs if pair[0] != pair[1])
        else:
            for rule in each_rule(clue, self._board):
                yield from plain.items(rule, is_optional)

    def _all_of(self, members: Iterable[Clue], is_optional: bool) -> list[Item]:
        found: list[Item] = []
        places: set[object] = set()
        for clue in members:
            if isinstance(clue, clues.AnyOf):
                found.append(any_of(self._all_of(_members(inner), True) for inner in clue.clues))
                continue
            try:
                named = self._named(clue, is_optional)
                if named and (place := iss_named.place_of(named)) not in places:
                    places.update([place] if place else [])
                    found.append(named)
                else:
                    found += self._unnamed(clue, is_optional)
            except PuzzleError as error:
                raise PuzzleError(f"{error}. {self._sudoku.describe(clue):.200}") from None
        return _merged(found)

    def _is_a_mark(self, clue: Clue) -> bool:
        is_negated = isinstance(clue, _SUMS) and self._plain.negates_sums
        return bool(iss_named.mark(clue, self._board)) and not is_negated

    def _negatives(self, rules: Sequence[Clue]) -> Iterator[Item]:
        """ISS's own rules where they forbid no more than the clues do, and tables for the rest."""
        board, values = self._board, self.canvas.values
        wanted = shapes.bans(rules, board)
        left, marks = set(wanted), [clue for clue in self._all if wanted and self._is_a_mark(clue)]
        is_fit = wanted and self.canvas.is_one_grid
        optional = set(_descendants(clue for clue in self._certain if isinstance(clue, clues.AnyOf)))
        for name in iss_rules.NEGATIVES[: None if optional.isdisjoint(marks) else 1] if is_fit else ():
            if (bans := shapes.bans([iss_rules.negative(name, marks)], board)) <= wanted and bans & left:
                left -= bans
                yield item(name)
        self._plain.name = clues.Negative.name
        kinds = {"differences": clues.Difference, "ratios": clues.Ratio, "sums": clues.XV}
        ordered = sorted(left, key=lambda ban: (ban[1:], ban))
        for (kind, value), group in groupby(ordered, lambda ban: ban[1:]):
            allowed = pair_tables.at_least(values, 0) - pair_tables.marked(values, kinds[kind]((), value))
            yield from (self._plain.table(allowed, edge) for edge, _, _ in group)

    def rules(self) -> Iterator[Item]:
        canvas = self.canvas
        apart: tuple[type[Clue], ...] = (clues.Given, clues.Candidates, clues.Negative)
        apart += (clues.DistinctLines,) * (self._ties == "none")
        found = self._all_of((clue for clue in self._certain if not isinstance(clue, apart)), False)
        yield from canvas.layout()
        yield from found
        yield from _merged([*self._plain.definitions, *self._negatives(self._certain)])
        if self._ties and canvas.is_sudoku and canvas.has_our_digits:
            yield item("FullRankTies", self._ties)
        masks = {cell: mask for cell, mask in canvas.masks.items() if cell not in canvas.labels}
        for cell, digits in shapes.allowed_digits(self._sudoku._with(constraints=self._certain)).items():
            masks[cell] = canvas.masks[cell] & mask_of(digits)
        if masks := {cell: mask for cell, mask in masks.items() if mask != mask_of(canvas.values)}:
            yield canvas.allowing(masks)


def _comments(sudoku: Sudoku) -> Iterator[str]:
    """The words of a group of clues have no place but among the rules."""
    words = {
        name: getattr(sudoku, name) or "" for name in ("title", "author", "rules", "solution", "alphabet")
    }
    groups = (clue for clue in _descendants(sudoku.constraints) if isinstance(clue, Combined) and clue.text)
    words["rules"] = "\n".join(filter(None, [words["rules"], *map(sudoku.describe, groups)]))
    for name, text in words.items():
        yield from (f"\n# {name}: {line}".rstrip() for line in text.splitlines())
    yield from (f"\n# unread: {what}" for what in sudoku.unread)


def write(sudoku: Sudoku) -> str:
    """One line, and below it comments with any words, which ISS skips."""
    writing = _Writing(sudoku)
    return ("".join(map(writing.canvas.text, writing.rules())) or ".Shape~9x9") + "".join(_comments(sudoku))
