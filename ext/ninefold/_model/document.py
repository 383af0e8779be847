"""Our own JSON form of a puzzle. docs/variants.md describes it.

Version 2 adds other boards, layers, more types of clue, an alphabet and what was not read. A puzzle that
needs none of them is written in version 1.
"""

from contextlib import suppress
from dataclasses import MISSING, asdict, fields
from typing import Any

from ninefold import clues
from ninefold._board.checks import items
from ninefold._board.errors import PuzzleError
from ninefold._board.layers import Layer
from ninefold._board.plan import ONE_GRID, SIDES
from ninefold._clues.automata import States, to_text
from ninefold._clues.clue import Clue
from ninefold._model.givens import values_in
from ninefold._model.sudoku import MOST_CLUES, Sudoku
from ninefold._model.words import checked_solution, one_line, paragraphs

VERSIONS = (1, 2)
TYPES: dict[str, type[Clue]] = {
    kind.type: kind for name in clues.__all__ if "type" in vars(kind := getattr(clues, name))
}
_OLD_TYPES = """
    anti_king anti_knight arrow between cage candidates clone column_index diagonal difference disjoint
    double_arrow entropic even extra_region given greater little_killer lockout maximum minimum modular
    nabner negative numbered_room odd pair palindrome quadruple ratio region_sum renban row_index sandwich
    skyscraper slow_thermo sum thermo whisper windoku x_sum xv zipper
"""
_IN_VERSION_1 = frozenset(_OLD_TYPES.split())
_BOARD_KEYS = ("side", "shape", "digits", "box", "regions", "grids", "houses")
_RULE_KEYS = {"version", *_BOARD_KEYS, "layers", "automata", "givens", "constraints", "alphabet", "unread"}
# What collections say about a puzzle. Any other key might be a rule, and so is refused.
_NOTE_KEYS = {
    *("id", "label", "name", "title", "author", "source", "note", "parent", "family", "tier", "original"),
    *("solution", "count", "exact_count", "true_candidates", "confirmed_by", "iss", "iss_text"),
}
_DEEPEST = 12


def _arguments(entry: dict[str, Any], kind: Any, what: str) -> dict[str, Any]:
    known = {field.name.rstrip("_"): field for field in fields(kind)}
    for key in entry:
        if key not in known:
            raise PuzzleError(f"the key {key!r:.40} is not known for {what}")
    for key, field in known.items():
        if key not in entry and field.default is MISSING and (kind is not Layer or key in ("name", "values")):
            raise PuzzleError(f"{what} needs the key {key!r}")
    return {known[key].name: value for key, value in entry.items()}


def clue_from(entry: Any, automata: list[Any], depth: int = 0) -> Clue:
    if not isinstance(entry, dict) or not isinstance(entry.get("type"), str) or depth > _DEEPEST:
        raise PuzzleError('it must be an object with a "type"')
    if entry["type"] not in TYPES:
        raise PuzzleError(f"there is no type of clue named {entry['type']!r:.40}")
    given = {key: value for key, value in entry.items() if key != "type"}
    arguments = _arguments(given, TYPES[entry["type"]], f"the type {entry['type']}")
    if "clues" in arguments:
        arguments["clues"] = [
            clue_from(inner, automata, depth + 1) for inner in items(entry["clues"], "the clues")
        ]
    if type(entry.get("states")) is int and 0 <= entry["states"] < len(automata):
        arguments["states"] = automata[entry["states"]]
    return TYPES[entry["type"]](**arguments)


def _layer(entry: Any) -> Layer:
    if not isinstance(entry, dict):
        raise PuzzleError("a layer must be an object")
    return Layer(**_arguments(entry, Layer, "a layer"))


def from_document(document: dict[str, Any]) -> Sudoku:
    if document.get("version", 1) not in VERSIONS:
        raise PuzzleError(f"the puzzle is in version {document['version']!r:.20}, and this reads 1 and 2")
    for key in document:
        if key not in _RULE_KEYS and key not in _NOTE_KEYS:
            raise PuzzleError(f"the key {key!r:.40} is not known, and it may be a rule")
    entries, automata, layers = (
        items(document.get(key) or [], f"the {key}") for key in ("constraints", "automata", "layers")
    )
    if len(entries) > MOST_CLUES:
        raise PuzzleError(f"a puzzle may have {MOST_CLUES:,} clues, and this has more")
    constraints = []
    for number, entry in enumerate(entries, 1):
        try:
            constraints.append(clue_from(entry, automata))
        except PuzzleError as error:
            raise PuzzleError(f"clue {number}: {error}") from None
    board = {key: document[key] for key in _BOARD_KEYS if key in document}
    sudoku = Sudoku(
        document.get("givens"),
        constraints,
        layers=list(map(_layer, layers)),
        title=next(
            filter(None, (one_line(document.get(key)) for key in ("label", "name", "title", "id"))), ""
        ),
        author=one_line(document.get("author")),
        rules=paragraphs(document.get("note")),
        alphabet=document.get("alphabet"),
        unread=document.get("unread") or (),
        **board,
    )
    return with_solution(sudoku, document.get("solution"))


def with_solution(sudoku: Sudoku, stored: Any) -> Sudoku:
    """Collections and editors keep all sorts of things under that name, and what is no grid is left out."""
    with suppress(PuzzleError):
        return sudoku._with(solution=checked_solution(stored, sudoku._board))
    return sudoku


def clue_document(clue: Clue, automata: dict[States, int] | None = None) -> dict[str, Any]:
    """With `automata`, an automaton goes there and the clue has its number. Otherwise the clue has its
    text."""
    document = {"type": clue.type, **{name.rstrip("_"): value for name, value in vars(clue).items()}}
    if document.get("source") == "":
        del document["source"]
    if "clues" in document:
        document["clues"] = [clue_document(inner, automata) for inner in document["clues"]]
    if states := document.get("states"):
        document["states"] = (
            to_text(states) if automata is None else automata.setdefault(states, len(automata))
        )
    return document


def to_document(sudoku: Sudoku) -> dict[str, Any]:
    automata: dict[States, int] = {}
    constraints = [clue_document(clue, automata) for clue in sudoku.constraints]
    is_square = sudoku.shape[0] == sudoku.shape[1] in SIDES
    extras = {
        "digits": sudoku.digits != tuple(range(1, sudoku.side + 1)) and sudoku.digits,
        "grids": sudoku.grids != ONE_GRID and sudoku.grids,
        "layers": list(map(asdict, sudoku.layers)),
        "automata": list(map(to_text, automata)),
    }
    is_old = sudoku._board.is_square and all(clue.type in _IN_VERSION_1 for clue in sudoku.constraints)
    givens = values_in(sudoku.givens)
    words = {
        "title": sudoku.title,
        "author": sudoku.author,
        "note": sudoku.rules,
        "solution": sudoku.solution,
    }
    new_words = {"alphabet": sudoku.alphabet, "unread": sudoku.unread}
    return {
        "version": 1 if is_old and not any(new_words.values()) else 2,
        **({"side": sudoku.side} if is_square else {"shape": sudoku.shape}),
        "box": sudoku.box,
        "regions": sudoku.regions,
        **({} if sudoku.houses else {"houses": False}),
        **{key: value for key, value in extras.items() if value},
        "givens": givens if 0 in sudoku.digits else [digit or 0 for digit in givens],
        "constraints": constraints,
        **{key: value for key, value in (words | new_words).items() if value},
    }
