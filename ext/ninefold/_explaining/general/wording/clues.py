"""What follows from one reading: its rule, and then the plainest argument that accounts for the removals."""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_

from ninefold._board.digits import digits_in, mask_of
from ninefold._clues.pairs import Ratio
from ninefold._explaining.general.engine import Finding
from ninefold._explaining.general.readings import Reading, is_a_climb, rise_of
from ninefold._explaining.general.records import Same, terms_of
from ninefold._explaining.general.table import BOTH, LEFTOVER, TOTAL, TWIN
from ninefold._explaining.general.wording import derived
from ninefold._explaining.general.wording.arithmetic import Sum
from ninefold._explaining.general.wording.basics import common_house, house_of, say_seen, shared_houses
from ninefold._explaining.general.wording.phrases import capital, number
from ninefold._explaining.general.wording.scene import Draft
from ninefold._explaining.general.wording.statements import statement
from ninefold._explaining.words import clauses, listed
from ninefold._program.rules import OneSetOf, Related, Total, Within

_MOST_FILLINGS = 6
_MOST_FACTS = 6
_MOST_TRIED = 60
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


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
    draft.where = words.houses(reading.groups) if reading.groups else listed(map(words.title, reading.clues))
    if reading.source == BOTH:
        draft.where = listed(
            words.houses(p.groups) if p.groups else words.title(p.clues[0]) for p in reading.parts
        )
    elif not reading.groups and not words.sudoku.constraints[reading.clues[0]].__dict__.get("cells"):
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


def _fillings(draft: Draft, finding: Finding, holders: Sequence[int]) -> list[dict[int, int]] | None:
    """With the finding's digit in one of any `holders`."""
    scene = draft.scene
    found = scene.course.engine.fillings(
        finding.reading, scene.masks, _MOST_TRIED if holders else _MOST_FILLINGS
    )
    if found is None:
        return None
    cells = scene.course.readings[finding.reading].cells
    fillings = [dict(zip(cells, values, strict=True)) for values in found]
    return [each for each in fillings if not holders or any(each[cell] == finding.digit for cell in holders)]


def _by_fillings(
    draft: Draft, reading: Reading, fillings: list[dict[int, int]] | None, proviso: str = ""
) -> bool:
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
    if len(cells) == 1:
        fitting = words.digits(mask_of(filling[cells[0]] for filling in fillings), "and")
        only = "candidate that fits {} is" if len(fillings) == 1 else "candidates that fit {} are"
        draft.say(capital(f"{given}the only {only.format(words.names[cells[0]])} {fitting}."))
        return True
    ways = [f"({', '.join(str(filling[cell]) for cell in cells)})" for filling in fillings]
    names = ", ".join(words.names[cell] for cell in cells)
    draft.say(capital(f"{given}the candidates only allow ({names}) to be {listed(ways, 'or')}."))
    if len(fillings) > 1 and draft.cuts and set(draft.cuts) <= set(cells):
        draft.say(f"None of those has {words.none_with(draft.cuts)}.")
    return True


def _by_grounds(draft: Draft, finding: Finding, proviso: str) -> None:
    """Names the few cells that matter."""
    scene, words = draft.scene, draft.scene.words
    reading = scene.course.readings[finding.reading]
    if proviso and finding.is_dead_end and _by_fillings(draft, reading, _fillings(draft, finding, ())):
        draft.say(f"None of those has {proviso.removeprefix(' with ')}.")
        return
    grounds = scene.course.engine.grounds(finding._replace(cuts=draft.cuts), scene.masks, words.board.values)
    if 0 < len(grounds) <= _MOST_FACTS:
        draft.say(f"Here {clauses(words.holding(cell, scene.masks[cell]) for cell in grounds)}.")
    fit = ("fit both rules" if reading.source == BOTH else "fit the rule") + proviso
    if finding.is_dead_end:
        draft.say(f"No choice among the candidates would {fit}.")
    elif len(set(draft.cuts.values())) > _MOST_FACTS // 2:
        draft.say(f"Try each candidate in turn: with some, no choice for the other cells would {fit}.")
    else:
        draft.say(f"If there were {words.none_with(draft.cuts)}, no choice for the other cells would {fit}.")


