"""Arguments for the clues outside the grid that add up a stretch of their line."""

from itertools import product

from ninefold._board.digits import digits_in
from ninefold._explaining.general.engine import Finding
from ninefold._explaining.general.records import sets_adding_to
from ninefold._explaining.general.wording.arithmetic import added, can_share
from ninefold._explaining.general.wording.scene import Draft
from ninefold._explaining.words import listed

_FEW = 3
_MOST_SETS = 10


def say_crusts(draft: Draft, finding: Finding) -> None:
    """Where the two ends of a sandwich can be, if that is quickly said."""
    scene, words, found = draft.scene, draft.scene.words, set[tuple[int, ...]]()
    cells, (low, *_, high) = scene.course.readings[finding.reading].cells, words.board.digits
    for ends in product(scene.places(cells, low), scene.places(cells, high)):
        masks = scene.masks[:]
        masks[ends[0]], masks[ends[1]] = 1 << low, 1 << high
        if ends[0] != ends[1] and scene.course.engine.fillings(finding.reading, masks, 0) is None:
            found.add(tuple(sorted(ends)))
        if len(found) > _FEW:
            return
    if found:
        pairs = ", or in ".join(map(words.cells, sorted(found)))
        draft.say(f"With the candidates left, the {low} and the {high} can only be in {pairs}.")


def by_each_x(draft: Draft, line: tuple[int, ...], total: int) -> dict[int, int]:
    """Of an X-sum: the sets of digits that each X allows, if they are few. Gives the cuts that are left."""
    scene, words, board = draft.scene, draft.scene.words, draft.scene.words.board
    if not board.plan.houses or board.digits != tuple(range(1, len(line) + 1)):
        return draft.cuts
    sentences, allowed, listed_sets = [], dict.fromkeys(line, 0), 0
    for x in digits_in(scene.masks[line[0]]):
        if (every := sets_adding_to(board.mask ^ 1 << x, x - 1, total - x)) is None:
            return draft.cuts
        masks = tuple(scene.masks[cell] for cell in line[1:x])
        sets = sorted((chosen for chosen in every if can_share(masks, chosen)), key=digits_in)
        listed_sets += len(sets)
        for chosen, (place, cell) in product(sets, enumerate(line)):
            allowed[cell] |= 1 << x if not place else chosen if place < x else ~(chosen | 1 << x)
        if every and x > 1:  # the statement has ruled out the others
            start = f"If X is {x}," if scene.open_among(line[:1]) else f"X is {x}, so"
            ways = f"can only make as {listed(map(added, sets), 'or')}" if sets else "cannot make"
            stretch = " + ".join(words.names[cell] for cell in line[1:x])
            owed = f"{stretch} = {total - x}, which their candidates {ways}"
            if x == 2:
                owed = f"{stretch} is {total - x}" + ", which it cannot be" * (not sets)
            sentences.append(f"{start} {owed}.")
    left = {cell: lost & allowed[cell] for cell, lost in draft.cuts.items() if lost & allowed[cell]}
    if listed_sets > _MOST_SETS or left == draft.cuts:
        return draft.cuts
    draft.sentences += sentences
    return left
