"""Arguments that suit any rule: listing the ways to fill its cells, or showing what a candidate leads to."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from itertools import combinations
from math import factorial
from operator import or_

from ninefold._board.digits import digits_in, mask_of
from ninefold._explaining.general.engine import Finding
from ninefold._explaining.general.readings import Reading
from ninefold._explaining.general.table import BOTH, LEFTOVER, TOTAL, TWIN
from ninefold._explaining.general.wording.basics import common_house
from ninefold._explaining.general.wording.phrases import Phrases, capital, number
from ninefold._explaining.general.wording.scene import Draft, marks_of
from ninefold._explaining.general.wording.tracing import facts, grounds_of
from ninefold._explaining.words import listed
from ninefold._program.rules import OneSetOf

Fillings = list[dict[int, int]]
_MOST_FILLINGS = 6
_MOST_FACTS = 6
_MOST_TRIED = 60
_FEW = 3


def subject(reading: Reading, words: Phrases) -> str:
    """What a reading is called."""
    if reading.source == BOTH:
        return " together with ".join(subject(part, words) for part in reading.parts)
    if reading.source == TOTAL:
        return f"the total of {words.houses(reading.groups)}"
    if reading.source == LEFTOVER:
        return f"the match between {words.houses(reading.groups)}"
    if reading.source == TWIN:
        return f"the equality of {words.cells(reading.cells)}"
    return words.title(reading.clues[0])


def _in_braces(digits: Sequence[int]) -> str:
    return f"{{{', '.join(map(str, digits))}}}"


def _ways(draft: Draft, index: int, masks: Sequence[int], most: int) -> Fillings | None:
    found = draft.scene.course.engine.fillings(index, masks, most)
    cells = draft.scene.course.readings[index].cells
    return None if found is None else [dict(zip(cells, values, strict=True)) for values in found]


def fillings_of(draft: Draft, finding: Finding, holders: Sequence[int] = ()) -> Fillings | None:
    """With the finding's digit in one of any `holders`."""
    found = _ways(draft, finding.reading, draft.scene.masks, _MOST_TRIED if holders else _MOST_FILLINGS)
    return found and [each for each in found if not holders or finding.digit in map(each.get, holders)]


def by_fillings(draft: Draft, reading: Reading, fillings: Fillings | None, proviso: str = "") -> bool:
    scene, words = draft.scene, draft.scene.words
    cells = scene.open_among(reading.cells)
    known = [f"{scene.value(cell)} in {words.names[cell]}" for cell in reading.cells if cell not in cells]
    if (
        not fillings
        or not cells
        or max(len(fillings), len(cells)) > _MOST_FILLINGS
        or len(known) > len(cells) + 3
    ):
        return False
    known += [proviso.removeprefix(" with ")] * bool(proviso)
    if len(cells) > 1 and (house := common_house(draft, cells)):
        known.append(f"no repeat in {words.house(house)}")
    given = f"With {listed(known)}, " if known else ""
    draft.is_spelt_out = len(fillings) == 1
    if len(cells) == 1:
        fitting = words.digits(mask_of(filling[cells[0]] for filling in fillings), "and")
        only = "candidate that fits {} is" if len(fillings) == 1 else "candidates that fit {} are"
        draft.say(capital(f"{given}the only {only.format(words.names[cells[0]])} {fitting}."))
        return True
    names = ", ".join(words.names[cell] for cell in cells)
    ways = [f"({', '.join(str(filling[cell]) for cell in cells)})" for filling in fillings]
    draft.say(capital(f"{given}the candidates only allow ({names}) to be {listed(ways, 'or')}."))
    return True


def _forced(draft: Draft, part: Reading, cell: int, digit: int) -> str:
    """The few ways to fill the rest of one part, if the cell has the digit."""
    scene, words = draft.scene, draft.scene.words
    masks = scene.masks[:]
    masks[cell] = 1 << digit
    index = next(index for index, reading in enumerate(scene.course.readings) if reading is part)
    others = [each for each in scene.open_among(part.cells) if each != cell]
    if not (others and (found := _ways(draft, index, masks, 2 * _FEW))):
        return ""
    if len(others) == 1:
        return f"{words.names[others[0]]} would be {words.digits(mask_of(way[others[0]] for way in found))}"
    orders = sorted({tuple(filling[each] for each in others) for filling in found})
    sets = sorted({tuple(sorted(order)) for order in orders})
    if len(orders) == len(sets) * factorial(len(others)):
        return f"{words.cells(others)} would hold {listed(map(_in_braces, sets), 'or')}"
    ways = listed((f"({', '.join(map(str, order))})" for order in orders), "or")
    return f"({', '.join(words.names[each] for each in others)}) would be {ways}" * (len(orders) <= _FEW)


