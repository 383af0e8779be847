"""A puzzle's board, worked out plainly from its JSON document. Nothing here comes from the package."""

import json
from functools import cache
from itertools import product


class PlainBoard:
    def __init__(self, puzzle):
        height, width = puzzle.get("shape") or [puzzle["side"]] * 2
        corners = puzzle.get("grids") or [(0, 0)]
        places = sorted(
            {(t + r, left + c) for t, left in corners for r in range(height) for c in range(width)}
        )
        self.side, self.size = max(height, width), len(places)
        self.digits = list(puzzle.get("digits") or range(1, self.side + 1))
        self.spots = [(None, *place) for place in places]
        self.values = [self.digits] * self.size
        for layer in puzzle.get("layers") or ():
            shape, across = layer["shape"], max(column for _, column in places) + 1
            if isinstance(shape, int):
                own = [divmod(number, across) for number in range(shape)]
            else:
                own = list(product(*map(range, shape))) if shape else places
            self.spots += [(layer["name"], *place) for place in own]
            self.values += [list(layer["values"])] * len(own)
        self.at = {spot: cell for cell, spot in enumerate(self.spots)}
        self.grids = [
            [[self.at[None, top + row, left + column] for column in range(width)] for row in range(height)]
            for top, left in corners
        ]
        self.rows = [row for grid in self.grids for row in grid]
        self.columns = [list(column) for grid in self.grids for column in zip(*grid, strict=True)]
        self.regions = [list(region) for region in puzzle["regions"] or ()]
        if puzzle["box"]:
            tall, wide = puzzle["box"]
            for grid, top, left in product(self.grids, range(0, height, tall), range(0, width, wide)):
                box = [cell for row in grid[top : top + tall] for cell in row[left : left + wide]]
                self.regions += [box] * (box not in self.regions)
        self.groups = (self.rows + self.columns) * puzzle.get("houses", True) + self.regions
        self.pairs_from = cache(self.pairs_from)

    def beside(self, cell, down, right):
        layer, row, column = self.spots[cell]
        return self.at.get((layer, row + down, column + right))

    def pairs_at(self, *distances, cells=None):
        """Each ordered pair of cells that are so many rows and columns apart."""
        return [pair for cell in cells or range(self.size) for pair in self.pairs_from(cell, distances)]

    def pairs_from(self, cell, distances):
        steps = {(r * down, c * right) for r, c in distances for down in (1, -1) for right in (1, -1)}
        return [(cell, other) for step in steps if (other := self.beside(cell, *step)) is not None]

    def is_one_piece(self, cells):
        reached, edges = set(sorted(cells)[:1]), self.pairs_at((0, 1), (1, 0), cells=cells)
        while more := {other for cell, other in edges if cell in reached and other in cells} - reached:
            reached |= more
        return bool(cells) and reached == set(cells)


@cache
def _board(text):
    return PlainBoard(json.loads(text))


def board_of(puzzle):
    keys = ("side", "shape", "digits", "grids", "layers", "regions", "box", "houses")
    return _board(json.dumps({key: puzzle[key] for key in keys if key in puzzle}))
