"""Why one rule, of any kind, takes a candidate from a cell: what the candidate would ask of another cell."""

from collections.abc import Sequence
from itertools import islice

from ninefold._explaining.general.engine import Finding
from ninefold._explaining.general.wording.pairs import along_pairs
from ninefold._explaining.general.wording.scene import Draft
from ninefold._explaining.words import clauses

_MOST_TRACED = 4  # cells
_MOST_FACTS = 4
_MOST_OPEN = 3  # of the cells that those are about
_FEW_DIGITS = 4
_LARGEST = 25  # cells of a reading


def grounds_of(draft: Draft, finding: Finding, cuts: dict[int, int]) -> tuple[list[int], int]:
    """See `Engine.grounds`."""
    scene = draft.scene
    return scene.course.engine.grounds(finding._replace(cuts=cuts), scene.masks, scene.words.board.values)


def facts(draft: Draft, cells: Sequence[int]) -> str:
    """As in "r1c1 and r1c2 are each 1 or 2, and r1c3 is 5"."""
    alike: dict[int, list[int]] = {}
    for cell in sorted(cells):
        alike.setdefault(draft.scene.masks[cell], []).append(cell)
    return clauses(draft.scene.words.holding(same, mask) for mask, same in alike.items())


def _demand(draft: Draft, grounds: Sequence[int], wanted: int) -> str:
    """What the rule asks of the first of the grounds, given the others; or "" if that is no quicker said."""
    if not grounds or not 0 < wanted.bit_count() <= _FEW_DIGITS:
        return ""
    (cell, *others), scene, words = grounds, draft.scene, draft.scene.words
    since = f" (as {facts(draft, others)})" if others else ""
    but = "which it cannot be" if scene.open_among([cell]) else f"but it is {words.digits(scene.masks[cell])}"
    return f"{words.names[cell]} would have to be {words.digits(wanted)}{since}, {but}"


def _are_few(draft: Draft, grounds: Sequence[int]) -> bool:
    return len(grounds) <= _MOST_FACTS and len(draft.scene.open_among(grounds)) <= _MOST_OPEN


def by_tracing(draft: Draft, finding: Finding, cuts: dict[int, int]) -> tuple[list[str], bool]:
    """Sentences for the first few cuts that rest on few cells, and whether they account for all."""
    scene, words, reading = draft.scene, draft.scene.words, draft.scene.course.readings[finding.reading]
    if len(reading.cells) > _LARGEST:
        return [], False
    if finding.is_dead_end:
        grounds, wanted = grounds_of(draft, finding, cuts)
        demand = _are_few(draft, grounds) and _demand(draft, grounds, wanted)
        return ([f"So {demand}."], True) if demand else ([], False)
    failing: dict[tuple[int, str], list[int]] = {}
    following: dict[tuple[int, ...], dict[int, int]] = {}
    told = 0
    for cell, lost in islice(cuts.items(), _MOST_TRACED):
        if not (outcomes := along_pairs(draft, reading, cell, lost)):
            grounds, wanted = grounds_of(draft, finding, {cell: lost})
            others = [each for each in grounds if each != cell]
            if not _are_few(draft, others):
                break
            is_direct = not scene.open_among(others) and lost.bit_count() > 1
            if not is_direct and grounds[:1] != [cell] and (demand := _demand(draft, others, wanted)):
                outcomes = {lost: demand}
            else:
                following.setdefault(tuple(sorted(others)), {})[cell] = lost
        for outcome in outcomes.items():
            failing.setdefault(outcome, []).append(cell)
        told += 1
    sentences = [
        f"If {words.cells(cells, 'or')} were {words.digits(lost)}, {outcome}."
        for (lost, outcome), cells in failing.items()
    ]
    for known, lost_by in following.items():
        since = f"Since {facts(draft, known)}" if known else "Whatever the other cells hold"
        sentences.append(f"{since}, there can be no {words.none_with(lost_by)}.")
    return sentences, told == len(cuts)
