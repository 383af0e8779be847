"""Tells handwriting from print, and reads it again with a network of its own."""

from collections.abc import Sequence
from math import log
from statistics import median

from ninefold._vision.blot import Blot
from ninefold._vision.cells import Straight, likeness
from ninefold._vision.inks import darkness, evidence, ink_on_paper
from ninefold._vision.model import CROSSED_OUT, DIGITS, HAND
from ninefold._vision.networks import bounded, outputs, patch, place, softmax
from ninefold._vision.sight import Sight

_SURELY_PEN, _LIKELY_PRINT, _SURELY_PRINT = 3, -3, -6  # odds
_PAIRED = 3.5
_REPEATED, _UNLIKE = 0.95, 0.9  # correlations between two patches
_LEAST_SIZE = 0.22  # anything smaller is a pencil mark
_FAINT_CLAIM = 0.8  # the chance of a digit that only the second network sees, which leaves it doubtful


def _against_print(
    straight: Straight, sights: Sequence[Sight], blots: Sequence[Blot], has_pen: bool
) -> list[Sight]:
    """Print repeats a digit exactly and keeps one height, which a network cannot see in one cell."""
    digits = {cell: sight.digit for cell, sight in enumerate(sights) if sight.digit}
    printed = [cell for cell in digits if sights[cell].by_hand < _LIKELY_PRINT]
    patches = {cell: patch(DIGITS, straight, place(cell, straight.side)) for cell in digits}
    weighed = list(sights)
    for cell in digits:
        odds = bounded(sights[cell].by_hand, 9)
        if odds > _SURELY_PRINT:
            # Where a pen has been, a digit that is not plainly print is most often its work.
            odds += 3 if has_pen else -1.5
        elif not has_pen:
            continue
        if twins := [other for other in printed if other != cell and digits[other] == digits[cell]]:
            alike = max(likeness(patches[cell], patches[other]) for other in twins)
            height = median(blots[other].height for other in twins)
            # Of two that differ, the odd one is the one that looks less like print.
            may_be_odd = has_pen and (len(twins) > 1 or sights[twins[0]].by_hand < sights[cell].by_hand)
            if alike > _UNLIKE:
                odds -= 5 * min(1, (alike - _UNLIKE) / (_REPEATED - _UNLIKE))
            elif may_be_odd:
                odds += min(7, 40 * (_UNLIKE - alike))
            odds += 2 * (may_be_odd and abs(log(blots[cell].height / height)) > 0.15)
        weighed[cell] = sights[cell]._replace(by_hand=odds)
    return weighed


def _against_pen(sights: Sequence[Sight]) -> list[Sight]:
    """The sure cells show the colour and the darkness of the pen and of the press."""
    pen = [sight for sight in sights if sight.digit and sight.by_hand > 2]
    press = [sight for sight in sights if sight.digit and sight.by_hand < -2]
    by_tint, by_darkness = evidence(ink_on_paper, 9, pen, press), evidence(darkness, 12, pen, press)
    return [
        sight._replace(by_hand=sight.by_hand + by_tint(sight) + bounded(by_darkness(sight), 6))
        if sight.digit
        else sight
        for sight in sights
    ]


def _by_symmetry(sights: Sequence[Sight]) -> list[Sight]:
    """Most printed puzzles have their givens in opposite pairs."""
    printed = [bool(sight.digit) and sight.by_hand < 0 for sight in sights]
    paired = sum(one and other for one, other in zip(printed, reversed(printed), strict=True))
    if paired < 0.8 * sum(printed):
        return list(sights)
    weighed = list(sights)
    for cell, (sight, opposite) in enumerate(zip(sights, reversed(sights), strict=True)):
        if sight.digit and opposite is not sight:
            odds = bounded(opposite.by_hand, _PAIRED) if opposite.digit else _PAIRED
            weighed[cell] = sight._replace(by_hand=sight.by_hand + odds)
    return weighed


def _read(blot: Blot, sight: Sight) -> list[float]:
    """The chances of no digit, and of each. The first network has a say in which digit it is."""
    views = [outputs(HAND, blot.patch(HAND.size, zoom)) for zoom in (0.92, 1, 1.08)]
    odds = [sum(each) / len(views) for each in zip(*views, strict=True)]
    first = [chance / sum(sight.chances[1:]) for chance in sight.chances[1:]]
    digits = softmax(
        [0.8 * own + 0.35 * log(chance + 1e-3) for own, chance in zip(odds[1:], first, strict=False)]
    )
    none = softmax(odds)[0]
    none = min(none, sight.chances[0]) if sight.digit else max(none, 1 - _FAINT_CLAIM)
    return [none, *(chance * (1 - none) for chance in digits)]


def with_handwriting(straight: Straight, sights: Sequence[Sight]) -> list[Sight]:
    blots = [Blot(straight, cell, sight.paper) for cell, sight in enumerate(sights)]
    pen = [
        blot for blot, sight in zip(blots, sights, strict=True) if sight.digit and sight.by_hand > _SURELY_PEN
    ]
    has_pen = len(pen) >= 3
    sights = _against_print(straight, sights, blots, has_pen)
    sights = _by_symmetry(_against_pen(sights)) if has_pen else sights
    if straight.side > 9:
        return sights
    least_size = max(_LEAST_SIZE, 0.6 * median(blot.size for blot in pen)) if has_pen else 9
    least_strength = 0.4 * median(blot.strength for blot in pen) if has_pen else 0
    for cell, (blot, sight) in enumerate(zip(blots, sights, strict=True)):
        if sight.digit and sight.by_hand > 0:
            sights[cell] = sight._replace(chances=_read(blot, sight))
        elif not sight.digit and blot.size > least_size and blot.strength > least_strength:
            # It may be written small, off the middle, or in an ink as light as its paper.
            chances = _read(blot, sight)
            if max(chances[1:]) > (0.78 if sight.symbol == CROSSED_OUT else 0.6):
                sights[cell] = sight._replace(chances=chances, by_hand=9)
            elif chances[0] < 0.5:
                unclear = [0.6 + 0.4 * chances[0], *(0.4 * chance for chance in chances[1:])]
                sights[cell] = sight._replace(chances=unclear, by_hand=9)
    return sights
