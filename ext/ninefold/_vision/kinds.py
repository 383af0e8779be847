"""Tells the givens from the player's entries: by ink, shading or weight."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist
from statistics import median
from typing import NamedTuple

from ninefold._vision.inks import evidence, ink_on_paper, ink_on_screen, lightness, tint
from ninefold._vision.networks import chance_of
from ninefold._vision.sight import Sight

_CERTAIN = 7.0
_OPEN = -0.4  # the odds of a given, for a digit whose look says nothing
_SAME_INK, _SAME_PAPER = 24, 9
_BOLDER = 1.22


class Guess(NamedTuple):
    given: list[float]
    """For each cell, the chance that a digit there is a given."""
    odds: float
    """How much it looks as givens do, beside the other guesses."""


def is_screenshot(sights: Sequence[Sight]) -> bool:
    return sum(sight.flatness for sight in sights) > 0.5 * len(sights)


def _groups(points: dict[int, Sequence[float]], reach: float) -> list[set[int]]:
    """Cells that a chain of close points links, the largest group first."""
    groups, left = [], set(points)
    while left:
        group = [left.pop()]
        for cell in group:
            near = {other for other in left if dist(points[cell], points[other]) < reach}
            left -= near
            group += near
        groups.append(set(group))
    return sorted(groups, key=len, reverse=True)


def _is_red(sight: Sight) -> bool:
    return tint(sight.ink)[0] > 45 and sight.ink[0] > sight.ink[2]


def _by_ink(digits: dict[int, Sight], on_screen: bool) -> Iterator[tuple[dict[int, float], float]]:
    """A third ink marks a clash or the cursor, and may be on either kind. Then only weight can tell."""
    feature = ink_on_screen if on_screen else ink_on_paper
    inks = _groups({cell: feature(sight) for cell, sight in digits.items()}, _SAME_INK)
    for ink in inks if len(inks) > 1 else ():
        others = [other for other in inks if other is not ink]
        usual = [other for other in others if len(other) > 8 or not _is_red(digits[min(other)])]
        entries = usual[0] if usual else set()
        if len(entries) == 1 and not any(
            dist(digits[min(entries)].paper, digits[cell].paper) < _SAME_PAPER for cell in ink
        ):
            entries = set()
        own, played = [digits[cell] for cell in ink], [digits[cell] for cell in entries]
        stroke = median(sight.stroke for sight in own)
        of_weight = evidence(lambda sight: [sight.stroke], stroke / 6, own, played)
        odds = {
            cell: _CERTAIN if cell in ink else -_CERTAIN if cell in entries else _OPEN + of_weight(sight)
            for cell, sight in digits.items()
        }
        strangeness = median(abs(complex(*tint(s.ink))) - abs(sum(s.ink) - sum(s.paper)) / 12 for s in own)
        is_bold = bool(played) and stroke > _BOLDER * median(sight.stroke for sight in played)
        yield odds, 3 * is_bold - strangeness / 50


def _by_shading(
    digits: dict[int, Sight], sights: Sequence[Sight]
) -> Iterator[tuple[dict[int, float], float]]:
    """The givens' shade is under no blank. A highlight hides it."""
    papers = _groups({cell: sight.paper for cell, sight in enumerate(sights)}, _SAME_PAPER)
    for paper in papers:
        if paper < digits.keys() and len(paper) ** 2 > len(sights):
            bare = next(other for other in papers if other is not paper)
            yield (
                {
                    cell: _CERTAIN if cell in paper else -_CERTAIN if cell in bare else _OPEN
                    for cell in digits
                },
                4,
            )


def _by_weight(digits: dict[int, Sight]) -> Iterator[tuple[dict[int, float], float]]:
    strokes = sorted(sight.stroke for sight in digits.values())
    for count, (thin, thick) in enumerate(pairwise(strokes), 1):
        if thick > 1.1 * thin and median(strokes[count:]) > 1.3 * median(strokes[:count]):
            yield {cell: _CERTAIN if sight.stroke > thin else -_CERTAIN for cell, sight in digits.items()}, 2


def _is_symmetric(cells: set[int], side: int) -> bool:
    turned = {side * side - 1 - cell for cell in cells}
    mirrored = {cell + side - 1 - 2 * (cell % side) for cell in cells}
    return len(cells) > side and min(len(cells - turned), len(cells - mirrored)) <= len(cells) // 12


def _tinted(sights: Sequence[Sight], drawn_over: set[int]) -> set[int]:
    """Where a line spoils the ink: all along it if it has a colour, and else where it hides the paper."""
    blanks = [sights[cell] for cell in drawn_over if not sights[cell].digit]
    if not blanks or median(dist(tint(each.ink), tint(each.paper)) for each in blanks) > _SAME_INK / 2:
        return drawn_over
    paper = median(lightness(sight.paper) for sight in sights)
    return {cell for cell in drawn_over if abs(lightness(sights[cell].paper) - paper) > _SAME_PAPER}


def _with_tinted(odds: dict[int, float], sights: Sequence[Sight], tinted: set[int]) -> dict[int, float]:
    """Such a digit is a given if it is as dark as the others. If not, it is in doubt."""
    givens = [lightness(sights[cell].ink) for cell in odds if odds[cell] > 0]
    alike = {
        cell for cell in tinted if not givens or abs(lightness(sights[cell].ink) - median(givens)) < _SAME_INK
    }
    unlike = _OPEN if len(givens) < len(odds) else -_OPEN
    return odds | {cell: _CERTAIN if cell in alike else unlike for cell in tinted}


def guesses(sights: Sequence[Sight], side: int, needs_givens: bool, drawn_over: set[int]) -> list[Guess]:
    """Ways to part print into givens and entries, the likeliest first. The last takes it all for givens."""
    hands, on_screen = [chance_of(sight.by_hand) for sight in sights], is_screenshot(sights)
    digits = {cell: sight for cell, sight in enumerate(sights) if sight.digit and hands[cell] < 0.5}
    tinted = _tinted(sights, drawn_over) & digits.keys()
    digits = {cell: sight for cell, sight in digits.items() if cell not in tinted}
    splits = [*_by_ink(digits, on_screen)]
    if on_screen and needs_givens:
        # Where weight tells the kinds, the only other ink is that of a clash.
        plain = {cell: sight for cell, sight in digits.items() if not _is_red(sight)}
        has_one_ink = (
            len(_groups({cell: ink_on_screen(sight) for cell, sight in plain.items()}, _SAME_INK)) == 1
        )
        by_weight = [
            (dict.fromkeys(digits, _OPEN) | odds, look) for odds, look in _by_weight(plain) if has_one_ink
        ]
        splits += (*_by_shading(digits, sights), *by_weight)
    elif on_screen and digits and all(abs(complex(*tint(sight.ink))) > 70 for sight in digits.values()):
        splits = [(dict.fromkeys(digits, -_CERTAIN), 0)]
    if tinted:
        splits = splits or [(dict.fromkeys(digits, _CERTAIN), 0)]
        splits = [(_with_tinted(odds, sights, tinted), look) for odds, look in splits]
    found = []
    for odds, look in splits:
        givens = {cell for cell in odds if odds[cell] > 0}
        if not needs_givens or len(givens) >= side * side // 7:
            # A player's entries must be many to make a puzzle by themselves.
            look += 6 * _is_symmetric(givens, side) - needs_givens * 27 * len(givens) / side**2
            found.append(
                Guess([(1 - hand) * chance_of(odds.get(cell, 9)) for cell, hand in enumerate(hands)], look)
            )
    return [*sorted(found, key=lambda guess: -guess.odds), Guess([1 - hand for hand in hands], -99)]
