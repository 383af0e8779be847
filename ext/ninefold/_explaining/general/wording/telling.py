"""Whole steps: an argument and its conclusion, or a supposition and what follows from it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy

from ninefold._board.digits import digits_in, mask_of
from ninefold._explaining.general.engine import Finding
from ninefold._explaining.general.table import TECHNIQUES, TRIAL_AND_ERROR
from ninefold._explaining.general.wording import basics, clues
from ninefold._explaining.general.wording.fillings import subject
from ninefold._explaining.general.wording.scene import Draft, Scene, marks_of
from ninefold._explaining.step import Link, Step
from ninefold._explaining.words import clauses, listed

_ARGUMENTS: dict[str, tuple[str, Callable[[Draft, Finding], None]]] = {
    "naked": ("Naked Single", basics.naked_single),
    "hidden": ("Hidden Single", basics.hidden_single),
    "searched": ("Exhaustive Search", basics.searched),
    "pointing": ("Pointing", basics.pointing),
    "subset": ("Naked Pair", basics.naked_subset),
    "hidden subset": ("Hidden Pair", basics.hidden_subset),
    "fish": ("X-Wing", basics.fish),
    "glance": ("One Clue", clues.argue),
    "cases": ("Clue Cases", clues.argue),
    "needs": ("Required Digit", clues.needs),
    "confined": ("Confined Digit", clues.confined),
}
"""For each kind of move: what it is called within a proof, and its sentences."""
_PLACING = ("suppose", "naked", "hidden", "searched")
_SEEKING = ("hidden", "nowhere", "pointing", "confined")
_ALONE = ("glance", "cases")
_READING = (*_ALONE, "confined")
_SHAPES: dict[tuple[object, ...], str] = {
    ("naked", "naked", "empty", 2): "an XY-Wing",
    ("naked", "naked", "empty", 3): "an XYZ-Wing",
    ("naked", "naked", "nowhere", 0): "a W-Wing",
}


def _each(verb: str, parts: list[str]) -> str:
    """A sentence for each part, unless they are few and plain."""
    if len(parts) <= 2 and not any("," in part for part in parts):
        return f"{verb} {clauses(parts)}."
    return " ".join(f"{verb} {part}." for part in parts)


def _conclude(draft: Draft) -> None:
    """A cell that is placed has no removals of its own."""
    scene, words = draft.scene, draft.scene.words
    draft.cuts = {cell: mask for cell, mask in draft.cuts.items() if cell not in draft.placements}
    placed = {words.names[cell]: words.digit(digit) for cell, digit in draft.placements.items()}
    if placed and scene.is_supposed:
        draft.say(f"So {listed(f'{cell} is {digit}' for cell, digit in placed.items())}.")
    elif placed:
        values = listed(f"{digit} in {cell}" for cell, digit in placed.items())
        them = "it" if len(placed) == 1 else "them"
        draft.say(
            f"Place {values}." if draft.is_spelt_out else f"That leaves only {values}, so place {them}."
        )
    if not draft.cuts:
        return
    left = {cell: scene.masks[cell] & ~mask for cell, mask in draft.cuts.items()}
    if scene.is_supposed:
        draft.say(f"That rules out {clauses(words.by_mask(draft.cuts, 'in', 'and'))}.")
        return
    remove = _each("Remove", words.by_mask(draft.cuts, "from", "and"))
    keep, kept, lost = (
        _each("Keep only", words.by_mask(left, "in", "and")),
        marks_of(left),
        marks_of(draft.cuts),
    )
    is_plainer = 2 * len(kept) <= len(lost) or (len(kept) <= len(lost) and len(keep) < len(remove))
    draft.say(keep if is_plainer else remove)


def _spread(draft: Draft, single: Finding, later: Sequence[Finding], which: str) -> None:
    """What a digit placed under a supposition takes away, as far as the proof needs it."""
    scene, words, node = draft.scene, draft.scene.words, ((single.cell, single.digit),)
    houses = scene.layout.houses
    sought = (
        move.digit for move in later if move.kind in _SEEKING and single.cell in houses[move.house].cells
    )
    if displaced := single.cuts.get(single.cell, 0) & mask_of(sought) * (single.kind != "naked"):
        draft.say(f"So {words.names[single.cell]} is not {words.digits(displaced)}.")
        which = f"The {words.digit(single.digit)} there also"
    by_clue: dict[int | None, list[int]] = {None: []}
    for cell in single.cuts:
        if cell != single.cell and scene.masks[cell] >> single.digit & 1:
            by_clue.setdefault(draft.cite_sight(cell, single.cell).clue, []).append(cell)
            draft.links += (Link(node, ((cell, single.digit),), strong=False),)
            draft.cuts[cell] = draft.cuts.get(cell, 0) | 1 << single.digit
    for clue, cells in by_clue.items():
        if cells:
            because = "" if clue is None else f", because of {words.title(clue)}"
            draft.say(f"{which} rules out {words.digit(single.digit)} in {words.cells(cells)}{because}.")
            which = "It also"


def _dead_end(draft: Draft, finding: Finding) -> None:
    words = draft.scene.words
    if finding.kind == "empty":
        draft.look([finding.cell])
        draft.pattern[finding.cell] = 0
        were = words.digits(draft.scene.outside[finding.cell], "and")
        draft.say(f"Now {words.names[finding.cell]} has lost all its candidates, which were {were}.")
    elif finding.kind == "nowhere":
        house, name = basics.house_of(draft, finding)
        draft.look(house.cells, 1 << finding.digit)
        were = words.cells(cell for cell in house.cells if draft.scene.outside[cell] >> finding.digit & 1)
        draft.say(f"Now {name} has lost all its places for {words.digit(finding.digit)}, which were {were}.")
    else:
        _argue_within(draft, finding)
    draft.say("So the supposition is false.")


def _with_singles(proof: Sequence[Finding]) -> list[tuple[Finding, list[Finding]]]:
    """Each move, and the singles that are told with it: itself, or those that it leaves."""
    told: list[tuple[Finding, list[Finding]]] = []
    for move in proof:
        if move.joins:
            next((each for each in reversed(told) if move.cell in each[0].cuts), told[-1])[1].append(move)
        else:
            told.append((move, [move] * (move.kind in _PLACING)))
    return told


def _argue_within(draft: Draft, move: Finding) -> None:
    """Where the places of a digit matter, it cites how any were lost without a word."""
    scene = draft.scene
    cells: Sequence[int] = move.items
    if move.kind in ("pointing", "confined"):
        cells = scene.layout.houses[move.house].cells
    elif move.kind == "needs":
        cells = scene.course.readings[move.reading].cells
    digits = move.digits or 1 << move.digit
    if move.kind in ("pointing", "confined", "needs") and not scene.places(cells, move.digit):
        # The supposition has failed already, but the proof comes to that in its own way.
        draft.scene = copy(scene)
        draft.scene.masks = scene.spelt_out
    for cell in cells if move.kind != "fish" else ():
        for digit in digits_in(digits & scene.spelt_out[cell] & ~draft.scene.masks[cell]):
            peers = (each for group in scene.layout.groups_of[cell] for each in group.cells)
            for holder in [each for each in peers if scene.spelt_out[each] == 1 << digit][:1]:
                draft.cite_sight(cell, holder)
    _ARGUMENTS[move.kind][1](draft, move)
    draft.scene = scene


def _earlier_end(scene: Scene, move: Finding) -> Finding | None:
    """A dead end in plain sight before the move. Moves are found in rounds, so a proof can miss one."""
    end = move._replace(cuts={}, is_dead_end=True)
    if 0 in scene.spelt_out:
        return end._replace(kind="empty", cell=scene.spelt_out.index(0))
    if move.kind in ("pointing", "confined"):
        cells = scene.layout.houses[move.house].cells
        return (
            None if any(scene.spelt_out[c] >> move.digit & 1 for c in cells) else end._replace(kind="nowhere")
        )
    return None


def _substeps(scene: Scene, proof: Sequence[Finding]) -> Iterator[tuple[Finding, Step]]:
    words = scene.words
    told = _with_singles(proof)
    for place, planned in enumerate(told):
        move, singles = (end, []) if (end := _earlier_end(scene, planned[0])) else planned
        draft = Draft(scene)
        draft.placements = {single.cell: single.digit for single in singles}
        if move.is_dead_end:
            name = "Dead End"
            _dead_end(draft, move)
        elif move.kind == "suppose":
            name, draft.pattern[move.cell] = "Supposition", 1 << move.digit
            draft.say(f"Suppose {words.names[move.cell]} is {words.digit(move.digit)}.")
        elif move.kind == "refuted":
            name = "Trial and Error"
            _refute(draft, move)
        else:
            name = _ARGUMENTS[move.kind][0]
            draft.cuts = {} if move.kind in _PLACING else dict(move.cuts)
            _argue_within(draft, move)
            if move.kind not in _PLACING:
                for single in singles:
                    draft.look([single.cell])
                _conclude(draft)
        for single in singles:
            is_alone = len(singles) == 1 and not draft.cuts
            which = "That" if is_alone else f"The {words.digit(single.digit)} in {words.names[single.cell]}"
            _spread(draft, single, [each for each, _ in told[place + 1 :]], which)
        draft.where = ""
        yield move, draft.step(name)
        if move.is_dead_end:
            return
        for cell, mask in draft.cuts.items():
            scene.spelt_out[cell] &= ~mask
            scene.masks[cell] = scene.masks[cell] & ~mask or scene.spelt_out[cell]
        for cell, digit in draft.placements.items():
            before, scene.spelt_out[cell] = scene.masks[:], 1 << digit
            scene.place(cell, digit)
            # A clash that the proof does not come to yet is left for it to find.
            scene.masks[:] = [now or then for now, then in zip(scene.masks, before, strict=True)]


def _refute(draft: Draft, finding: Finding) -> None:
    scene, words = draft.scene, draft.scene.words
    cell, digit = words.names[finding.cell], words.digit(finding.digit)
    proof, draft.substeps = zip(*_substeps(scene.supposing(), finding.proof), strict=True)
    for substep in draft.substeps:
        draft.clues |= dict.fromkeys(substep.clues)
        draft.units |= dict.fromkeys(substep.units)
    draft.where, draft.cuts = f"what follows if {cell} is {digit}", {finding.cell: 1 << finding.digit}
    draft.pattern = dict(draft.cuts) | dict.fromkeys(set(draft.substeps[-1].cells) - {finding.cell}, 0)
    end = proof[-1]
    if end.kind == "empty":
        outcome = f"{words.names[end.cell]} would have no candidate left"
    elif end.kind == "nowhere":
        outcome = (
            f"{words.house(scene.layout.houses[end.house])} would have no place for {words.digit(end.digit)}"
        )
    else:
        outcome = f"{subject(scene.course.readings[end.reading], words)} would be broken"
    options = len(digits_in(scene.masks[end.cell])) * (end.kind == "empty")
    shape = _SHAPES.get((*(move.kind for move in proof[1:]), options))
    if shape and all(move.cell in proof[0].cuts for move in proof[1:3]):
        draft.say(f"This is {shape}.")
    draft.say(f"If {cell} were {digit}, {outcome}. So {cell} is not {digit}.")


def tell(scene: Scene, finding: Finding) -> Step | None:
    """None if earlier steps have left it nothing to do."""
    draft, rung = Draft(scene), scene.course.rungs[finding.rung]
    draft.cuts = {cell: lost for cell, mask in finding.cuts.items() if (lost := mask & scene.masks[cell])}
    if finding.kind in _PLACING and not scene.placed >> finding.cell & 1:
        _ARGUMENTS[finding.kind][1](draft, finding)
        draft.placements = {finding.cell: finding.digit}
        draft.say(f"Place {scene.words.digit(finding.digit)} there.")
    elif not draft.cuts:
        return None
    elif finding.kind == "refuted":
        if TRIAL_AND_ERROR in TECHNIQUES[rung.technique].families:
            draft.say("This is trial and error.")
        _refute(draft, finding)
    else:
        _ARGUMENTS[finding.kind][1](draft, finding)
        for cell, lost in draft.cuts.items() if finding.kind in _READING else ():
            if len(left := digits_in(scene.masks[cell] & ~lost)) == 1:
                draft.placements[cell] = left[0]
        _conclude(draft)
    step = draft.step(rung.technique)
    step.what, step.rating = f"{rung.technique}: {TECHNIQUES[rung.technique].meaning}.", rung.rating
    return step


def tell_in_turn(scene: Scene, findings: Iterable[Finding]) -> Iterator[Step]:
    """Two looks running at one reading are told as one, unless the first is the hint."""
    held: tuple[Finding, Step] | None = None
    is_first = True
    for finding in findings:
        if not (step := tell(scene, finding)):
            continue
        if held and finding.kind in _ALONE and finding.reading == held[0].reading:
            earlier, undone = held
            for cell, digit in undone.eliminations:
                scene.masks[cell] |= 1 << digit
            cuts = {
                cell: earlier.cuts.get(cell, 0) | finding.cuts.get(cell, 0)
                for cell in earlier.cuts | finding.cuts
            }
            kind = "cases" if "cases" in (earlier.kind, finding.kind) else "glance"
            finding = finding._replace(kind=kind, rung=max(earlier.rung, finding.rung), cuts=cuts)
            step = tell(scene, finding) or step
        elif held:
            yield held[1]
        scene.take(step)
        may_grow = finding.kind in _ALONE and not step.placements and not is_first
        held, is_first = (finding, step) if may_grow else None, False
        if not held:
            yield step
