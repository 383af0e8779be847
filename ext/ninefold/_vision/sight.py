"""What is written in each cell, before the solver has a word."""

from math import log
from typing import NamedTuple

from ninefold._vision.cells import Straight
from ninefold._vision.model import (
    CROSSED_OUT,
    DIGITS,
    HANDWRITTEN,
    MOST_TENS,
    NO_TOTAL,
    PENCILLED,
    TENS,
    TOTALS,
    TURNED,
    ZERO,
)
from ninefold._vision.networks import look, look_again, place, softmax

Colour = tuple[float, float, float]

_SURE = 0.995
_CELLS_FOR_TURNING, _PLAIN_LEAD = 20, 20
_AS_IT_LIES = 2.0  # the odds that the picture is the right way up
_TIMIDITY = 1.4  # small print is in more styles than training has, so its odds are divided by this


class Sight(NamedTuple):
    chances: list[float]
    """Of no digit, and of each digit."""
    symbol: int
    """The likeliest of the network's classes, which may be no digit of this grid."""
    foreign: float
    """The chance of a digit or a letter that is too large for it."""
    by_hand: float
    """The odds that a digit here is handwritten."""
    paper: Colour
    ink: Colour
    stroke: float
    flatness: float
    """The share of its paper that is one colour, which is high only in a screenshot."""

    @property
    def digit(self) -> int:
        return self.chances.index(max(self.chances))


def upright_turns(straight: Straight, has_totals: bool) -> int:
    """How many quarter turns clockwise stand the digits upright, and put the totals in their corners."""
    side, scores, filled = straight.side, [_AS_IT_LIES, 0, 0, 0], 0
    spread = [place(cell * 37 % side**2, side) for cell in range(side**2)]

    def seen(at: complex, turns: int) -> list[float]:
        return softmax(look(DIGITS, straight, at, 1, turns)[:HANDWRITTEN])

    for at in spread:
        *_, second, best = sorted(scores)
        if filled == _CELLS_FOR_TURNING or best - second > _PLAIN_LEAD:
            break
        if sum((as_it_lies := seen(at, 0))[1:PENCILLED]) > 0.9:
            filled += 1
            for turns, chances in enumerate([as_it_lies, seen(at, 1), seen(at, 2), seen(at, 3)]):
                scores[turns] += log(max(chances[1:TURNED]) + 0.02)
    for turns in range(4 * has_totals):
        totals = (softmax(look(TOTALS, straight, at, 1, turns)[:TENS]) for at in spread[:36])
        scores[turns] += 3 * sum(max(chances[:NO_TOTAL]) ** 2 for chances in totals)
    return scores.index(max(scores))


def sight_of(straight: Straight, cell: int) -> Sight:
    side, at = straight.side, place(cell, straight.side)
    odds = look(DIGITS, straight, at)
    first = softmax(odds[:HANDWRITTEN])
    if max(first) < _SURE or (first[0] < _SURE and odds[HANDWRITTEN] > -3):
        odds = look_again(DIGITS, straight, at, odds)
    every = softmax(odds[:HANDWRITTEN])
    chances = [every[0] + every[PENCILLED] + every[CROSSED_OUT], *every[1 : side + 1]]
    if side == 16:  # which may run from 0 to F
        chances[16] += every[ZERO]
    total, foreign = sum(chances), sum(every[side + 1 : TURNED]) * (side < 16)
    chances = [chance / total for chance in chances]
    return Sight(chances, every.index(max(every)), foreign, odds[HANDWRITTEN], *straight.colours(cell))


def total_in(straight: Straight, cell: int) -> list[float]:
    """The chances of no total in the cell's corner, and of each total from 1."""
    at = place(cell, straight.side)
    odds = look(TOTALS, straight, at)
    if softmax(odds[:TENS])[NO_TOTAL] < _SURE:
        odds = look_again(TOTALS, straight, at, odds)
    odds = [each / _TIMIDITY for each in odds]
    units, tens = softmax(odds[:TENS]), softmax(odds[TENS:])
    return [
        units[NO_TOTAL],
        *(tens[total // 10] * units[total % 10] for total in range(1, 10 * MOST_TENS + 10)),
    ]
