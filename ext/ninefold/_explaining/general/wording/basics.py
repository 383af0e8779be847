"""Singles, pointing, subsets and fish."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from ninefold._board.digits import digits_in, mask_of
from ninefold._explaining.general.engine import Finding
from ninefold._explaining.general.layout import Group
from ninefold._explaining.general.wording.phrases import number
from ninefold._explaining.general.wording.scene import Draft
from ninefold._explaining.words import clauses, listed

_MOST_TRACED = 2


def house_of(draft: Draft, finding: Finding) -> tuple[Group, str]:
    house = draft.scene.layout.houses[finding.house]
    draft.cite(house)
    return house, draft.scene.words.house(house)


def naked_single(draft: Draft, finding: Finding) -> None:
    words = draft.scene.words
    digit, draft.where = words.digit(finding.digit), words.area(finding.cell)
    draft.look([finding.cell], aloud=True)
    draft.say(f"The only candidate left in {words.names[finding.cell]} is {digit}.")


def hidden_single(draft: Draft, finding: Finding) -> None:
    (house, name), scene = house_of(draft, finding), draft.scene
    digit, cell, draft.where = scene.words.digit(finding.digit), scene.words.names[finding.cell], name
    if sum(not scene.placed >> other & 1 for other in house.cells) == 1:
        draft.pattern[finding.cell] = 1 << finding.digit
        draft.say(f"{cell} is the last empty cell in {name}, which lacks only {digit}.")
    else:
        draft.look(house.cells, 1 << finding.digit, aloud=True)
        draft.say(f"The only place left for {digit} in {name} is {cell}.")


def searched(draft: Draft, finding: Finding) -> None:
    words = draft.scene.words
    draft.where, draft.pattern[finding.cell] = words.names[finding.cell], 1 << finding.digit
    draft.clues = dict.fromkeys(range(len(words.sudoku.constraints)))
    draft.units = dict.fromkeys(range(len(words.board.houses)))
    draft.say(
        "No argument short enough to follow was found here. By trial and error over the whole puzzle, every"
        f" digit but {words.digit(finding.digit)} fails in {words.names[finding.cell]}."
    )


def _how_it_sees(draft: Draft, target: int, holders: Sequence[int]) -> str:
    """As in "r3c2 and r5c2 in column 2, and r7c4 in row 7"."""
    words, by_group = draft.scene.words, dict[Group, list[int]]()
    for holder in holders:
        by_group.setdefault(draft.cite_sight(target, holder, holders), []).append(holder)
    by_way: dict[str, list[int]] = {}
    for group, cells in by_group.items():
        way = f"in {words.house(group)}" if group.clue is None else f"because of {words.title(group.clue)}"
        by_way.setdefault(way, []).extend(cells)
    return clauses(f"{words.cells(cells)} {way}" for way, cells in by_way.items())


def clues_between(draft: Draft, pairs: Iterable[tuple[int, int]], along: Sequence[int] = ()) -> str:
    """Cites how the cells of each pair see each other, and gives a sentence on any clues that this takes."""
    clues = dict.fromkeys(draft.cite_sight(one, other, along).clue for one, other in pairs)
    titles = [draft.scene.words.title(clue) for clue in clues if clue is not None]
    return f" Some of that is because of {listed(titles)}." if titles else ""


def common_house(draft: Draft, cells: Sequence[int]) -> Group | None:
    for group in draft.scene.layout.groups_of[cells[0]]:
        if len(group.cells) > 2 and set(cells).issubset(group.cells):
            draft.cite(group)
            return group
    return None


def shared_houses(
    draft: Draft, holders: Sequence[int], targets: Sequence[int]
) -> tuple[list[Group], list[int]]:
    """Those that have all the holders and some of the targets; and the targets that are in none."""
    found, left = [], list(targets)
    groups = [
        group for group in draft.scene.layout.groups_of[holders[0]] if set(holders).issubset(group.cells)
    ]
    for group in sorted(groups, key=lambda group: -len(set(targets).intersection(group.cells))):
        if len(group.cells) > 2 and not set(left).isdisjoint(group.cells):
            draft.cite(group)
            found.append(group)
            left = [cell for cell in left if cell not in group.cells]
    return found, left


def say_seen(draft: Draft, holders: Sequence[int], digits: int, targets: Sequence[int]) -> None:
    """The holders have the digits between them, and the targets see them all."""
    words, (houses, left) = draft.scene.words, shared_houses(draft, holders, targets)
    banned = words.digits(digits)
    if houses:
        they = {1: "It is", 2: "Both are"}.get(len(holders), "They are all")
        draft.say(f"{they} in {listed(map(words.house, houses))}, so no other cell there can be {banned}.")
    ways = [_how_it_sees(draft, target, holders) for target in left]
    for target, way in zip(left[:_MOST_TRACED], ways, strict=False):
        draft.say(f"Cell {words.names[target]} cannot be {banned}, as it sees {way}.")
    if left[_MOST_TRACED:]:
        draft.say(f"Nor can {words.cells(left[_MOST_TRACED:], 'or')}, for the same kind of reason.")


def pointing(draft: Draft, finding: Finding) -> None:
    (house, name), words = house_of(draft, finding), draft.scene.words
    holders, digit = draft.scene.places(house.cells, finding.digit), words.digit(finding.digit)
    draft.where = f"the {digit}s in {name}"
    draft.look(house.cells, 1 << finding.digit, aloud=True)
    draft.say(f"In {name}, {digit} can only go in {words.cells(holders, 'or')}.")
    say_seen(draft, holders, 1 << finding.digit, list(draft.cuts))


def naked_subset(draft: Draft, finding: Finding) -> None:
    words, cells = draft.scene.words, finding.items
    draft.look(cells, aloud=True)
    start = f"Between them, {words.cells(cells)} can only hold {words.digits(finding.digits, 'and')}."
    group = common_house(draft, [*cells, *draft.cuts]) or common_house(draft, cells)
    if group:
        draft.where = words.house(group)
        draft.say(f"{start} They use those digits up, which leaves none for the rest of {draft.where}.")
    else:
        draft.where = words.area(cells[0])
        aside = clues_between(draft, combinations(cells, 2), cells)
        draft.say(f"{start} They all see each other, so they use those digits up.{aside}")
    digits_of: dict[tuple[int, ...], int] = {}
    beyond = {cell: lost for cell, lost in draft.cuts.items() if not group or cell not in group.cells}
    for digit in digits_in(finding.digits):
        if targets := mask_of(cell for cell, lost in beyond.items() if lost >> digit & 1):
            # A supposition that has failed already may have left the digit no place.
            seen = (cell for cell in cells if not targets & ~draft.scene.layout.sight[cell])
            holders = tuple(draft.scene.places(cells, digit) or seen)
            digits_of[holders] = digits_of.get(holders, 0) | 1 << digit
    for holders, digits in digits_of.items():
        if len(holders) < len(cells):
            draft.say(f"Among them, only {words.cells(holders)} can hold {words.digits(digits)}.")
        say_seen(draft, holders, digits, [cell for cell, lost in beyond.items() if lost & digits])


def hidden_subset(draft: Draft, finding: Finding) -> None:
    (house, draft.where), words = house_of(draft, finding), draft.scene.words
    draft.look(house.cells, finding.digits, aloud=True)
    digits, cells = words.digits(finding.digits, "and"), words.cells(draft.pattern)
    draft.say(f"In {draft.where}, the digits {digits} can only go in {cells}.")
    draft.say("They fill those cells, which leaves no room there for any other digit.")


def fish(draft: Draft, finding: Finding) -> None:
    words, size = draft.scene.words, len(finding.items) // 2
    houses = [draft.scene.layout.houses[index] for index in finding.items]
    base, cover, digit = words.houses(houses[:size]), words.houses(houses[size:]), words.digit(finding.digit)
    for house in houses:
        draft.cite(house)
    draft.where = f"the {digit}s in {base}"
    draft.look([cell for house in houses[:size] for cell in house.cells], 1 << finding.digit, aloud=True)
    draft.say(
        f"In {base}, {digit} can only go in {cover}. Those {number(size)} {digit}s are all that {cover} may"
        " have, so no other cell there can have one."
    )
