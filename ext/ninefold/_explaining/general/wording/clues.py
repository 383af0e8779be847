"""What follows from one reading: its rule, and then the plainest argument that accounts for the removals."""

from collections.abc import Sequence

from ninefold._clues.counts import Quadruple
from ninefold._clues.outside import Sandwich, XSum
from ninefold._clues.pairs import Ratio
from ninefold._explaining.general.engine import Finding
from ninefold._explaining.general.readings import Reading, is_a_climb
from ninefold._explaining.general.records import Same, terms_of
from ninefold._explaining.general.table import BOTH, LEFTOVER, TOTAL, TWIN
from ninefold._explaining.general.wording import derived
from ninefold._explaining.general.wording.arithmetic import Sum
from ninefold._explaining.general.wording.basics import house_of, say_seen, shared_houses
from ninefold._explaining.general.wording.fillings import (
    by_consequences,
    by_fillings,
    by_grounds,
    by_places,
    by_sets,
    fillings_of,
    subject,
)
from ninefold._explaining.general.wording.outside import by_each_x, say_crusts
from ninefold._explaining.general.wording.pairs import by_climbing, by_matching, by_partners
from ninefold._explaining.general.wording.phrases import capital
from ninefold._explaining.general.wording.scene import Draft
from ninefold._explaining.general.wording.statements import statement
from ninefold._explaining.general.wording.tracing import by_tracing
from ninefold._program.rules import OneSetOf, Related, Total, Within

_MANY_CELLS = 4


def _state(draft: Draft, reading: Reading) -> None:
    draft.clues |= dict.fromkeys(reading.clues)
    for group in reading.groups:
        draft.cite(group)
    if reading.source == BOTH:
        for part in reading.parts:
            _state(draft, part)
    elif reading.source == TOTAL and isinstance(reading.rule, Total):
        derived.say_total(draft, reading, reading.rule)
    elif reading.source == LEFTOVER:
        derived.say_leftovers(draft, reading)
    elif reading.source == TWIN:
        derived.say_twins(draft, reading)
    elif len(reading.parts) > 1 and all(isinstance(part.rule, Total) for part in reading.parts):
        draft.say(draft.scene.words.sudoku.constraints[reading.clues[0]]._say(draft.scene.words.board))
    else:
        draft.say(statement(reading, draft.scene.words, draft.scene.told))


def _introduce(draft: Draft, finding: Finding) -> tuple[Reading, Sum | None]:
    scene, reading = draft.scene, draft.scene.course.readings[finding.reading]
    words, rule = scene.words, reading.rule
    draft.where = (
        words.houses(reading.groups) if reading.source in (LEFTOVER, TWIN) else subject(reading, words)
    )
    if reading.source < TOTAL and not words.sudoku.constraints[reading.clues[0]].__dict__.get("cells"):
        draft.where += f", in {words.area(reading.cells[0])}"
    _state(draft, reading)
    draft.look(list(draft.cuts) if isinstance(rule, Within) else reading.cells)
    if finding.kind != "glance" or not isinstance(rule, Within | Related | Same):
        draft.cite_among(reading.cells)
    if not isinstance(rule, Total):
        return reading, None
    total = Sum(scene, terms_of(rule), rule.total)
    for group in scene.layout.groups_of[next(iter(total.terms))][::-1] if len(total.terms) > 1 else ():
        if set(total.terms).issubset(group.cells) and (group.clue is None or group.clue in reading.clues):
            is_its_own = group.clue is not None and not reading.groups
            total.why_they_differ = (
                "Its digits differ" if is_its_own else f"They differ within {words.house(group)}"
            )
            draft.cite(group)
            break
    if substituted := total.substituted():
        draft.say(substituted)
    return reading, total


def _by_any_means(
    draft: Draft, finding: Finding, reading: Reading, holders: Sequence[int], proviso: str
) -> None:
    scene, rule = draft.scene, reading.rule
    clue = scene.words.sudoku.constraints[reading.clues[0]] if reading.source < TOTAL else None
    fillings = fillings_of(draft, finding, holders)
    if isinstance(clue, Quadruple) and by_places(draft, clue.cells, clue.values):
        return
    if 0 < len(fillings or ()) <= 1 + (reading.source == BOTH) and by_fillings(
        draft, reading, fillings, proviso
    ):
        return
    if isinstance(rule, OneSetOf):
        allowed = by_sets(draft, rule, (1 << finding.digit) * bool(holders))
        if not finding.is_dead_end and not any(mask & allowed for mask in draft.cuts.values()):
            return
    if reading.source == BOTH and by_consequences(draft, reading):
        return
    is_long = len(scene.open_among(reading.cells)) >= _MANY_CELLS
    if not is_long and by_fillings(draft, reading, fillings, proviso):
        return
    cuts = draft.cuts
    if isinstance(clue, Sandwich) and not finding.is_dead_end:
        say_crusts(draft, finding)
    elif isinstance(clue, XSum) and cuts and not (cuts := by_each_x(draft, clue.cells, clue.value)):
        return
    sentences, are_enough = by_tracing(draft, finding, cuts)
    if not are_enough and is_long and by_fillings(draft, reading, fillings, proviso):
        return
    if sentences:
        draft.sentences += ["Take those two facts together."] * bool(proviso)
        draft.sentences += sentences + ["The other removals follow in the same way."] * (not are_enough)
    else:
        by_grounds(draft, finding, proviso)


