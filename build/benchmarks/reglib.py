"""How many positions of HoDoKu's regression library yield their listed deduction, by technique.

    make bench SUITE=reglib FILES=reglib-1.3.txt

A position passes if one finding of the listed technique makes every listed elimination or placement.
A position marked -x passes if the technique finds nothing. One whose technique ninefold lacks fails.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ninefold._explaining.classic.engine import Ladder, Position
from ninefold._explaining.classic.table import BY_NAME
from ninefold._explaining.step import Candidate


class Listed(NamedTuple):
    """One of HoDoKu's techniques."""

    title: str
    names: tuple[str, ...]
    """What ninefold calls it."""
    variant: int | None = None


def same(name: str) -> Listed:
    return Listed(name, (name,))


# A chain is named by what it is made of, and the shortest one for a conclusion may be of a plainer kind.
CHAINS = ("X-Chain", "XY-Chain", "Alternating Inference Chain")
GROUPED_CHAINS = (*CHAINS, "Grouped X-Chain", "Grouped Chain")
FISH = ("X-Wing", "Swordfish", "Jellyfish")
TECHNIQUES = {
    "0000": same("Full House"),
    "0002": same("Hidden Single"),
    "0003": same("Naked Single"),
    "0100": same("Pointing"),
    "0101": same("Claiming"),
    **dict.fromkeys(["0110", "0200"], same("Naked Pair")),
    **dict.fromkeys(["0111", "0201"], same("Naked Triple")),
    "0202": same("Naked Quad"),
    "0210": same("Hidden Pair"),
    "0211": same("Hidden Triple"),
    "0212": same("Hidden Quad"),
    **{f"030{size}": same(fish) for size, fish in enumerate(FISH)},
    **{f"03{kind}{size}": same(f"Finned {fish}") for kind in "12" for size, fish in enumerate(FISH)},
    **{f"033{size}": same(f"Franken {FISH[size]}") for size in (1, 2)},
    **{f"034{size}": same(f"Finned Franken {fish}") for size, fish in enumerate(FISH)},
    "0400": same("Skyscraper"),
    "0401": same("Two-String Kite"),
    "0402": same("Empty Rectangle"),
    **dict.fromkeys(["0500", "0501"], same("Simple Colouring")),
    **dict.fromkeys(["0502", "0503"], same("Multi-Colouring")),
    "0800": same("XY-Wing"),
    "0801": same("XYZ-Wing"),
    "0803": same("W-Wing"),
    **{
        f"060{kind - 1}": Listed(f"Unique Rectangle {kind}", ("Unique Rectangle",), kind)
        for kind in range(1, 7)
    },
    "0606": same("Hidden Rectangle"),
    **dict.fromkeys(["0607", "0608"], same("Avoidable Rectangle")),
    "0610": same("BUG+1"),
    **dict.fromkeys(["0403", "0701"], same("X-Chain")),
    "0702": same("XY-Chain"),
    "0703": same("Remote Pair"),
    "0708": Listed("Alternating Inference Chain", CHAINS),
    "0706": Listed("Continuous loop", CHAINS),
    "0707": Listed("Discontinuous loop", CHAINS),
    "0711": Listed("Grouped Chain", GROUPED_CHAINS),
    "0709": Listed("Grouped continuous loop", GROUPED_CHAINS),
    "0710": Listed("Grouped discontinuous loop", GROUPED_CHAINS),
    "0901": same("ALS-XZ"),
    "0902": same("ALS-XY-Wing"),
    "0903": Listed("ALS Chain", ("ALS-XY-Wing", "ALS Chain")),
    "0904": same("Death Blossom"),
    "1101": same("Sue de Coq"),
}
LACKING = Listed("Techniques that ninefold lacks", ())
TRAP_TITLE = "Must not fire (-x)"


class Case(NamedTuple):
    code: str
    is_trap: bool
    grid: str
    deleted: set[Candidate]
    deduction: set[Candidate]

    def position(self) -> Position:
        cells = re.findall(r"\+?.", self.grid)
        givens = "".join("." if len(cell) > 1 else cell for cell in cells)
        position = Position(givens, givens)  # only contradictions look at the solution
        for cell, text in enumerate(cells):
            if len(text) > 1:
                position.place((cell, int(text[1])))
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
            yield Case(code, variant == "x", grid, candidates(deleted), deduction)


def passes(case: Case, listed: Listed) -> bool:
    rungs = [rung for name in listed.names for rung in BY_NAME[name].rungs if rung.hints]
    findings = case.position().every(Ladder([(rung, rung.finder, rung.size, 0, 0) for rung in rungs]))
    found = [
        {*each.eliminations, *each.placements} for each in findings if listed.variant in (None, each.variant)
    ]
    return not found if case.is_trap else any(case.deduction <= deduction for deduction in found)


def outcomes(path: Path) -> dict[str, list[bool]]:
    by_title: dict[str, list[bool]] = {listed.title: [] for listed in (*TECHNIQUES.values(), LACKING)}
    by_title[TRAP_TITLE] = []
    for case in read_cases(path):
        listed = TECHNIQUES.get(case.code, LACKING)
        by_title[TRAP_TITLE if case.is_trap else listed.title].append(passes(case, listed))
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
