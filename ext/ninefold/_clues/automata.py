"""Automata as a clue keeps them, and as text."""

import re
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product, starmap
from math import prod
from typing import Any, NamedTuple

from ninefold._board.checks import text
from ninefold._board.digits import SYMBOLS, Digits, digits_in, mask_of, symbols
from ninefold._board.errors import PuzzleError
from ninefold._program.tables import MOST_MOVES, Moves, TooLargeError, edges_of, unrolled

_MOST_CALLS = 5_000_000
_MOVE = re.compile(r"([0-9A-P]+)>([0-9]{1,7})")
_VALUE_OF = {symbol: value for value, symbol in enumerate(SYMBOLS)}


class States(NamedTuple):
    moves: Moves
    made_for: tuple[int, ...]
    """The values that were tried at each place; or one mask for all places."""

    def __repr__(self) -> str:
        return f"<{len(self.moves.accepting):,} states>"


@lru_cache(256)
def shared(states: States) -> States:
    """The first of equal ones, so that their clues hold one copy."""
    return states


def from_moves(moves: Iterable[tuple[int, int, int]], accepting: Sequence[bool]) -> Moves:
    return Moves(array("i", [word for move in sorted(moves) for word in move]).tobytes(), bytes(accepting))


def each_move(moves: Moves) -> Iterator[tuple[int, int, int]]:
    words = memoryview(moves.words).cast("i")
    return zip(words[::3], words[1::3], words[2::3], strict=True)


def minimal(moves: Moves, masks: Sequence[int]) -> States:
    """For a line with these values. States are numbered as they are met, so that equal rules are equal."""
    leaving: dict[int, list[tuple[int, int]]] = {}
    for source, target, _, mask in edges_of(unrolled.__wrapped__(moves, len(masks))):
        leaving.setdefault(source, []).append((mask, target))
    nodes, numbers, found = [0], {0: 0}, []
    for node in nodes:
        for mask, target in sorted(leaving.get(node, ())):
            nodes += [target] * (target not in numbers)
            found.append((numbers[node], mask, numbers.setdefault(target, len(numbers))))
    made_for = tuple(masks) if len(set(masks)) > 1 else (masks[0],)
    return shared(States(from_moves(found, [node == 1 for node in nodes]), made_for))


def tabulated(predicate: Callable[..., object], values: Sequence[Digits]) -> Moves:
    """Calls the predicate once for each way to fill the cells."""
    if (calls := prod(map(len, values))) > _MOST_CALLS:
        raise TooLargeError(
            f"a Rule over {len(values)} cells would call its predicate {calls:,} times, and the limit is"
            f" {_MOST_CALLS:,}: use a Machine, which takes one digit at a time"
        )
    dead, end = 0, 1
    row: Sequence[int] = bytes(map(bool, starmap(predicate, product(*values))))
    moves: list[tuple[int, int, int]] = []
    count = 2
    for digits in reversed(values):
        numbers = {(dead,) * len(digits): dead}
        futures = zip(*[iter(row)] * len(digits), strict=True)
        row = [numbers.setdefault(future, count + len(numbers) - 1) for future in futures]
        for future, state in numbers.items():
            moves += ((state, 1 << digit, then) for digit, then in zip(digits, future, strict=True) if then)
        count += len(numbers) - 1
        if len(moves) > MOST_MOVES:
            raise TooLargeError("this Rule has too little pattern to be stored: split it into smaller ones")
    from_start = [(0 if state == row[0] else state, mask, then) for state, mask, then in moves]
    return from_moves(from_start, [state == end for state in range(count)])


def to_text(states: States) -> str:
    """As in "1234|1>1 2>2;34>3;4>3;*": the values, and then each state's moves, after a * if it accepts."""
    parts: list[list[str]] = [["*"] * flag for flag in states.moves.accepting]
    for state, mask, then in each_move(states.moves):
        parts[state].append(f"{symbols(digits_in(mask))}>{then}")
    return (
        f"{','.join(symbols(digits_in(mask)) for mask in states.made_for)}|{';'.join(map(' '.join, parts))}"
    )


@lru_cache(64)
def from_text(written: str) -> States:
    head, _, body = written.partition("|")
    if not re.fullmatch("[0-9A-P]+(,[0-9A-P]+)*", head) or body.count(">") > MOST_MOVES:
        raise PuzzleError("its automaton must start with its values and a |, and may have 500,000 moves")
    parts, moves = [part.split() for part in body.split(";")], []
    for state, words in enumerate(parts):
        for word in words[words[:1] == ["*"] :]:
            if not (move := _MOVE.fullmatch(word)) or int(move[2]) >= len(parts):
                raise PuzzleError(f"{word!r:.40} is not a move to one of its automaton's states")
            moves.append((state, mask_of(map(_VALUE_OF.__getitem__, move[1])), int(move[2])))
    made_for = tuple(mask_of(map(_VALUE_OF.__getitem__, each)) for each in head.split(","))
    return shared(States(from_moves(moves, [words[:1] == ["*"] for words in parts]), made_for))


def as_states(value: Any, what: str) -> States:
    return value if isinstance(value, States) else from_text(text(value, what))