def _ring(draft: Draft, digits: int = -1) -> None:
    """Of the candidates that a reading looks at, the pattern is those that stay, where they are few."""
    values = draft.scene.words.board.values
    for cell, mask in draft.pattern.items():
        left = mask & digits & ~draft.cuts.get(cell, 0)
        draft.pattern[cell] = left if 2 * left.bit_count() <= values[cell].bit_count() + 1 else 0


def argue(draft: Draft, finding: Finding, holders: Sequence[int] = ()) -> None:
    (reading, total), words = _introduce(draft, finding), draft.scene.words
    rule, needing = reading.rule, (1 << finding.digit) * bool(holders)
    proviso = f" with the {finding.digit} in {words.cells(holders, 'or')}" * bool(holders)
    if total and finding.is_dead_end:
        sets = total.sets(needing)
        if sets and not sets[0]:
            draft.say(total.say_sets(*sets, needing))
        elif len(total.terms) == 1:
            draft.say(f"But {words.holding(*next((cell, total.masks[cell]) for cell in total.terms))}.")
        elif total.terms:
            draft.say(f"But{proviso}{',' * bool(proviso)} {total.out_of_reach()}.")
    elif total:
        fillings = fillings_of(draft, finding, holders) if len(total.terms) > 1 else None
        draft.sentences += total.argue(draft.cuts, fillings, needing, proviso)
        draft.is_spelt_out = len(total.terms) == 1 or len(fillings or ()) == 1
    elif isinstance(rule, Within):
        draft.sentences += [f"But {words.cells(rule.cells)} cannot all do that."] * finding.is_dead_end
    elif finding.kind == "glance" and isinstance(rule, Same):
        by_matching(draft, rule)
    elif finding.kind == "glance" and isinstance(rule, Related) and is_a_climb(rule, words.board.span):
        by_climbing(draft, rule, finding.is_dead_end)
    elif finding.kind == "glance" and isinstance(rule, Related) and len(rule.cells) == 2:
        clue = words.sudoku.constraints[reading.clues[0]] if reading.clues else None
        by_partners(draft, rule, isinstance(clue, Ratio) and clue.value == 2)
    else:
        _by_any_means(draft, finding, reading, holders, proviso)
    _ring(draft, needing or -1)


def confined(draft: Draft, finding: Finding) -> None:
    (house, name), words = house_of(draft, finding), draft.scene.words
    holders = draft.scene.places(house.cells, finding.digit)
    draft.look(house.cells, 1 << finding.digit, aloud=True)
    if any(draft.scene.placed >> cell & 1 for cell in holders):
        argue(draft, finding._replace(kind="cases"))
        return
    draft.say(f"{capital(name)} needs its {words.digit(finding.digit)} in {words.cells(holders, 'or')}.")
    argue(draft, finding, holders)
    draft.where = f"the {words.digit(finding.digit)}s in {name}, and {draft.where}"


def _needs_several(draft: Draft, total: Sum, digits: int) -> bool:
    """Tells all the digits that a total needs at once, if its houses account for the finding's cuts."""
    scene, cells = draft.scene, list(total.terms)
    houses, left = shared_houses(draft, cells, list(draft.cuts))
    if left or scene.is_supposed or not digits & digits - 1:
        return False
    others = dict.fromkeys(cell for house in houses for cell in house.cells if cell not in cells)
    draft.cuts = {cell: scene.masks[cell] & digits for cell in others if scene.masks[cell] & digits}
    draft.pattern |= {cell: scene.masks[cell] & digits for cell in cells}
    draft.say(f"So {scene.words.digits(digits, 'and')} must be among {scene.words.cells(cells)}.")
    say_seen(draft, cells, digits, list(draft.cuts))
    return True


def needs(draft: Draft, finding: Finding) -> None:
    (reading, total), scene, words = _introduce(draft, finding), draft.scene, draft.scene.words
    digit, sight = finding.digit, scene.layout.sight
    _ring(draft, 1 << digit)
    holders, targets_of = scene.places(reading.cells, digit), dict[tuple[int, ...], list[int]]()
    fillings, (needed, reason) = fillings_of(draft, finding), total.needed() if total else (0, "")
    sees_all = all(sight[target] >> holder & 1 for target in draft.cuts for holder in holders)
    is_shown = True
    if total and sees_all and needed >> digit & 1:
        draft.say(reason)
        if _needs_several(draft, total, needed):
            return
    elif not (sees_all and isinstance(reading.rule, OneSetOf) and by_sets(draft, reading.rule) > 0):
        if total and fillings and len(total.terms) > 1:
            draft.say(total.say_ways(fillings))
        else:
            is_shown = not total and by_fillings(draft, reading, fillings)
        if is_shown and fillings:
            holders = [cell for cell in holders if any(each[cell] == digit for each in fillings)]
    sights = {target: tuple(each for each in holders if sight[target] >> each & 1) for target in draft.cuts}
    for target, seen in sorted(sights.items(), key=lambda item: len(item[1])):
        if seen:  # one that sees more than another needs no argument of its own
            fewer = next((each for each in targets_of if set(each) <= set(seen)), seen)
            targets_of.setdefault(fewer, []).append(target)
    for turn, (seen, targets) in enumerate(targets_of.items()):
        if total and total.terms and not is_shown:
            draft.say(total.without(digit, seen))
        there = f"{words.some(digit)} in {words.cells(seen, 'or')}"
        if len(seen) == 1 and (is_shown or total):
            draft.say(f"So it needs {words.some(digit)}, which can only be in {words.names[seen[0]]}.")
        elif turn:
            draft.say(f"Likewise there is {there}.")
        else:
            draft.say(
                f"So there is {there}." if is_shown or total else f"However it is filled, it has {there}."
            )
        say_seen(draft, seen, 1 << digit, targets)
