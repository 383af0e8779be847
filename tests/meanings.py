"""What a puzzle's rules mean, in a form that is equal however the clues were spelled or split up."""

from collections import Counter
from functools import cache
from itertools import combinations, groupby, pairwise, product

from ninefold._board.digits import SYMBOLS


@cache
def _table(side, rule, value=None):
    third = (side + 1) // 3
    rules = {
        "differ": lambda a, b: a != b,
        "equal": lambda a, b: a == b,
        "below": lambda a, b: a < b,
        "not above": lambda a, b: a <= b,
        "apart": lambda a, b: abs(a - b) >= value,
        "near": lambda a, b: 0 < abs(a - b) < value,
        "difference": lambda a, b: abs(a - b) == value,
        "ratio": lambda a, b: a == b * value or b == a * value,
        "sum": lambda a, b: a + b == value,
        "thirds": lambda a, b: (a > third, a > side - third) != (b > third, b > side - third),
        "any": lambda a, b: True,
    }
    return frozenset(pair for pair in product(range(1, side + 1), repeat=2) if rules[rule](*pair))


class _Meaning:
    def __init__(self, sudoku):
        self.side, self.grid = sudoku.side, sudoku._board
        self.digits = {cell: set(self.grid.digits) for cell in range(self.grid.size)}
        self.tables, self.others = {}, set()

    def keep(self, cells, digits):
        for cell in cells:
            self.digits[cell] &= set(digits)

    def allow(self, pairs, table):
        for first, second in pairs:
            if first == second:
                self.keep([first], (a for a, b in table if a == b))
            else:
                key = min(first, second), max(first, second)
                turned = table if first < second else frozenset((b, a) for a, b in table)
                self.tables[key] = self.tables[key] & turned if key in self.tables else turned

    def relate(self, pairs, *rule):
        self.allow(pairs, _table(self.side, *rule))

    def differ(self, cells):
        self.relate(combinations(cells, 2), "differ")

    def add_up(self, cells, total):
        if len(cells) == 2:
            self.relate([cells], "sum", total)
        else:
            self.others.add(("sum", total, tuple(sorted(cells))))

    def take(self, clue):
        side, grid = self.side, self.grid
        cells, value = getattr(clue, "cells", ()), getattr(clue, "value", None)
        borders = [(a, b) for a in cells for b in grid.neighbours(a) if b not in cells]
        match clue.type:
            case "all_of":
                for inner in clue.clues:
                    self.take(inner)
            case "given":
                self.keep([clue.cell], [value])
            case "candidates":
                self.keep(cells, clue.values)
            case "odd" | "even":
                self.keep(cells, range(1 + (clue.type == "even"), side + 1, 2))
            case "cage" | "extra_region" | "diagonal":
                self.differ(cells)
                if value is not None:
                    self.add_up(cells, value)
            case "sum" | "little_killer" | "xv":
                self.add_up(cells, value)
            case "anti_knight":
                self.relate(grid.moves((1, 2), (2, 1), (1, -2), (2, -1)), "differ")
            case "anti_king":
                self.relate(grid.moves((1, 1), (1, -1)), "differ")
            case "disjoint":
                for group in zip(*grid.regions, strict=True):
                    self.differ(group)
            case "windoku":
                size = round(side**0.5)
                for top, left in product(range(1, side - size, size + 1), repeat=2):
                    self.differ([(top + r) * side + left + c for r in range(size) for c in range(size)])
            case "thermo" | "slow_thermo":
                self.relate(pairwise(cells), "below" if clue.type == "thermo" else "not above")
            case "greater":
                self.relate([cells[::-1]], "below")
            case "minimum" | "maximum":
                self.relate([pair[:: 1 if clue.type == "minimum" else -1] for pair in borders], "below")
            case "whisper":
                self.relate(pairwise(cells), "apart", value)
            case "nabner":
                self.relate(combinations(cells, 2), "apart", 2)
            case "renban":
                self.relate(combinations(cells, 2), "near", len(cells))
            case "entropic":
                self.relate([*pairwise(cells), *zip(cells, cells[2:], strict=False)], "thirds")
            case "palindrome":
                self.relate(zip(cells, cells[::-1], strict=True), "equal")
            case "clone":
                self.relate(zip(cells, clue.other, strict=True), "equal")
            case "difference" | "ratio":
                self.relate([cells], clue.type, value)
            case "pair":
                self.allow([cells], frozenset(clue.allowed))
            case "negative":
                edges = set(grid.moves((0, 1), (1, 0))) - {tuple(sorted(pair)) for pair in clue.except_}
                for rule in ("difference", "ratio", "sum"):
                    for banned in getattr(clue, f"{rule}s"):
                        self.allow(edges, _table(side, "any") - _table(side, rule, banned))
            case "arrow":
                self.others.add(("arrow", clue.circle, tuple(sorted(cells))))
            case "quadruple":
                self.others.add(("quadruple", frozenset(cells), frozenset(Counter(clue.values).items())))
            case "row_index" | "column_index":
                self.others.update((clue.type, cell) for cell in cells)
            case "region_sum":
                runs = sorted(tuple(sorted(run)) for _, run in groupby(cells, grid.region_of.get))
                self.others.add(("equal sums", *runs))
            case "x_sum" | "skyscraper" | "numbered_room":
                self.others.add((clue.type, value, cells))
            case _:
                self.others.add((clue.type, value, min(cells, cells[::-1])))


def meaning(sudoku):
    """Each cell's digits, a table for each two cells that are bound, and the rules for more than two."""
    found = _Meaning(sudoku)
    for cell, mark in enumerate(sudoku.givens):
        found.keep([cell] if mark != "." else [], [SYMBOLS.find(mark)])
    for house in (*found.grid.rows, *found.grid.columns, *found.grid.regions):
        found.differ(house)
    for clue in sudoku.constraints:
        found.take(clue)
    tables = {pair: table for pair, table in found.tables.items() if len(table) < sudoku.side**2}
    return found.digits, tables, found.others
