"""Solve, count, explain, rate and generate Sudoku puzzles. Names not in `__all__` are private."""

from importlib import import_module

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING:
    from ninefold import clues as clues
    from ninefold._board.errors import PuzzleError as PuzzleError
    from ninefold._board.layers import Layer as Layer
    from ninefold._collecting.forms import canonical as canonical
    from ninefold._collecting.forms import shuffle as shuffle
    from ninefold._collecting.neighbours import neighbours as neighbours
    from ninefold._diagnosis.diagnose import Clash as Clash
    from ninefold._diagnosis.diagnose import Diagnosis as Diagnosis
    from ninefold._diagnosis.diagnose import diagnose as diagnose
    from ninefold._diagnosis.repairs import Repair as Repair
    from ninefold._diagnosis.violations import Violation as Violation
    from ninefold._diagnosis.violations import violations as violations
    from ninefold._drawing.svg import svg as svg
    from ninefold._explaining.hints import explain as explain
    from ninefold._explaining.hints import hint as hint
    from ninefold._explaining.hints import steps as steps
    from ninefold._explaining.hints import summarize as summarize
    from ninefold._explaining.rating import Rating as Rating
    from ninefold._explaining.rating import rate as rate
    from ninefold._explaining.rating_many import rate_many as rate_many
    from ninefold._explaining.step import Link as Link
    from ninefold._explaining.step import Step as Step
    from ninefold._explaining.summary import Summary as Summary
    from ninefold._formats.foreign.writers import write as write
    from ninefold._formats.reader import read as read
    from ninefold._formats.record import Record as Record
    from ninefold._model.sudoku import Sudoku as Sudoku
    from ninefold._setting.completing import make_unique as make_unique
    from ninefold._setting.drafts import Contradiction as Contradiction
    from ninefold._setting.drafts import candidates as candidates
    from ninefold._setting.drafts import contradiction as contradiction
    from ninefold._setting.drafts import needless as needless
    from ninefold._setting.generate import generate as generate
    from ninefold._setting.generate import minimize as minimize
    from ninefold._solving.arrays import solve_array as solve_array
    from ninefold._solving.counting import count as count
    from ninefold._solving.counting import solutions as solutions
    from ninefold._solving.packed import solve_packed as solve_packed
    from ninefold._solving.solve import Result as Result
    from ninefold._solving.solve import solve as solve
    from ninefold._solving.solve import solve_many as solve_many

# Modules load on first use, so that a worker which only solves starts quickly.
_HOMES = {
    "Clash": "_diagnosis.diagnose",
    "Contradiction": "_setting.drafts",
    "Diagnosis": "_diagnosis.diagnose",
    "Layer": "_board.layers",
    "Link": "_explaining.step",
    "PuzzleError": "_board.errors",
    "Rating": "_explaining.rating",
    "Record": "_formats.record",
    "Repair": "_diagnosis.repairs",
    "Result": "_solving.solve",
    "Step": "_explaining.step",
    "Sudoku": "_model.sudoku",
    "Summary": "_explaining.summary",
    "Violation": "_diagnosis.violations",
    "candidates": "_setting.drafts",
    "canonical": "_collecting.forms",
    "contradiction": "_setting.drafts",
    "count": "_solving.counting",
    "diagnose": "_diagnosis.diagnose",
    "explain": "_explaining.hints",
    "generate": "_setting.generate",
    "hint": "_explaining.hints",
    "make_unique": "_setting.completing",
    "minimize": "_setting.generate",
    "needless": "_setting.drafts",
    "neighbours": "_collecting.neighbours",
    "rate": "_explaining.rating",
    "rate_many": "_explaining.rating_many",
    "read": "_formats.reader",
    "shuffle": "_collecting.forms",
    "solutions": "_solving.counting",
    "solve": "_solving.solve",
    "solve_array": "_solving.arrays",
    "solve_many": "_solving.solve",
    "solve_packed": "_solving.packed",
    "steps": "_explaining.hints",
    "summarize": "_explaining.hints",
    "svg": "_drawing.svg",
    "violations": "_diagnosis.violations",
    "write": "_formats.foreign.writers",
}
__all__ = sorted([*_HOMES, "clues"])


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "clues":
            return import_module("ninefold.clues")
        if name not in _HOMES:
            raise AttributeError(f"module 'ninefold' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"ninefold.{_HOMES[name]}"), name)
        return value
