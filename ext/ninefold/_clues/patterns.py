"""Regular expressions over digits, turned into automata by taking derivatives."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ninefold._board.digits import SYMBOLS, digits_in, span
from ninefold._board.errors import PuzzleError
from ninefold._program.tables import Graph, TooLargeError, graph

_TOKEN = re.compile(r"\[(\^?)([^\]]+)\]|\{([0-9]{1,4})(,?)([0-9]{0,4})\}|.", re.DOTALL)
_REPEATS = {"*": (0, None), "+": (1, None), "?": (0, 1)}
_DEEPEST = 20
_MOST_STEPS = 300_000


class _Repeat(NamedTuple):
    """Any of the branches, so many times."""

    branches: tuple["_Term", ...]
    least: int
    most: int | None


_Term: TypeAlias = tuple[int | _Repeat, ...]
"""Masks and repeats, one after another."""


def _value(symbol: str) -> int:
    if symbol.upper() not in SYMBOLS:
        raise PuzzleError(
            f"its pattern has {symbol!r}, which is neither a digit nor one of . | ( ) [ ] * + ? {{ }}"
        )
    return SYMBOLS.index(symbol.upper())


def _repeated(part: int | _Repeat, least: int, most: int | None) -> _Repeat:
    if most is not None and most < least:
        raise PuzzleError(f"its pattern asks for at least {least} and at most {most}")
    if isinstance(part, _Repeat) and (part.least, part.most) != (1, 1):
        raise PuzzleError("its pattern repeats a repeat: put the first in brackets")
    branches = part.branches if isinstance(part, _Repeat) else ((part,),)
    return _Repeat(branches, 0 if any(map(_may_be_empty, branches)) else least, most)


@lru_cache(256)
def parsed(pattern: str) -> _Term:
    groups: list[list[list[int | _Repeat]]] = [[[]]]
    for token in _TOKEN.finditer("".join(pattern.split())):
        mark, term = token[0], groups[-1][-1]
        if token[2]:
            runs = re.findall("(.)(?:-(.))?", token[2])
            mask = sum(
                {1 << v for low, high in runs for v in digits_in(span(_value(low), _value(high or low)))}
            )
            term.append(~mask if token[1] else mask)
        elif (token[3] or mark in _REPEATS) and term:
            most = int(token[5]) if token[5] else None if token[4] else int(token[3] or 0)
            term.append(_repeated(term.pop(), *(_REPEATS.get(mark) or (int(token[3]), most))))
        elif mark == "(" and len(groups) < _DEEPEST:
            groups.append([[]])
        elif mark == ")" and len(groups) > 1:
            branches = tuple(map(tuple, groups.pop()))
            groups[-1][-1].append(_Repeat(branches, 1, 1))
        elif mark == "|":
            groups[-1].append([])
        elif mark[0] in "()[]{}*+?":
            raise PuzzleError(f"its pattern has {mark!r:.20} out of place, at character {token.start() + 1}")
        else:
            term.append(-1 if mark == "." else 1 << _value(mark))
    if len(groups) > 1:
        raise PuzzleError("its pattern has a ( that is not closed")
    return (_Repeat(tuple(map(tuple, groups[0])), 1, 1),)


def _may_be_empty(term: _Term) -> bool:
    return all(
        isinstance(part, _Repeat) and (not part.least or any(map(_may_be_empty, part.branches)))
        for part in term
    )


def _moves(term: _Term) -> Iterator[tuple[int, _Term]]:
    """Each mask that can come first, and what must then follow."""
    for place, part in enumerate(term, 1):
        if isinstance(part, int):
            yield part, term[place:]
            return
        branches, least, most = part
        again = () if most == 1 else (_Repeat(branches, max(0, least - 1), most and most - 1),)
        for branch in branches if most != 0 else ():
            yield from ((mask, rest + again + term[place:]) for mask, rest in _moves(branch))
        if not _may_be_empty((part,)):
            return


@lru_cache(256)
def matching(pattern: str, values: int, length: int) -> Graph:
    """A state is the set of terms of which one is still to be matched, so the graph is minimal."""
    terms: dict[_Term, int] = {parsed(pattern): 0}
    listed, steps = [parsed(pattern)], 0

    @lru_cache(None)
    def moves_of(number: int) -> list[tuple[int, int]]:
        nonlocal steps
        found = []
        for mask, rest in _moves(listed[number]):
            listed.extend([rest] * (rest not in terms))
            found.append((mask, terms.setdefault(rest, len(terms))))
            if (steps := steps + 1 + len(rest)) > _MOST_STEPS:
                raise TooLargeError
        return found

    @lru_cache(None)
    def step(state: frozenset[int]) -> list[tuple[int, frozenset[int]]]:
        nonlocal steps
        moves = [move for number in state for move in moves_of(number)]
        if (steps := steps + 10 + len(moves)) > _MOST_STEPS:
            raise TooLargeError
        after = {d: frozenset(then for mask, then in moves if mask >> d & 1) for d in digits_in(values)}
        return [(1 << digit, then) for digit, then in after.items() if then]

    def accepts(state: frozenset[int]) -> bool:
        return any(_may_be_empty(listed[number]) for number in state)

    return graph(length, frozenset([0]), lambda state, _: step(state), accepts)
