"""Make puzzles/variants.jsonl: one small example of each common family, and a draft that is long to count.

Each is built round a random solution. Clues of its family are added, and then givens, until the solution is
unique; then every given that can go is taken out.
"""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import islice, pairwise
from random import Random

from ninefold import Sudoku, clues, minimize, solve
from ninefold._board.board import Board
from ninefold._board.digits import SYMBOLS
from ninefold._model.document import to_document
from ninefold._solving.effort import Effort
from ninefold._solving.running import NO_LIMIT, run_alone, start
from steps import ROOT

Grid = Sequence[int]
Family = Callable[[Random, Board, Grid], Iterator[clues.Clue]]
HARD_NODES = range(100_000, 300_000)


def paths(random: Random, layout: Board, fits: Callable[[list[int]], bool], most: int) -> Iterator[list[int]]:
    """Disjoint ones, each grown for as long as it `fits`."""
    free = set(range(layout.size))
    for first in random.sample(range(layout.size), layout.size):
        path = [first]
        while first in free and len(path) < most:
            onward = [cell for cell in layout.neighbours(path[-1]) if cell in free - {*path}]
            if not (onward := [cell for cell in onward if fits([*path, cell])]):
                break
            path.append(random.choice(onward))
        if len(path) > 2:
            free -= {*path}
            yield path


def killer(
    random: Random, layout: Board, grid: Grid, sizes: Sequence[int] = (2, 3, 4)
) -> Iterator[clues.Clue]:
    free = set(range(layout.size))
    while free:
        cage = [min(free)]
        for _ in range(random.choice(sizes) - 1):
            near = {other for cell in cage for other in layout.neighbours(cell)} & free
            if fitting := sorted(cell for cell in near if grid[cell] not in {grid[own] for own in cage}):
                cage.append(random.choice(fitting))
        free -= {*cage}
        yield clues.Cage(sorted(cage), sum(grid[cell] for cell in cage))


def thermos(random: Random, layout: Board, grid: Grid) -> Iterator[clues.Clue]:
    return map(clues.Thermo, paths(random, layout, lambda path: 0 < grid[path[-1]] - grid[path[-2]] < 4, 6))


def arrows(random: Random, layout: Board, grid: Grid) -> Iterator[clues.Clue]:
    def owed(path: list[int]) -> int:
        return 2 * grid[path[0]] - sum(grid[cell] for cell in path)

    found = paths(random, layout, lambda path: owed(path) == 0 or (owed(path) > 0 and len(path) < 3), 4)
    return (clues.Arrow(path[:1], path[1:]) for path in found if not owed(path))


def lines(random: Random, layout: Board, grid: Grid) -> Iterator[clues.Clue]:
    def is_whisper(path: list[int]) -> bool:
        return all(abs(grid[one] - grid[other]) >= 5 for one, other in pairwise(path))

    def is_run(path: list[int]) -> bool:
        digits = sorted(grid[cell] for cell in path)
        return digits == list(range(digits[0], digits[0] + len(path)))

    for path in paths(random, layout, lambda path: is_whisper(path) or is_run(path), 6):
        yield clues.Whisper(path, 5) if is_whisper(path) else clues.Renban(path)


def kropki(_random: Random, layout: Board, grid: Grid) -> Iterator[clues.Clue]:
    for pair in layout.moves((0, 1), (1, 0)):
        low, high = sorted(grid[cell] for cell in pair)
        if high in (low + 1, 2 * low):
            yield clues.Ratio(pair) if high == 2 * low else clues.Difference(pair)


def sandwiches(_random: Random, layout: Board, grid: Grid) -> Iterator[clues.Clue]:
    for line in (*layout.rows, *layout.columns):
        digits = [grid[cell] for cell in line]
        first, last = sorted(map(digits.index, (1, layout.side)))
        yield clues.Sandwich(line, sum(digits[first + 1 : last]))


def no_clues(_random: Random, _layout: Board, _grid: Grid) -> Iterator[clues.Clue]:
    yield from ()


def is_joined(cells: set[int], layout: Board) -> bool:
    reached = {min(cells)}
    for _ in cells:
        reached |= {other for cell in reached for other in layout.neighbours(cell)} & cells
    return reached == cells


def jigsaw(random: Random) -> Sudoku:
    """Boxes whose cells are traded across borders, each for one with the same digit in some solution."""
    layout, grid = Sudoku()._board, solution_of(random, Sudoku())
    regions = [set(region) for region in layout.regions]

    for _ in range(3000):
        one, other = random.sample(regions, 2)
        digit = random.randint(1, 9)
        traded = {cell for cell in one | other if grid[cell] == digit}
        if is_joined(one ^ traded, layout) and is_joined(other ^ traded, layout):
            one ^= traded
            other ^= traded
    return Sudoku(regions=list(map(sorted, regions)))


def solution_of(random: Random, empty: Sudoku) -> Grid:
    """It depends on the order of the search, so a change to the kernel leads to other examples."""
    while True:
        givens = [0] * empty.side**2
        for digit, cell in enumerate(random.sample(range(empty.side**2), empty.side), 1):
            givens[cell] = digit
        if found := solve(Sudoku(givens, empty.constraints, box=empty.box, regions=empty.regions)).solution:
            return [SYMBOLS.index(symbol) for symbol in found]


def example(random: Random, empty: Sudoku, family: Family) -> Sudoku:
    grid = solution_of(random, empty)
    constraints = [*empty.constraints, *islice(family(random, empty._board, grid), 60)]
    return minimize(Sudoku(grid, constraints, box=empty.box, regions=empty.regions))


def long_count(random: Random) -> tuple[Sudoku, int]:
    """A killer with cages too large to be proper, less as many givens as keep its count within bounds."""
    grid = list(solution_of(random, Sudoku()))
    cages = list(killer(random, Sudoku()._board, grid, (5, 6, 7)))
    for cell in random.sample(range(81), 81):
        puzzle = Sudoku([*grid[:cell], 0, *grid[cell + 1 :]], cages)
        search = start(puzzle._with(constraints=cages), Effort(), NO_LIMIT)
        if run_alone(search, Effort(), HARD_NODES[-1]):
            grid[cell] = 0
            if search.nodes in HARD_NODES:
                return puzzle, search.count
    return long_count(random)


def main() -> None:
    random, classic = Random(1), Sudoku()
    diagonals = [clues.Diagonal(range(0, 81, 10)), clues.Diagonal(range(8, 73, 8))]
    recipes: dict[str, tuple[Sudoku, Family]] = {
        "Killer": (classic, killer),
        "Thermo": (classic, thermos),
        "Arrow": (classic, arrows),
        "Whispers and renban": (classic, lines),
        "Kropki": (classic, kropki),
        "Sandwich": (classic, sandwiches),
        "Jigsaw": (jigsaw(random), no_clues),
        "Diagonal": (Sudoku(None, diagonals), no_clues),
        "Anti-knight": (Sudoku(None, [clues.AntiKnight()]), no_clues),
        "6 × 6": (Sudoku(side=6), no_clues),
        "12 × 12": (Sudoku(side=12), no_clues),
    }
    made = {title: example(random, *recipe) for title, recipe in recipes.items()}
    made["A killer draft"], solutions = long_count(random)
    documents = [{"title": title, **to_document(each), "givens": each.givens} for title, each in made.items()]
    documents[-1]["exact_count"] = solutions
    text = "".join(f"{json.dumps(document, separators=(',', ':'))}\n" for document in documents)
    (ROOT / "puzzles" / "variants.jsonl").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
