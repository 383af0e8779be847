"""Replays steps on plain sets and checks what each one claims. It shares nothing with the techniques."""

from itertools import product

import oracle

MEMBERS = {}
for (cell, digit), needs in oracle.COVERS.items():
    for need in needs:
        MEMBERS.setdefault(need, set()).add((cell, int(digit)))
CONSTRAINTS = {
    (cell, int(digit)): [MEMBERS[need] for need in needs] for (cell, digit), needs in oracle.COVERS.items()
}
RIVALS = {candidate: set().union(*homes) - {candidate} for candidate, homes in CONSTRAINTS.items()}

# Between them, their explanations use every technique.
SHOWCASE = [
    "..2...6.8.5.16..9........3...3....82....5....8.6....1.7..5.3..1.....48..9....2...",
    ".2.5.....1.9.4..........1...357...9...6..8..58.....4.....97...39.....8.2....53...",
    "...1.3.....1.8..49...24.1.6...3..8..93...1..4..7.92...6..7.4..3..........82......",
    "1...84..9.561....8...2..4......9...6..7..3.8......71...31......86.7.....5......2.",
    ".234.5..6.....93...79..6.4.....6.5....7.5...2.....18...3..1...4..2........5.427.8",
    oracle.INKALA,
]


def true_candidates(line):
    return {(cell, int(digit)) for cell, digit in enumerate(line) if digit not in ".0"}


def open_candidates(line):
    """Placed digits stay in the set, as the only members of their constraints."""
    return set(CONSTRAINTS).difference(*(RIVALS[placed] for placed in true_candidates(line)))


def is_last_resort(candidates, live):
    """Whether some constraint has no live option outside `candidates`."""
    return any(members & live <= candidates for members in CONSTRAINTS[min(candidates)])


def check_link(link, live):
    if link.strong:
        assert is_last_resort({*link.start, *link.end}, live), link
    else:
        assert all(end in RIVALS[start] for start, end in product(link.start, link.end)), link


def check_argument(step, live):
    """Only what the substeps say is used, so the argument must stand as the player reads it."""
    supposition, *moves, dead_end = step.substeps
    assert supposition.placements == step.eliminations
    live = set(live)
    for move in (supposition, *moves):
        if move.substeps:
            check_argument(move, live)
        else:
            (placed,) = move.placements
            assert placed in live
            assert move is supposition or is_last_resort({placed}, live), move
            assert set(move.eliminations) <= RIVALS[placed] & live
        live -= set(move.eliminations)
    assert any(not members & live for members in CONSTRAINTS[dead_end.candidates[0]])


def check_path(puzzle, steps, solution):
    truth, placed, live = true_candidates(solution), true_candidates(puzzle), open_candidates(puzzle)
    for step in steps:
        assert step.placements or step.eliminations
        assert set(step.placements) <= truth - placed, step
        assert set(step.eliminations) <= live - truth, step
        assert set(step.candidates) <= live - placed, step
        assert all(is_last_resort({candidate}, live) for candidate in step.placements), step
        for link in step.links:
            check_link(link, live)
        if "Contradiction" in step.technique:
            check_argument(step, live)
        placed.update(step.placements)
        live.difference_update(step.eliminations, *(RIVALS[candidate] for candidate in step.placements))
    assert placed == truth