def _partners(draft: Draft, rule: Related, is_doubling: bool) -> None:
    """For a side that loses digits: what the other's candidates go with, or what the lost would need."""
    scene, words = draft.scene, draft.scene.words

    def going_with(side: int, mask: int) -> int:
        if side:
            found = mask_of(first for first, row in enumerate(rule.table) if row & mask)
        else:
            found = reduce(or_, (row for first, row in enumerate(rule.table) if mask >> first & 1), 0)
        return found & words.board.values[rule.cells[1 - side]]

    if not draft.cuts:
        draft.say(f"But {clauses(words.holding(cell, scene.masks[cell]) for cell in rule.cells)}.")
    losses = {side: draft.cuts[cell] for side, cell in enumerate(rule.cells) if cell in draft.cuts}
    if losses and not any(going_with(*loss) for loss in losses.items()):
        lonely = words.digits(reduce(or_, losses.values()))
        draft.say(
            f"No digit is twice or half of {lonely}." if is_doubling else f"No digit could partner {lonely}."
        )
        return
    for side, lost in losses.items():
        cell, other = rule.cells[side], rule.cells[1 - side]
        name, theirs = words.names[cell], scene.masks[other]
        needed = dict.fromkeys(
            each for digit in digits_in(lost) for each in digits_in(going_with(side, 1 << digit))
        )
        if not needed:
            draft.say(f"No digit could partner {words.digits(lost)} in {name}.")
        elif len(losses) == 1 and theirs.bit_count() <= len(needed) + 1:
            fitting = going_with(1 - side, theirs)
            gone = fitting & ~scene.masks[cell] if (scene.masks[cell] & ~lost).bit_count() == 1 else 0
            but = f", and it has already lost {words.digits(gone, 'and')}" * bool(gone)
            draft.say(f"Since {words.holding(other, theirs)}, {name} must be {words.digits(fitting)}{but}.")
        else:
            partner = f"{words.names[other]} would have to be {listed(needed, 'or')}"
            draft.say(f"For {name} to be {words.digits(lost)}, {partner}, which it cannot be.")


def _climb(draft: Draft, line: Sequence[int], rise: int, upward: bool) -> Iterator[str]:
    """The bounds from one end. Each run of cells that lose digits hangs on the cell before it."""
    scene, words, end = draft.scene, draft.scene.words, 0 if upward else -1
    limit, way = ("at least", 1) if upward else ("at most", -1)
    bound, run, anchor = digits_in(scene.masks[line[0]])[end], list[tuple[int, str]](), line[0]
    for cell in [*line[1:], None]:
        digits = digits_in(scene.masks[cell]) if cell is not None else ()
        fitting = [digit for digit in digits if way * (digit - bound) >= rise]
        if cell is not None and len(fitting) < len(digits):
            nearest = bound + way * rise
            bound = fitting[end] if fitting else nearest
            skipped = words.digits(mask_of(range(nearest, bound, way))) if nearest != bound else ""
            run.append((cell, f"{limit} {bound}" + f" (as it cannot be {skipped})" * bool(skipped)))
            if fitting:
                continue
        while run and draft.cuts and run[-1][0] not in draft.cuts:
            run.pop()
        if run:
            yield _say_run(draft, line, anchor, run, upward)
        if cell is None or not fitting:
            return
        bound, run, anchor = fitting[end], [], cell


def _say_run(draft: Draft, line: Sequence[int], anchor: int, run: list[tuple[int, str]], upward: bool) -> str:
    words, mask = draft.scene.words, draft.scene.masks[anchor]
    by_place = [f"at least {place}" for place in range(2, len(run) + 2)]
    if anchor == line[0] and [bound for _, bound in run] == by_place and len(run) < len(_PLACES):
        places = (
            f"{words.names[cell]} is {_PLACES[at]}, so {bound}" for at, (cell, bound) in enumerate(run, 1)
        )
        return f"Along it, {'; '.join(places)}."
    start = f"{'at least' if upward else 'at most'} " * bool(mask & mask - 1)
    bounds = listed(f"{words.names[cell]} is {bound}" for cell, bound in run)
    known = f"{words.names[anchor]} is {start}{digits_in(mask)[0 if upward else -1]}"
    return f"Since {known}, {'further along' if upward else 'nearer the bulb'} {bounds}."


def _by_climbing(draft: Draft, rule: Related, is_dead_end: bool) -> None:
    line, rise = (rule.cells[0], *rule.cells[1::2]), rise_of(rule.table, draft.scene.words.board.span) or 0
    draft.sentences += _climb(draft, line, rise, True)
    if is_dead_end:
        draft.say("That last cell has no such candidate.")
    else:
        draft.sentences += _climb(draft, line[::-1], rise, False)


def _by_sets(draft: Draft, rule: OneSetOf, needing: int = 0) -> int:
    """Says which sets fit, if they are few, and gives their digits."""
    masks = [draft.scene.masks[cell] for cell in rule.cells]
    present, fixed = reduce(or_, masks), sum({mask for mask in masks if not mask & mask - 1})
    sets = [
        s for s in rule.sets if not s & ~present and not (fixed | needing) & ~s and all(s & m for m in masks)
    ]
    if not 0 < len(sets) <= _MOST_FILLINGS:
        return -1
    ways = listed(
        ("".join(f"{digit}" + "," * (present >= 1024) for digit in digits_in(s)).rstrip(",") for s in sets),
        "or",
    )
    draft.say(f"With their candidates, its {number(len(masks))} cells can only hold {ways}.")
    return reduce(or_, sets)