def by_consequences(draft: Draft, reading: Reading) -> bool:
    """Of two clues: what each lost candidate would force in one, which the other cannot then bear."""
    words, lost = draft.scene.words, marks_of(draft.cuts)
    against: dict[str, list[str]] = {}
    for cell, digit in lost[:_FEW]:
        for part, other in (reading.parts, reading.parts[::-1]):
            if cell in part.cells and (forced := _forced(draft, part, cell, digit)):
                case = f"If {words.names[cell]} were {digit}, {forced}."
                against.setdefault(subject(other, words), []).append(case)
                break
        else:
            return False
    for victim, cases in against.items():
        start = "Then" if len(cases) == 1 else "Each time,"
        draft.sentences += *cases, f"{start} the candidates left could not satisfy {victim}."
    draft.sentences += ["The other removals follow in the same way."] * (len(lost) > _FEW)
    return bool(against)


def by_places(draft: Draft, cells: Sequence[int], digits: Sequence[int]) -> bool:
    """Of cells that must contain some digits: a few of those have just enough places between them."""
    scene, words, needed = draft.scene, draft.scene.words, Counter(digits)
    sentences, left = [], dict(draft.cuts)
    for chosen in (each for size in range(1, _FEW + 2) for each in combinations(needed, size)):
        mask, wanted = mask_of(chosen), [digit for digit in digits if digit in chosen]
        places = [cell for cell in cells if scene.masks[cell] & mask]
        if len(places) == len(wanted) and any(left.get(cell, 0) & ~mask for cell in places):
            left |= {cell: left[cell] & mask for cell in places if cell in left}
            rest = ", which leaves no room there for any other digit" * (len(places) > 1)
            sentences.append(f"Its {listed(wanted)} can only go in {words.cells(places)}{rest}.")
    if sentences and not any(left.values()):
        draft.sentences += sentences
        return True
    return False


def by_grounds(draft: Draft, finding: Finding, proviso: str) -> None:
    """The last resort: it names the few cells that matter."""
    scene, words = draft.scene, draft.scene.words
    reading = scene.course.readings[finding.reading]
    if proviso and finding.is_dead_end and by_fillings(draft, reading, fillings_of(draft, finding)):
        draft.say(f"None of those has {proviso.removeprefix(' with ')}.")
        return
    grounds, _ = grounds_of(draft, finding, draft.cuts)
    if 0 < len(grounds) <= _MOST_FACTS:
        draft.say(f"Here {facts(draft, grounds)}.")
    meet = ("meet both rules" if reading.source == BOTH else "meet the rule") + proviso
    if finding.is_dead_end:
        draft.say(f"No choice among the candidates would {meet}.")
    elif len(set(draft.cuts.values())) > 2:
        draft.say(f"Tried one at a time, several candidates leave no way to {meet}.")
    else:
        draft.say(f"With {words.none_with(draft.cuts)}, there would be no way to {meet}.")


def by_sets(draft: Draft, rule: OneSetOf, needing: int = 0) -> int:
    """Says which sets fit, if they are few, and gives their digits."""
    masks = [draft.scene.masks[cell] for cell in rule.cells]
    present, fixed = reduce(or_, masks), sum({mask for mask in masks if not mask & mask - 1})
    sets = [
        s for s in rule.sets if not s & ~present and not (fixed | needing) & ~s and all(s & m for m in masks)
    ]
    if not 0 < len(sets) <= _MOST_FILLINGS:
        return -1
    ways = listed((_in_braces(digits_in(chosen)) for chosen in sets), "or")
    draft.say(f"With their candidates, its {number(len(masks))} cells can only hold {ways}.")
    return reduce(or_, sets)
