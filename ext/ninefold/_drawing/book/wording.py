"""Which rules are explained at the head of a section, and which under a puzzle."""

from collections import Counter

from ninefold._drawing.book.contents import Design, Section
from ninefold._drawing.picture import is_drawn, legend
from ninefold._drawing.sentences import about_the_board
from ninefold._model.sudoku import Sudoku

_PARTIAL = "Not every pair of cells that could have such a mark has one."


def _key(sudoku: Sudoku) -> list[str]:
    """What the characters stand for that are not their own values."""
    shown = sudoku._symbols
    meanings = [f"{shown[digit]} is {digit}" for digit in sudoku.digits if shown[digit] != str(digit)]
    return [f"{', '.join(meanings)}."] * bool(meanings)


def _aim(sudoku: Sudoku) -> list[str]:
    """The first rule, and what else a reader must know of the board."""
    board, top, key = sudoku._board, sudoku.side, _key(sudoku)
    if not sudoku.houses or sudoku.digits != tuple(range(1, top + 1)) or len(set(sudoku.shape)) > 1:
        return ["", *about_the_board(board), *key]
    third = "{}×{} box".format(*board.box) if board.box else "outlined region" if board.regions else ""
    houses = f"row, column and {third}" if third else "row and column"
    which, more = "the grid", list(about_the_board(board))
    if len(board.grids) == 5 and board.box and board.size == 5 * top * top - 4 * top:  # a Samurai
        which = f"each {top}×{top} grid"
        more[0] = (
            "There is a grid in each corner and one in the middle. Where they overlap, they share cells."
        )
    each = "number" if key else "digit"
    first = f"Fill {which} so that each {houses} has every {each} from 1 to {top}, once."
    return [first, *key, *more]


def _of_clues(sudoku: Sudoku) -> list[str]:
    """Some papers draw every dot, X and V, so a solver must be told if we do not."""
    types = {clue.type for clue in sudoku.constraints}
    is_partial = "negative" not in types and not types.isdisjoint(("difference", "ratio", "xv"))
    of_the_board = set(about_the_board(sudoku._board))
    return [rule for rule in legend(sudoku) if rule not in of_the_board] + [_PARTIAL] * is_partial


def _of_marks(section: Section) -> set[str]:
    """A rule about something that is drawn can be told once for all, unless that has two meanings."""
    found = Counter[str]()
    for sudoku in (entry.sudoku for entry in section.entries):
        drawn = [clue for clue in sudoku.constraints if is_drawn(clue, sudoku._board)]
        found.update(rule for rule in _of_clues(sudoku._with(constraints=drawn)) if rule != _PARTIAL)
    meanings = Counter(rule.partition(":")[0] for rule in found)
    return {rule for rule, count in found.items() if count > 1 and meanings[rule.partition(":")[0]] == 1}


def rules_of(section: Section, design: Design) -> tuple[list[str], list[list[str]]]:
    """Those for the section, and those that are left for each of its puzzles."""
    # A handout takes the first rule for known.
    each = [_aim(entry.sudoku)[not design.is_bound :] + _of_clues(entry.sudoku) for entry in section.entries]
    if not design.is_bound:
        return [], each
    shared = set(each[0]).intersection(*each) | _of_marks(section)
    head = [rule for rule in dict.fromkeys(rule for rules in each for rule in rules) if rule in shared]
    own = [[rule for rule in rules if rule and rule not in shared] for rules in each]
    return head if section.rules is None else [section.rules], own
