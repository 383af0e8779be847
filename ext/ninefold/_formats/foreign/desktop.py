"""Reads what two desktop programs save: SumoCue's jigsaws and KSudoku's games."""

import re

from ninefold import clues
from ninefold._board.errors import PuzzleError
from ninefold._formats.foreign.checks import number, unsupported
from ninefold._formats.foreign.draft import Decoded, Draft, areas


def read_sumocue(data: str) -> Decoded:
    """Each cell is =, its digit or 0, J and its region."""
    if not re.fullmatch(r"(?:=\dJ\d){81}", data):
        raise PuzzleError("only its jigsaws are read, which have 81 cells such as =5J0")
    draft = Draft(9)
    draft.regions = areas(data[3::4])
    for cell, digit in enumerate(data[1::4]):
        if digit != "0":
            draft.restrict(cell, [digit])
    return draft.finish()


def read_ksudoku(text: str) -> Decoded:
    """A digit is a letter, from b for 1. The cliques are the houses beyond rows, columns and boxes."""
    graph = dict(re.findall(r'([\w-]+)="([^"]*)"', "".join(re.findall(r"<graph\b[^>]*>", text)[:1])))
    kind, values = graph.get("specific-type", "Plain"), "".join(re.findall(r"<values>\s*(\w*)", text)[:1])
    draft = Draft(number(graph.get("order"), "the order"))
    if kind not in ("Plain", "XSudoku") or graph.get("type") not in ("sudoku", "custom") or "<cage" in text:
        raise unsupported(f"the type {graph.get('name', kind)!r:.40}")
    if len(values) != draft.grid.size or 'withblocks="0"' in text:
        raise PuzzleError(f"it needs {draft.grid.size} values, and boxes")
    for cell, letter in enumerate(values):
        if letter != "_":
            draft.restrict(cell, [ord(letter) - ord("a")])
    for clique in re.findall(r"<clique\b[^>]*>([^<]*)", text):
        cells = [divmod(number(word, "a cell"), draft.side) for word in clique.split()]
        draft.add([clues.ExtraRegion([draft.cell(row, column) for column, row in cells])])
    return draft.finish()
