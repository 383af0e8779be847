"""The words in f-puzzles' JSON: the rules that we state for the clues, and after them the author's own."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from zlib import crc32

from ninefold._clues.clue import Clue
from ninefold._drawing.letters import own_key, own_letters
from ninefold._drawing.picture import legend
from ninefold._formats.foreign.checks import as_paragraphs, parse_json
from ninefold._formats.foreign.draft import with_words
from ninefold._model.document import from_document, to_document
from ninefold._model.givens import values_in
from ninefold._model.sudoku import Sudoku
from ninefold._model.words import one_line

# These look in f-puzzles as they do here, so one sentence serves all of a type.
_ALIKE = ("cage", "thermo", "arrow", "difference", "ratio", "xv", "odd", "even")
_NOTE = "ninefold: "


def _stated(sudoku: Sudoku) -> list[str]:
    """SudokuPad states no rule by itself, and shows nothing of a rule for the whole grid."""
    alike = sudoku._with(constraints=[clue for clue in sudoku.constraints if clue.type in _ALIKE])
    others = [sudoku.describe(clue) for clue in sudoku.constraints if clue.type not in _ALIKE]
    return list(dict.fromkeys([*legend(alike), *others]))


def _seal(sudoku: Sudoku) -> int:
    """Shows that neither the words nor the types of clue have changed since we wrote them."""
    types = sorted({clue.type for clue in sudoku.constraints})
    return crc32(repr((sudoku.title, sudoku.rules, types)).encode())


def _in_full(unheld: Sequence[Clue], sudoku: Sudoku) -> list[str]:
    """What f-puzzles can only say: the board, and each clue with its cells and any letter on its drawing."""
    letters, sentences = own_letters(unheld), legend(sudoku._with(constraints=()))
    for clue in unheld:
        letter = letters.get(own_key(clue)) if "look" in vars(clue) else None
        pairs = ", ".join(f"{first}-{second}" for first, second in vars(clue).get("allowed", ()))
        words = f"({letter}) " * bool(letter) + sudoku.describe(clue) + f" {pairs}." * bool(pairs)
        sentences.append(one_line(words))
    return sentences


def _checksum(puzzle: dict[str, Any]) -> int:
    """Of everything but our note."""
    cages = [cage for cage in puzzle.get("cage", ()) if not str(cage.get("value")).startswith(_NOTE)]
    return crc32(json.dumps({**puzzle, "cage": cages}, sort_keys=True).encode())


def whole(puzzle: dict[str, Any]) -> Sudoku | None:
    """The puzzle in our note, which comes last, unless anything was edited since we wrote it."""
    with suppress(ValueError, TypeError, LookupError, AttributeError):
        ours = parse_json(puzzle["cage"][-1]["value"].removeprefix(_NOTE))
        if ours["checksum"] == _checksum(puzzle):
            return from_document(ours["puzzle"])
    return None


def read(sudoku: Sudoku, puzzle: dict[str, Any], notes: dict[str, str]) -> Sudoku:
    lines = as_paragraphs(puzzle.get("ruleset"), notes.get("rules")).split("\n")
    stated = set(_stated(sudoku)) if any(lines) else set()
    rules = "\n".join(line for line in lines if line not in stated)
    words = (puzzle.get("title") or notes.get("title"), puzzle.get("author") or notes.get("author"), rules)
    with suppress(ValueError, TypeError, KeyError):
        ours = parse_json(notes["ninefold"])
        sudoku = sudoku._replace(unread=(*sudoku.unread, *ours["unread"]), alphabet=ours["alphabet"])
        if _seal(sealed := with_words(sudoku, *words, are_read=True)) == ours["seal"]:
            return sealed
    return with_words(sudoku, *words)


def write(puzzle: dict[str, Any], sudoku: Sudoku, shown: Sudoku, unheld: Sequence[Clue]) -> dict[str, Any]:
    """With its words. `shown` is the puzzle as its f-puzzles clues state it, without the `unheld`."""
    stated, said = _stated(shown), _in_full(unheld, sudoku)
    is_partial = said or not sudoku._board.is_square
    rules = "\n".join(line for line in sudoku.rules.split("\n") if line not in {*stated, *said})
    shown = with_words(shown, one_line(sudoku.title), sudoku.author, rules)
    keys = {
        "title": shown.title,
        "author": shown.author,
        "ruleset": "\n\n".join(filter(None, ["\n".join(dict.fromkeys(stated + said)), shown.rules])),
        "solution": sudoku.solution and [value or 0 for value in values_in(sudoku.solution)],
    }
    puzzle = {"size": puzzle["size"], **{key: value for key, value in keys.items() if value}, **puzzle}
    # What a reader would not work out from the words goes where SudokuPad keeps notes: in an unseen cage.
    ours: dict[str, Any] = {"unread": sudoku.unread, "alphabet": sudoku.alphabet, "seal": _seal(shown)}
    if is_partial:
        kinds = ", ".join(dict.fromkeys(clue.name.lower() for clue in unheld)) or "its board"
        ours["unread"] = (*sudoku.unread, f'rules that f-puzzles holds only as drawings and words, "{kinds}"')
        ours |= {"checksum": _checksum(puzzle), "puzzle": to_document(sudoku)}
    if is_partial or sudoku.alphabet or shown.unread != sudoku.unread:
        unseen = {"cells": ["R1C1"], "outlineC": "#00000000", "fontC": "#00000000"}
        puzzle["cage"] = [*puzzle.get("cage", ()), {**unseen, "value": _NOTE + json.dumps(ours)}]
    return puzzle
