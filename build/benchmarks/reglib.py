"""How many positions of HoDoKu's regression library yield their listed deduction, by technique.

    make bench SUITE=reglib FILES=reglib-1.3.txt

A position passes if one finding of the listed technique makes every listed elimination or placement.
A position marked -x passes if the technique finds nothing.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ninefold._techniques.engine import Position
from ninefold._techniques.step import Candidate


class Technique(NamedTuple):
    title: str
    rungs: tuple[str, ...]
    name: str | None = None
    """What the finding must be called, where its rungs find several techniques."""
    variant: int | None = None


def rung(name: str) -> Technique:
    return Technique(name.title().replace("Xy", "XY").replace("XYz", "XYZ"), (name,))


TWO_LINKS = ("two links", "two grouped links")
TECHNIQUES = {
    "0000": rung("full house"),
    "0002": Technique("Hidden Single", ("hidden single in a box", "hidden single in a line")),
    "0003": rung("naked single"),
    "0100": rung("pointing"),
    "0101": rung("claiming"),
    **dict.fromkeys(["0110", "0200"], rung("naked pair")),
    **dict.fromkeys(["0111", "0201"], rung("naked triple")),
    "0202": rung("naked quad"),
    "0210": rung("hidden pair"),
    "0211": rung("hidden triple"),
    "0212": rung("hidden quad"),
    "0300": rung("x-wing"),
    "0301": rung("swordfish"),
    "0302": rung("jellyfish"),
    **dict.fromkeys(["0310", "0320"], rung("finned x-wing")),
    **dict.fromkeys(["0311", "0321"], rung("finned swordfish")),
    **dict.fromkeys(["0312", "0322"], rung("finned jellyfish")),
    "0400": Technique("Skyscraper", TWO_LINKS, "Skyscraper"),
    "0401": Technique("Two-String Kite", TWO_LINKS, "Two-String Kite"),
    "0402": Technique("Empty Rectangle", TWO_LINKS, "Empty Rectangle"),
    "0800": rung("xy-wing"),
    "0801": rung("xyz-wing"),
    "0803": rung("w-wing"),
    **{
        f"060{kind - 1}": Technique(f"Unique Rectangle {kind}", ("unique rectangle",), variant=kind)
        for kind in (1, 2, 3, 4)
    },
    "0610": Technique("BUG+1", ("bug",), "BUG+1"),
    **dict.fromkeys(["0403", "0701"], Technique("X-Chain", ("chain",), "X-Chain")),
    "0702": Technique("XY-Chain", ("chain",), "XY-Chain"),
    "0708": Technique("Alternating Inference Chain", ("chain",)),
    "0706": Technique("The same, as a continuous loop", ("chain",)),
    "0707": Technique("The same, as a discontinuous loop", ("chain",)),
    "0901": Technique("ALS-XZ", ("als-xz",)),
}
# Hidden rectangles are not implemented, but their -x position is a trap for the other rectangles too.
TRAPS = {**TECHNIQUES, "0606": Technique("Unique Rectangle", ("unique rectangle", "unique loop"))}
TRAP_TITLE = "Must not fire (-x)"


class Case(NamedTuple):
    code: str
    is_trap: bool
    line: str
    deleted: set[Candidate]
    deduction: set[Candidate]

    def position(self) -> Position:
        position = Position(self.line, self.line)  # only contradictions look at the solution
        for candidate in self.deleted:
            position.eliminate(candidate)
        return position


def candidates(field: str) -> set[Candidate]:
    return {(9 * int(row) + int(column) - 10, int(digit)) for digit, row, column in map(list, field.split())}


def read_cases(path: Path) -> Iterator[Case]:
    for text in path.read_text(encoding="latin-1").splitlines():
        if text.startswith(":"):
            _, code, _, grid, deleted, eliminations, placements, *_ = [*text.split(":"), ""]
            code, _, variant = code.partition("-")
            deduction = candidates(f"{eliminations} {placements}")
            yield Case(code, variant == "x", grid.replace("+", ""), candidates(deleted), deduction)


def passes(case: Case, technique: Technique) -> bool:
    position = case.position()
    found = [
        {*finding.eliminations, *finding.placements}
        for name in technique.rungs
        for finding in position.every(name)
        if technique.name in (None, finding.technique) and technique.variant in (None, finding.variant)
    ]
    return not found if case.is_trap else any(case.deduction <= deduction for deduction in found)


def outcomes(path: Path) -> dict[str, list[bool]]:
    by_title: dict[str, list[bool]] = {technique.title: [] for technique in TECHNIQUES.values()}
    by_title[TRAP_TITLE] = []
    for case in read_cases(path):
        if case.is_trap:
            by_title[TRAP_TITLE].append(passes(case, TRAPS[case.code]))
        elif technique := TECHNIQUES.get(case.code):
            by_title[technique.title].append(passes(case, technique))
    return {title: results for title, results in by_title.items() if results}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    by_title = outcomes(parser.parse_args().library)
    by_title["All"] = [passed for results in by_title.values() for passed in results]
    for title, results in by_title.items():
        print(f"{title:36}{sum(results):4} of {len(results):<4}{sum(results) / len(results):7.1%}")


if __name__ == "__main__":
    main()
