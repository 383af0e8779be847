"""A choice of techniques from the table, and the ladders that search for them."""

from __future__ import annotations

from functools import cached_property, lru_cache

from ninefold._explaining.classic.engine import Ladder
from ninefold._explaining.classic.table import TECHNIQUES
from ninefold._explaining.classic.technique import Technique
from ninefold._explaining.names import Names, key, keys

FAMILIES = tuple(dict.fromkeys(family for technique in TECHNIQUES for family in technique.families))


def named(names: Names) -> frozenset[Technique]:
    """The techniques that have one of these names, or are in a family that has."""
    wanted = keys(names)
    return frozenset(
        each for each in TECHNIQUES if not wanted.isdisjoint(map(key, (each.name, *each.families)))
    )


class Repertoire:
    def __init__(self, techniques: frozenset[Technique]) -> None:
        self.techniques = [technique for technique in TECHNIQUES if technique in techniques]

    @cached_property
    def for_hints(self) -> Ladder:
        rungs = [rung for technique in self.techniques for rung in technique.rungs if rung.hints]
        contests = [rung.technique.contest or rung for rung in rungs]
        return Ladder(
            [
                (rung, rung.finder, rung.size, 0, contests.index(contest))
                for rung, contest in zip(rungs, contests, strict=True)
            ]
        )

    @cached_property
    def for_ratings(self) -> Ladder:
        rungs = [rung for technique in self.techniques for rung in technique.rungs if rung.rates]
        rungs.sort(key=lambda rung: (rung.turn, rung.tenths))
        return Ladder([(rung, rung.finder, rung.size, rung.tenths, rung.turn) for rung in rungs])


_repertoire = lru_cache(maxsize=128)(Repertoire)
EVERYTHING = _repertoire(frozenset(TECHNIQUES))


def repertoire(without: Names = (), only: Names = ()) -> Repertoire:
    return _repertoire((named(only) if keys(only) else frozenset(TECHNIQUES)) - named(without))
