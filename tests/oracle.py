"""An independent solver to check the real ones against: Algorithm X on sets, sharing nothing with them."""

from itertools import islice

LEETCODE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
ANTI_BRUTE_FORCE = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"


def needs(cell, digit):
    row, column = divmod(cell, 9)
    box = (row // 3, column // 3)
    return [("cell", cell), ("row", row, digit), ("column", column, digit), ("box", box, digit)]


COVERS = {(cell, digit): needs(cell, digit) for cell in range(81) for digit in "123456789"}


def has_clash(line):
    met = [need for choice in enumerate(line) for need in COVERS.get(choice, [])]
    return len(met) != len(set(met))


def completes(puzzle, solution):
    keeps_givens = all(given in ".0" or given == digit for given, digit in zip(puzzle, solution, strict=True))
    return keeps_givens and set(solution) == set("123456789") and not has_clash(solution)


def solutions(line):
    """Every solution, in no particular order."""
    if has_clash(line):
        return
    unmet = {}
    for choice, covered in COVERS.items():
        for need in covered:
            unmet.setdefault(need, set()).add(choice)
    grid = list(line)

    def take(choice):
        removed = []
        for need in COVERS[choice]:
            for rival in unmet[need]:
                for other in COVERS[rival]:
                    if other != need:
                        unmet[other].remove(rival)
            removed.append((need, unmet.pop(need)))
        return removed

    def undo(removed):
        for need, rivals in reversed(removed):
            unmet[need] = rivals
            for rival in rivals:
                for other in COVERS[rival]:
                    unmet[other].add(rival)

    def search():
        if not unmet:
            yield "".join(grid)
            return
        for cell, digit in sorted(min(unmet.values(), key=len)):
            grid[cell] = digit
            removed = take((cell, digit))
            yield from search()
            undo(removed)

    for choice in enumerate(line):
        if choice in COVERS:
            take(choice)
    yield from search()


def count(line, limit=2):
    return sum(1 for _ in islice(solutions(line), limit))
