"""ISS's packing of an automaton: a header and each state's moves, as bits in base 64.

A symbol is a digit's place among the digits, and the one after the last stands between a line's segments.
"""

import binascii
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from ninefold._board.digits import Digits, digits_in, mask_of
from ninefold._board.errors import PuzzleError
from ninefold._clues.automata import States, each_move, from_moves, shared
from ninefold._program.tables import Moves, explore

_PLAIN, _PACKED = 0, 1
_LONGEST = 400_000
_MOST_STATES = 1 << 16


def decoded(text: str) -> bytes:
    try:
        return urlsafe_b64decode(text + "==")
    except (binascii.Error, ValueError):
        raise PuzzleError(f"{text!r:.40} is not in base 64") from None


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._bits, self._at = f"{int.from_bytes(data):0{8 * len(data)}b}", 0

    @property
    def left(self) -> int:
        return len(self._bits) - self._at

    def take(self, count: int) -> int:
        if count > self.left:
            raise PuzzleError("its automaton is cut short")
        self._at += count
        return int(self._bits[self._at - count : self._at] or "0", 2)


@lru_cache(16)
def _unpacked(text: str) -> tuple[list[dict[int, int]], set[int]]:
    """For each state, a mask of symbols by the state that they lead to; and the accepting states.

    State 0 is a new one, which stands for all of the starts.
    """
    if not text:
        return [{}], set()
    if len(text) > _LONGEST:
        raise PuzzleError(f"an automaton may take {_LONGEST:,} characters")
    bits = _Bits(decoded(text))
    layout, state_bits, symbols = bits.take(2), bits.take(4) + 1, bits.take(4) + 1
    starts, others = bits.take(state_bits), bits.take(state_bits)
    flags = bits.take(starts)
    if layout not in (_PLAIN, _PACKED):
        raise PuzzleError("its automaton is packed in a way that is not known")
    head_bits, symbol_bits = bits.take(4) if layout == _PLAIN else symbols, (symbols - 1).bit_length()
    leaving: list[dict[int, int]] = [{}]
    while 0 < head_bits <= bits.left and len(leaving) <= 1 << state_bits:
        head, moves = bits.take(head_bits), dict[int, int]()
        for turn in range(head if layout == _PLAIN else symbols):
            if layout == _PLAIN or head >> turn & 1:
                symbol = bits.take(symbol_bits) if layout == _PLAIN else turn
                then = bits.take(state_bits) + 1
                moves[then] = moves.get(then, 0) | 1 << symbol
        leaving.append(moves)
    last = max([starts + others, *(then for moves in leaving for then in moves)])
    leaving += ({} for _ in range(last + 1 - len(leaving)))
    for moves in leaving[1 : starts + 1]:
        for then, mask in moves.items():
            leaving[0][then] = leaving[0].get(then, 0) | mask
    accepting = {state + 1 for state in range(starts + others) if state >= starts or flags >> state & 1}
    return leaving, accepting | ({0} if flags else set())


@lru_cache(64)
def _for_any_line(text: str, digits: Digits) -> States:
    (leaving, accepting), values = _unpacked(text), mask_of(digits)
    moves = (
        (state, mask << digits[0] & values, then)
        for state, each in enumerate(leaving)
        for then, mask in each.items()
    )
    flags = [state in accepting for state in range(len(leaving))]
    return shared(States(from_moves((move for move in moves if move[1]), flags), (values,)))


@lru_cache(64)
def _for_segments(text: str, digits: Digits, lengths: tuple[int, ...]) -> States:
    (leaving, accepting), values, breaks = _unpacked(text), mask_of(digits), Counter(accumulate(lengths[:-1]))

    def across_breaks(state: int, place: int) -> set[int]:
        states = {state}
        for _ in range(breaks[place]):
            states = {
                then for each in states for then, mask in leaving[each].items() if mask >> len(digits) & 1
            }
        return states

    def step(state: int, place: int) -> Iterator[tuple[int, int]]:
        for start in across_breaks(state, place):
            yield from ((mask << digits[0] & values, then) for then, mask in leaving[start].items())

    moves = explore(sum(lengths), 0, step, lambda state: accepting & across_breaks(state, sum(lengths)))
    return shared(States(moves, (values,)))


def read(text: str, digits: Digits, lengths: Sequence[int]) -> States:
    return _for_any_line(text, digits) if len(lengths) == 1 else _for_segments(text, digits, tuple(lengths))


def _reached(moves: Moves, digits: Digits) -> dict[int, list[tuple[int, int]]]:
    """The moves of each state that can be reached: the start, then those that accept, then the rest."""
    leaving: dict[int, set[tuple[int, int]]] = {}
    for state, mask, then in each_move(moves):
        symbols = digits_in((mask & mask_of(digits)) >> digits[0])
        leaving.setdefault(state, set()).update((symbol, then) for symbol in symbols)
    states, found = [0], {}
    for state in states:
        if state not in found:
            found[state] = sorted(leaving.get(state, ()))
            states += (then for _, then in found[state] if then not in found)
    order = sorted(found, key=lambda state: (state > 0, not moves.accepting[state]))
    return {state: found[state] for state in order}


@lru_cache(64)
def write(moves: Moves, digits: Digits) -> str:
    """Empty if it accepts no line."""
    leaving = _reached(moves, digits)
    numbers = {state: number for number, state in enumerate(leaving)}
    if not leaving[0] or not any(moves.accepting[state] for state in leaving):
        return ""
    most, state_bits = max(map(len, leaving.values())), max(1, (len(leaving) - 1).bit_length())
    is_packed = all(len(dict(each)) == len(each) for each in leaving.values())
    layout = _PACKED if is_packed else _PLAIN
    fields = [(layout, 2), (state_bits - 1, 4), (len(digits) - 1, 4), (1, state_bits)]
    fields += (sum(moves.accepting[state] for state in leaving if state), state_bits), (moves.accepting[0], 1)
    fields += [] if is_packed else [(most.bit_length(), 4)]
    for each in leaving.values():
        fields += [(mask_of(dict(each)), len(digits)) if is_packed else (len(each), most.bit_length())]
        width = state_bits if is_packed else state_bits + (len(digits) - 1).bit_length()
        fields += (
            ((0 if is_packed else symbol << state_bits) | numbers[then], width) for symbol, then in each
        )
    bits = "".join(f"{value:0{width}b}" for value, width in fields)
    if len(leaving) > _MOST_STATES or most >> 15 or len(bits) > 6 * _LONGEST - 12:
        raise PuzzleError(
            f"ISS cannot express an automaton of {len(leaving):,} states in a text that we read"
        )
    data = (int(bits, 2) << -len(bits) % 8).to_bytes(-(-len(bits) // 8))
    return urlsafe_b64encode(data).decode().rstrip("=")
