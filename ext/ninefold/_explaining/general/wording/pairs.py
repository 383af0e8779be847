"""Arguments about two related cells, a rising line, and two sets of cells that match."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, product
from operator import or_

from ninefold._board.digits import digits_in, mask_of
from ninefold._explaining.general.readings import Reading, rise_of
from ninefold._explaining.general.records import Same
from ninefold._explaining.general.table import BOTH, WHOLE
from ninefold._explaining.general.wording.scene import Draft
from ninefold._explaining.words import clauses, listed
from ninefold._program.rules import Related
from ninefold._program.tables import equality

_FEW = 4
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


def _partners(rule: Related, side: int, mask: int) -> int:
    """The values that go with one of those of the mask, in the cell on that side of the pair."""
    if side:
        return mask_of(first for first, row in enumerate(rule.table) if row & mask)
    return reduce(or_, (row for first, row in enumerate(rule.table) if mask >> first & 1), 0)


def _crowd(draft: Draft, masks: dict[int, int], last: int) -> tuple[int, ...]:
    """A few cells, `last` among them, that all see each other and have too few digits between them."""
    sight = draft.scene.layout.sight
    near = [cell for cell, mask in masks.items() if sight[last] >> cell & 1 and mask.bit_count() <= _FEW]
    for size in range(masks[last].bit_count(), _FEW + 1):
        for others in combinations(near, size):
            if reduce(or_, map(masks.__getitem__, others), masks[last]).bit_count() <= size and all(
                sight[one] >> other & 1 for one, other in combinations(others, 2)
            ):
                return *others, last
    return ()


def _forced(draft: Draft, reading: Reading, rules: list[Related], start: int, supposed: int) -> str:
    """What some digits in one cell force along the pairs, if that ends in a clash."""
    scene, words = draft.scene, draft.scene.words
    masks = {cell: scene.masks[cell] for cell in reading.cells} | {start: supposed}
    reached, ways = [start], dict[int, tuple[int, ...]]({start: ()})
    for cell in reached:
        for rule, side in product(rules, (0, 1)):
            if rule.cells[side] != cell or (other := rule.cells[1 - side]) in ways:
                continue
            if (left := masks[other] & _partners(rule, side, masks[cell])) in (0, masks[other]):
                continue
            masks[other], ways[other] = left, (*ways[cell], other)
            reached.append(other)
            if crowd := _crowd(draft, masks, other):
                steps = dict.fromkeys(step for each in crowd for step in ways.get(each, ()))
                forced = clauses(f"{words.names[at]} would be {words.digits(masks[at])}" for at in steps)
                digits = words.digits(reduce(or_, map(masks.__getitem__, crowd)), "and")
                return f"{forced}. That leaves only {digits} for {words.cells(crowd)}, which see each other"
    return ""


def along_pairs(draft: Draft, reading: Reading, cell: int, lost: int) -> dict[int, str]:
    """Of a reading that is all pairs: where the lost digits would lead, together or one by one."""
    rules = [part.rule for part in reading.parts if isinstance(part.rule, Related) and len(part.cells) == 2]
    if reading.source not in (WHOLE, BOTH) or len(rules) < len(reading.parts):
        return {}
    if together := _forced(draft, reading, rules, cell, lost):
        return {lost: together}
    apart = [1 << digit for digit in digits_in(lost) if lost.bit_count() == 2]
    outcomes = {mask: _forced(draft, reading, rules, cell, mask) for mask in apart}
    return outcomes if all(outcomes.values()) else {}


def by_partners(draft: Draft, rule: Related, is_doubling: bool) -> None:
    """For a side that loses digits: what the other's candidates go with, or what the lost would need."""
    scene, words = draft.scene, draft.scene.words

    def going_with(side: int, mask: int) -> int:
        return _partners(rule, side, mask) & words.board.values[rule.cells[1 - side]]

    if not draft.cuts:
        held = clauses(words.holding(cell, scene.masks[cell]) for cell in rule.cells)
        draft.say(
            f"But {held}" + ", and none of those go together" * bool(scene.open_among(rule.cells)) + "."
        )
    losses = {side: draft.cuts[cell] for side, cell in enumerate(rule.cells) if cell in draft.cuts}
    is_by_one = len(losses) == 1 and scene.masks[rule.cells[1 - min(losses)]].bit_count() <= 2
    lonely = {
        side: mask_of(
            digit for digit in digits_in(lost) if not is_by_one and not going_with(side, 1 << digit)
        )
        for side, lost in losses.items()
    }
    if named := reduce(or_, lonely.values(), 0):
        alone = words.none_with({rule.cells[side]: mask for side, mask in lonely.items() if mask})
        draft.say(
            f"No digit is twice or half of {words.digits(named)}."
            if is_doubling
            else f"No digit goes with {alone}."
        )
    for side, mask in losses.items():
        if not (lost := mask & ~lonely[side]):
            continue
        cell, other = rule.cells[side], rule.cells[1 - side]
        name, since = words.names[cell], f"Since {words.holding(other, scene.masks[other])}"
        fitting = going_with(1 - side, scene.masks[other])
        if is_by_one and fitting.bit_count() <= _FEW:
            gone = fitting & ~scene.masks[cell] if (scene.masks[cell] & ~lost).bit_count() == 1 else 0
            but = f", and it has already lost {words.digits(gone, 'and')}" * bool(gone)
            draft.say(f"{since}, {name} must be {words.digits(fitting)}{but}.")
            draft.is_spelt_out = True
        elif is_by_one:
            draft.say(f"{since}, {name} cannot be {words.digits(lost)}.")
        elif rule.table == equality(words.board.span):
            draft.say(f"{words.names[other]} cannot be {words.digits(lost)}, so nor can {name}.")
        else:
            partner = f"{words.names[other]} would have to be {words.digits(going_with(side, lost))}"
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
            run.append((cell, f"{limit} {bound}" + f" (it cannot be {skipped})" * bool(skipped)))
            if fitting:
                continue
        while run and draft.cuts and run[-1][0] not in draft.cuts:
            run.pop()
        if run:
            yield _say_run(draft, line, anchor, run, upward)
        if cell is not None and not fitting:
            yield f"But {words.holding(cell, scene.masks[cell])}."
        if cell is None or not fitting:
            return
        bound, run, anchor = fitting[end], [], cell


