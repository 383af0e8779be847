"""A choice of techniques from the table, and the ladders that search for them."""

from functools import cached_property, lru_cache

from ninefold._explaining.classic.engine import Ladder
from ninefold._explaining.classic.table import TECHNIQUES
from ninefold._explaining.classic.technique import Technique
from ninefold._explaining.names import Names, is_among, keys


def _with_keys(wanted: frozenset[str]) -> frozenset[Technique]:
    return frozenset(each for each in TECHNIQUES if is_among(wanted, each.name, each.families))


def named(names: Names) -> frozenset[Technique]:
    """The techniques that have one of these names, or are in a family that has."""
    return _with_keys(keys(names))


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


@lru_cache(128)
def repertoire(unwanted: frozenset[str], only: frozenset[str] = frozenset()) -> Repertoire:
    """By the `keys` of their names."""
    return Repertoire((_with_keys(only) if only else frozenset(TECHNIQUES)) - _with_keys(unwanted))


EVERYTHING = repertoire(frozenset())
