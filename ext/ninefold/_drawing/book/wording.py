"""Which rules are explained at the head of a section, and which under a puzzle."""

from ninefold._drawing.book.contents import Design, Section
from ninefold._drawing.picture import legend
from ninefold._model.sudoku import Sudoku


def _aim(sudoku: Sudoku) -> list[str]:
    board, top = sudoku._board, sudoku.side
    if not sudoku.houses or sudoku.digits != tuple(range(1, top + 1)) or len(set(sudoku.shape)) > 1:
        return []
    third = "{}×{} box".format(*board.box) if board.box else "outlined region" if board.regions else ""
    houses = f"row, column and {third}" if third else "row and column"
    if top < 10 and not sudoku.alphabet:
        return [f"Fill the grid so that each {houses} has every digit from 1 to {top}, once."]
    letters = ", ".join(
        f"{sudoku._symbols[at]} is {at}" for at in range(1 if sudoku.alphabet else 10, top + 1)
    )
    return [f"Fill the grid so that each {houses} has every number from 1 to {top}, once.", f"{letters}."]


def _rules(sudoku: Sudoku) -> list[str]:
    """Some papers draw every dot, X and V, so a solver must be told if we do not."""
    types = {clue.type for clue in sudoku.constraints}
    is_partial = "negative" not in types and not types.isdisjoint(("difference", "ratio", "xv"))
    return legend(sudoku) + ["Not every pair of cells that could have such a mark has one."] * is_partial


def rules_of(section: Section, design: Design) -> tuple[list[str], list[list[str]]]:
    """Those for the section, and those that are left for each of its puzzles."""
    # A handout takes the first rule for known.
    each = [_aim(entry.sudoku)[not design.is_bound :] + _rules(entry.sudoku) for entry in section.entries]
    if not design.is_bound:
        return [], each
    shared = list(dict.fromkeys(rule for rules in each for rule in rules))
    if not section.is_one_kind:
        common = set(shared).intersection(*each)
        shared = [rule for rule in shared if rule in common]
    own = [[rule for rule in rules if rule not in shared] for rules in each]
    return shared if section.rules is None else [section.rules], own