def _say_run(draft: Draft, line: Sequence[int], anchor: int, run: list[tuple[int, str]], upward: bool) -> str:
    words, mask = draft.scene.words, draft.scene.masks[anchor]
    by_place = [f"at least {place}" for place in range(2, len(run) + 2)]
    if (
        anchor == line[0]
        and [bound for _, bound in run] == by_place
        and len(line) > 2
        and len(run) < len(_PLACES)
    ):
        places = (
            f"{words.names[cell]} is {_PLACES[at]}, so {bound}" for at, (cell, bound) in enumerate(run, 1)
        )
        return f"Along it, {'; '.join(places)}."
    start = f"{'at least' if upward else 'at most'} " * bool(mask & mask - 1)
    bounds = listed(f"{words.names[cell]} {'is ' * (not at)}{bound}" for at, (cell, bound) in enumerate(run))
    known = f"{words.names[anchor]} is {start}{digits_in(mask)[0 if upward else -1]}"
    return f"{known}, so {bounds}."


def by_climbing(draft: Draft, rule: Related, is_dead_end: bool) -> None:
    line, rise = (rule.cells[0], *rule.cells[1::2]), rise_of(rule.table, draft.scene.words.board.span) or 0
    draft.sentences += _climb(draft, line, rise, True)
    if not is_dead_end:
        draft.sentences += _climb(draft, line[::-1], rise, False)


def by_matching(draft: Draft, rule: Same) -> None:
    scene, words, half = draft.scene, draft.scene.words, len(rule.cells) // 2
    sides = rule.cells[:half], rule.cells[half:]
    for these, those in (sides, sides[::-1]):
        lost = reduce(or_, (draft.cuts.get(cell, 0) for cell in these))
        if absent := lost & ~reduce(or_, (scene.masks[cell] for cell in those)):
            banned, losers = (
                words.digits(absent),
                [cell for cell in these if draft.cuts.get(cell, 0) & absent],
            )
            draft.say(
                f"No {banned} can go in {words.cells(those, 'or')}, so nor in {words.cells(losers, 'or')}."
            )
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
