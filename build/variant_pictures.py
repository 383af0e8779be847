"""Pictures of real variant puzzles in made-up styles, for testing and measuring the picture reader."""

import io
from collections.abc import Callable, Iterator
from itertools import pairwise
from random import Random

from PIL import Image, ImageFilter

from ninefold import Sudoku, clues, count, solve
from ninefold._board.digits import SYMBOLS
from ninefold._vision.model import SIDES, WAYS
from training import camera, fonts, scenes
from training.pages import Page
from training.scenes import Scene, Writing
from training.styles import Style


class Draft:
    """A solved grid, and the clues that are set on it, both for a scene and for the solver."""

    def __init__(self, side: int, random: Random, diagonals: bool = False) -> None:
        self.random, self.places = random, scenes.places(side)
        self.scene = Scene(side, scenes.boxes(side, *Sudoku(side=side).box or (1, side)))
        self.clues: list[clues.Clue] = []
        for path in (self.places[:: side + 1], self.places[side - 1 : -1 : side - 1]) if diagonals else ():
            self.add_line("diagonal", path, clues.Diagonal(self.cells(path)))
        first_row = random.sample(range(1, side + 1), side)
        solution = solve(Sudoku(first_row + [0] * (side**2 - side), self.clues)).solution or ""
        self.digits = dict(zip(self.places, map(SYMBOLS.index, solution), strict=True))
        self.free = set(self.places)

    def cells(self, places: list[complex]) -> list[int]:
        return [int(at.real + self.scene.side * at.imag) for at in places]

    def add_line(self, kind: str, path: list[complex], clue: clues.Clue) -> None:
        self.scene.lines.append((kind, path))
        self.clues.append(clue)

    def paths(self, fits: Callable[[list[int]], bool], most: int = 6) -> Iterator[list[complex]]:
        """Of three to five cells whose digits fit, and apart from each other."""
        for _ in range(5000):
            path = [self.random.choice(self.places)]
            for _ in range(self.random.randint(2, 4)):
                path.append(path[-1] + self.random.choice(WAYS + SIDES))
            if most and len(self.free & {*path}) == len(path) and fits([self.digits[at] for at in path]):
                self.free, most = self.free - {*path}, most - 1
                yield path

    def pairs(self) -> Iterator[tuple[list[complex], int, int]]:
        """Neighbours, with their lower and their higher digit."""
        for pair in ([at, at + way] for at in self.places for way in SIDES[:2] if at + way in self.digits):
            yield pair, min(self.digits[at] for at in pair), max(self.digits[at] for at in pair)

    def finished(self) -> Sudoku:
        """With givens added until it has one solution."""
        side, regions = self.scene.side, self.scene.regions
        shapes = [self.cells([at for at in regions if regions[at] == each]) for each in {*regions.values()}]
        waiting = self.random.sample(self.places, side**2)
        least = 0 if len(self.scene.cages) > 2 * side else side**2 // (5 if side <= 9 else 2)
        while True:
            givens = [self.digits[at] * (at in self.scene.writing) for at in self.places]
            sudoku = Sudoku(givens, self.clues, regions=shapes)
            if len(self.scene.writing) >= least and count(sudoku, 2) == 1:
                return sudoku
            for _ in range(side // 4):
                place = waiting.pop()
                self.scene.writing[place] = Writing("given", self.digits[place])


def _cages(draft: Draft, share: float = 1) -> None:
    for cage in scenes.cut(draft.digits, draft.random, (2, 2, 3, 3, 4)):
        if draft.random.random() < share and (share == 1 or len(cage) > 1):
            total = sum(draft.digits[at] for at in cage)
            draft.scene.cages.append((cage, str(total)))
            draft.clues.append(clues.Cage(draft.cells(cage), total))


def _jigsaw(draft: Draft) -> None:
    """Two regions swap cells that hold the same digit, if both stay in one piece."""
    regions = draft.scene.regions

    def is_whole(region: int) -> bool:
        left = {at for at in regions if regions[at] == region}
        reached = [left.pop()]
        for at in reached:
            reached += (near := left & {at + way for way in SIDES})
            left -= near
        return not left

    for _ in range(1500):
        a = draft.random.choice(draft.places)
        b = draft.random.choice([at for at in draft.places if draft.digits[at] == draft.digits[a]])
        regions[a], regions[b] = regions[b], regions[a]
        if not (is_whole(regions[a]) and is_whole(regions[b])):
            regions[a], regions[b] = regions[b], regions[a]


def _thermos(draft: Draft) -> None:
    for path in draft.paths(lambda digits: all(a < b for a, b in pairwise(digits))):
        draft.add_line("thermo", path, clues.Thermo(draft.cells(path)))


def _arrows(draft: Draft) -> None:
    for path in draft.paths(lambda digits: digits[0] == sum(digits[1:])):
        draft.add_line("arrow", path, clues.Arrow(draft.cells(path[:1]), draft.cells(path[1:])))


def _dots(draft: Draft) -> None:
    for pair, low, high in draft.pairs():
        if high in (low + 1, 2 * low) and draft.random.random() < 0.5:
            draft.scene.dots.append(("black dot" if high == 2 * low else "white dot", pair[0], pair[1]))
            draft.clues.append((clues.Ratio if high == 2 * low else clues.Difference)(draft.cells(pair)))


def _whispers(draft: Draft) -> None:
    for path in draft.paths(lambda digits: all(abs(a - b) >= 5 for a, b in pairwise(digits))):
        draft.add_line("plain", path, clues.Whisper(draft.cells(path), 5))


def _betweens(draft: Draft) -> None:
    for path in draft.paths(lambda digits: all(digits[0] < digit < digits[-1] for digit in digits[1:-1])):
        draft.add_line("between", path, clues.Between(draft.cells(path)))


def _signs(draft: Draft) -> None:
    for pair, low, high in draft.pairs():
        if low + high in (5, 10):
            draft.scene.dots.append(("sign", pair[0], pair[1]))
            draft.clues.append(clues.XV(draft.cells(pair), low + high))


def _parities(draft: Draft) -> None:
    for at in draft.random.sample(draft.places, 14):
        draft.scene.shapes.append(("disc" if draft.digits[at] % 2 else "square", at))
        draft.clues.append((clues.Odd if draft.digits[at] % 2 else clues.Even)(draft.cells([at])))


def _sandwiches(draft: Draft) -> None:
    for start in (at for line in range(9) for at in (complex(-1, line), complex(line, -1))):
        path = [start + step * (1 if start.real < 0 else 1j) for step in range(1, 10)]
        digits = [draft.digits[at] for at in path]
        first, last = sorted(map(digits.index, (1, 9)))
        draft.scene.outside[start] = str(total := sum(digits[first + 1 : last]))
        draft.clues.append(clues.Sandwich(draft.cells(path), total))


READ: dict[str, Callable[[Draft], None] | None] = {
    "killer": _cages,
    "few cages": lambda draft: _cages(draft, 0.3),
    "jigsaw": _jigsaw,
    "thermo": _thermos,
    "arrow": _arrows,
    "dots": _dots,
    **dict.fromkeys(("diagonal", "4x4", "6x6", "12x12", "16x16")),
}
REFUSED = {
    "whisper": _whispers,
    "between": _betweens,
    "XV": _signs,
    "odd and even": _parities,
    "sandwich": _sandwiches,
}


def variant_picture(
    kind: str, faces: list[list[fonts.Face]], random: Random, photo: bool
) -> tuple[bytes, Sudoku]:
    """A file and its puzzle. A `photo` is tilted, blurred and saved as JPEG."""
    draft = Draft(int(kind.split("x")[0]) if kind[0].isdigit() else 9, random, kind == "diagonal")
    if add_clues := (READ | REFUSED)[kind]:
        add_clues(draft)
    sudoku, style = draft.finished(), Style(random, faces, on_screen=not photo)
    style.has_walls, style.has_outlines = True, style.has_outlines or kind != "killer"
    image: Image.Image = camera.scaled(Page(draft.scene, style, random).image, random.uniform(52, 90))
    if photo:
        image = camera.tilted(image, random).filter(ImageFilter.GaussianBlur(random.uniform(0.5, 1.1)))
    image.save(file := io.BytesIO(), "JPEG" if photo else "PNG", quality=70, compress_level=1)
    return file.getvalue(), sudoku


def rules_of(sudoku: Sudoku) -> tuple[object, ...]:
    """Equal for two puzzles that differ only in the order of their clues."""
    dots = clues.Difference | clues.Ratio
    ordered = (
        type(clue)(sorted(clue.cells), clue.value) if isinstance(clue, dots) else clue
        for clue in sudoku.constraints
    )
    return sudoku.givens, sudoku.box, sudoku.regions, frozenset(ordered)