def _by_matching(draft: Draft, rule: Same) -> None:
    scene, words, half = draft.scene, draft.scene.words, len(rule.cells) // 2
    sides = rule.cells[:half], rule.cells[half:]
    for these, those in (sides, sides[::-1]):
        lost = reduce(or_, (draft.cuts.get(cell, 0) for cell in these))
        if absent := lost & ~reduce(or_, (scene.masks[cell] for cell in those)):
            draft.say(f"{words.cells(those)} cannot hold {words.digits(absent)}.")
    if len(draft.sentences) == 1 or any(
        mask & reduce(or_, (scene.masks[each] for each in sides[cell in sides[0]]))
        for cell, mask in draft.cuts.items()
    ):
        for these, those in (sides, sides[::-1]):
            for cell in these:
                places = scene.places(those, scene.value(cell))
                if (
                    not scene.open_among([cell])
                    and len(places) < 2
                    and (not places or places[0] in draft.cuts)
                ):
                    where = f"can only be matched in {words.cells(places)}" if places else "cannot be matched"
                    draft.say(f"The {scene.value(cell)} in {words.names[cell]} {where}.")


def _argue(draft: Draft, finding: Finding, holders: Sequence[int] = ()) -> None:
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
        fillings = _fillings(draft, finding, holders) if len(total.terms) > 1 else None
        draft.sentences += total.argue(draft.cuts, fillings, needing, proviso)
    elif isinstance(rule, Within):
        draft.sentences += [f"But {words.cells(rule.cells)} cannot all do that."] * finding.is_dead_end
    elif finding.kind == "glance" and isinstance(rule, Same):
        _by_matching(draft, rule)
    elif finding.kind == "glance" and isinstance(rule, Related) and len(rule.cells) == 2:
        clue = words.sudoku.constraints[reading.clues[0]] if reading.clues else None
        _partners(draft, rule, isinstance(clue, Ratio) and clue.value == 2)
    elif finding.kind == "glance" and isinstance(rule, Related) and is_a_climb(rule, words.board.span):
        _by_climbing(draft, rule, finding.is_dead_end)
    else:
        allowed = _by_sets(draft, rule, needing) if isinstance(rule, OneSetOf) else -1
        is_unexplained = finding.is_dead_end or any(mask & allowed for mask in draft.cuts.values())
        if is_unexplained and not _by_fillings(draft, reading, _fillings(draft, finding, holders), proviso):
            _by_grounds(draft, finding, proviso)


def reading_alone(draft: Draft, finding: Finding) -> None:
    _argue(draft, finding)


def confined(draft: Draft, finding: Finding) -> None:
    (house, name), words = house_of(draft, finding), draft.scene.words
    holders = draft.scene.places(house.cells, finding.digit)
    draft.look(house.cells, 1 << finding.digit, aloud=True)
    if any(draft.scene.placed >> cell & 1 for cell in holders):
        _argue(draft, finding._replace(kind="cases"))
        return
    draft.say(f"{capital(name)} needs its {words.digit(finding.digit)} in {words.cells(holders, 'or')}.")
    _argue(draft, finding, holders)
    draft.where = f"the {words.digit(finding.digit)}s in {name}, and {draft.where}"


def _needs_several(draft: Draft, total: Sum, digits: int) -> bool:
    """Tells all the digits that a total needs at once, if its houses account for the finding's cuts."""
    scene, cells = draft.scene, list(total.terms)
    houses, left = shared_houses(draft, cells, list(draft.cuts))
    if left or scene.is_supposed or not digits & digits - 1:
        return False
    others = dict.fromkeys(cell for house in houses for cell in house.cells if cell not in cells)
    draft.cuts = {cell: scene.masks[cell] & digits for cell in others if scene.masks[cell] & digits}
    draft.say(f"So {scene.words.cells(cells)} hold {scene.words.digits(digits, 'and')} between them.")
    say_seen(draft, cells, digits, list(draft.cuts))
    return True


def needs(draft: Draft, finding: Finding) -> None:
    (reading, total), scene, words = _introduce(draft, finding), draft.scene, draft.scene.words
    digit, sight = finding.digit, scene.layout.sight
    holders, targets_of = scene.places(reading.cells, digit), dict[tuple[int, ...], list[int]]()
    fillings, (needed, reason) = _fillings(draft, finding, ()), total.needed() if total else (0, "")
    sees_all = all(sight[target] >> holder & 1 for target in draft.cuts for holder in holders)
    is_shown = True
    if total and sees_all and needed >> digit & 1:
        draft.say(reason)
        if _needs_several(draft, total, needed):
            return
    elif not (sees_all and isinstance(reading.rule, OneSetOf) and _by_sets(draft, reading.rule) > 0):
        if total and fillings and len(total.terms) > 1:
            draft.say(total.say_ways(fillings))
        else:
            is_shown = not total and _by_fillings(draft, reading, fillings)
        if is_shown and fillings:
            holders = [cell for cell in holders if any(each[cell] == digit for each in fillings)]
    for target in draft.cuts:
        seen = tuple(each for each in holders if sight[target] >> each & 1)
        targets_of.setdefault(seen, []).append(target)
    targets_of.pop((), None)
    for seen, targets in targets_of.items():
        if total and total.terms and not is_shown:
            draft.say(total.without(digit, seen))
        there = f"{words.some(digit)} in {words.cells(seen, 'or')}"
        if len(seen) == 1 and (is_shown or total):
            draft.say(f"So {words.names[seen[0]]} is {digit}.")
        else:
            draft.say(
                f"So there is {there}." if is_shown or total else f"However it is filled, it has {there}."
            )
        say_seen(draft, seen, 1 << digit, targets)
