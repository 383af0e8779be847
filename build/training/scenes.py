"""What a made-up page shows, whatever its style. A place is column + row * 1j."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ninefold._vision.model import SIDES, WAYS, ZERO


class Writing(NamedTuple):
    kind: str
    """One of given, entry, hand, turned, pencilled and crossed out."""
    digit: int


@dataclass
class Scene:
    side: int
    regions: dict[complex, int]
    writing: dict[complex, Writing] = field(default_factory=dict)
    cages: list[tuple[list[complex], str]] = field(default_factory=list)
    lines: list[tuple[str, list[complex]]] = field(default_factory=list)
    """Each is a thermo, an arrow, a between line, a diagonal or a plain line."""
    dots: list[tuple[str, complex, complex]] = field(default_factory=list)
    """Each is a white dot, a black dot or a sign."""
    shapes: list[tuple[str, complex]] = field(default_factory=list)
    """Each is a disc, a ring, a square, a diamond, chevrons or a quadruple."""
    outside: dict[complex, str] = field(default_factory=dict)
    shaded: set[complex] = field(default_factory=set)


def places(side: int) -> list[complex]:
    return [complex(column, row) for row in range(side) for column in range(side)]


def rim(side: int) -> list[complex]:
    """The places just outside the grid."""
    return [
        place for at in range(side) for end in (-1, side) for place in (complex(at, end), complex(end, at))
    ]


def boxes(side: int, height: int, width: int) -> dict[complex, int]:
    return {at: int(at.imag // height * side + at.real // width) for at in places(side)}


def cut(digits: dict[complex, int], random: Random, sizes: tuple[int, ...]) -> Iterator[list[complex]]:
    """Connected pieces, each in reading order, within which the digits differ."""
    free = dict(digits)
    for start in random.sample(list(digits), len(digits)):
        if start in free:
            piece = {start: free.pop(start)}
            for _ in range(random.choice(sizes) - 1):
                near = [at + way for at in piece for way in SIDES if at + way in free]
                if near := [at for at in near if free[at] not in piece.values()]:
                    taken = random.choice(near)
                    piece[taken] = free.pop(taken)
            yield sorted(piece, key=lambda at: (at.imag, at.real))


def walk(free: set[complex], random: Random, length: int) -> list[complex]:
    """A path over free places, which it takes."""
    path = [random.choice(sorted(free, key=lambda at: (at.imag, at.real)))]
    free.remove(path[0])
    while len(path) < length and (near := [path[-1] + way for way in WAYS if path[-1] + way in free]):
        path.append(random.choice(near))
        free.remove(path[-1])
    return path


def _write(scene: Scene, random: Random, on_screen: bool) -> None:
    shares = {
        "": random.choice((1, 3, 12 if scene.cages or scene.lines else 2)),
        "given": 3,
        "turned": 0.5,
        "entry": random.choice((0, 2)) * on_screen,
        "hand": random.choice((0, 0, 0, 2) if on_screen else (0, 4, 8)),
        "pencilled": random.choice((0, 2.5 if on_screen else 0.8)),
    }
    shares["crossed out"] = shares["hand"] / 20
    most = ZERO if random.random() < 0.25 else 9
    for at, kind in zip(
        scene.regions, random.choices([*shares], [*shares.values()], k=scene.side**2), strict=True
    ):
        if kind:
            scene.writing[at] = Writing(kind, random.randint(1, most if kind in ("given", "entry") else 9))


def random_scene(side: int, random: Random, on_screen: bool) -> Scene:
    """Crowded with marks, and no puzzle."""

    def chance(probability: float) -> bool:
        return random.random() < probability

    cells = places(side)
    unlike = {at: number for number, at in enumerate(cells)}
    jigsaw = {at: number for number, piece in enumerate(cut(unlike, random, (9, 14))) for at in piece}
    scene = Scene(
        side, jigsaw if chance(0.45) else boxes(side, random.choice((2, 3, 3)), random.choice((3, 4)))
    )
    if chance(0.42):
        share = random.choice((1, 1, 1, 0.5))
        for piece in cut(unlike, random, random.choice(((2, 2, 3), (1, 2, 2, 3, 4, 6)))):
            total = str(random.choice((random.randint(1, 49), random.randint(3, 29)))) if chance(0.95) else ""
            scene.cages += [(piece, total)] * chance(share)
    crowded = 0.3 if scene.cages else 1
    if chance(0.5 * crowded):
        kinds, free = random.sample(("thermo", "thermo", "arrow", "arrow", "between", "plain"), 2), set(cells)
        paths = [walk(free, random, random.randint(2, 5)) for _ in range(random.randint(3, side))]
        scene.lines += [(random.choice(kinds), path) for path in paths if len(path) > 1]
    elif chance(0.12):
        scene.lines += [("diagonal", cells[:: side + 1]), ("diagonal", cells[side - 1 : -1 : side - 1])]
    if chance(0.35 * crowded):
        kinds = random.choice((["white dot", "black dot"], ["sign"], ["white dot", "black dot", "sign"]))
        pairs = [(at, at + way) for at in cells for way in SIDES[:2] if at + way in unlike]
        scene.dots += [(random.choice(kinds), *pair) for pair in pairs if chance(0.25)]
    if chance(0.25 * crowded):
        kinds = random.sample(("disc", "ring", "square", "diamond", "chevrons", "quadruple"), 2)
        bare = [at for at in cells if not any(at in path for _, path in scene.lines)]
        scene.shapes += [(random.choice(kinds), at) for at in bare if chance(0.2)]
    if chance(0.25):
        scene.outside = {
            at: str(random.randint(0, random.choice((9, 45)))) for at in rim(side) if chance(0.6)
        }
    if chance(0.35):
        scene.shaded = {at for at in cells if chance(0.3)}
    _write(scene, random, on_screen)
    return scene


def features(scene: Scene, has_walls: bool, has_outlines: bool) -> Iterator[tuple[complex, str, complex]]:
    """What the marks network should see: a place, and one of its FEATURES."""
    for at, region in scene.regions.items():
        yield from ((at, "wall", way) for way in SIDES if has_walls and scene.regions.get(at + way) != region)
    for cells, _ in scene.cages if has_outlines else ():
        yield from ((at, "caged", 0) for at in cells)
        yield from ((at, "cage", way) for at in cells for way in SIDES if at + way not in cells)
    for kind, path in scene.lines:
        name = "thick line" if kind in ("thermo", "plain") else "thin line"
        for start, end in pairwise(path):
            yield from ((start, name, end - start), (end, name, start - end))
        if kind == "diagonal":
            yield from ((path[0], name, path[0] - path[1]), (path[-1], name, path[1] - path[0]))
        ends = {"thermo": ["disc"], "arrow": ["ring", "arrowhead"], "between": ["ring", "ring"]}.get(kind, [])
        yield from ((at, end, 0) for at, end in zip((path[0], path[-1]), ends, strict=False))
    for kind, one, other in scene.dots:
        yield from ((one, kind, other - one), (other, kind, one - other))
    for kind, at in scene.shapes:
        round_it = (0, 1, 1j, 1 + 1j) if kind == "quadruple" else (0,)
        yield from ((at + step, kind if kind in ("disc", "ring") else "shape", 0) for step in round_it)
    yield from ((at, "outside clue", 0) for at in scene.outside)
