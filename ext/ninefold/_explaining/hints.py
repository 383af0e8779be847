"""The next step, the steps that are open, and the way to the solution, from wherever a player has got to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninefold._explaining.marks import Marks
from ninefold._explaining.names import Names
from ninefold._explaining.step import Step
from ninefold._explaining.summary import Summary
from ninefold._solving.effort import Effort
from ninefold._solving.puzzle import Puzzle, as_any_record

if TYPE_CHECKING:
    from ninefold._explaining.classic import start as classic
    from ninefold._explaining.general import start as general
    from ninefold._explaining.general.course import Progress


def start(
    puzzle: Puzzle,
    entries: Puzzle | None,
    marks: Marks | None,
    without: Names,
    time_budget: float | None = None,
    progress: Progress | None = None,
    ignore_unread: bool = False,
) -> classic.Start | general.Start:
    """Picks the techniques for a puzzle. Only those are imported."""
    effort = Effort(1, time_budget)
    game = as_any_record(puzzle, ignore_unread, effort)
    if game._variant:
        from ninefold._explaining.general import start as general

        return general.Start(game, entries, marks, without, effort, progress)
    from ninefold._explaining.classic import start as classic

    return classic.Start(game, entries, marks, without)


def hint(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    marks: Marks | None = None,
    *,
    without: Names = (),
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> Step | None:
    """The easiest next step, or a mistake to undo first, or None if the puzzle is finished.

    `entries` is a grid of the player's digits, with or without the givens. `marks` is each cell's pencil
    marks, which rule digits out only if they are complete. Both default to what `puzzle` carries, if it
    is a saved game. `without` names techniques or families to leave out, such as "uniqueness".
    Raises PuzzleError unless the puzzle has exactly one solution, or if only what was left out applies.
    A variant raises TimeoutError after `time_budget` seconds.
    """
    return start(puzzle, entries, marks, without, time_budget, ignore_unread=ignore_unread).hint()


def steps(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    marks: Marks | None = None,
    *,
    without: Names = (),
    only: Names = (),
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> list[Step]:
    """Every step that is open in a position, easiest first, after any mistakes to undo.

    `only` names the techniques or families to look for. The other arguments are those of `hint`.
    """
    return start(puzzle, entries, marks, without, time_budget, ignore_unread=ignore_unread).open_steps(only)


def explain(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    marks: Marks | None = None,
    *,
    without: Names = (),
    as_rated: bool = False,
    time_budget: float | None = None,
    progress: Progress | None = None,
    ignore_unread: bool = False,
) -> list[Step]:
    """The steps from here to the solution: those that `hint` gives in turn, less any that nothing needs.

    With `as_rated`, they are the ones that `rate` takes instead, so the hardest is the one that it names.
    For a variant, `progress` is called often with the share of the blanks that are filled, and may raise.
    """
    return start(puzzle, entries, marks, without, time_budget, progress, ignore_unread).path(as_rated)


def summarize(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    marks: Marks | None = None,
    *,
    without: Names = (),
    as_rated: bool = False,
    time_budget: float | None = None,
    ignore_unread: bool = False,
) -> Summary:
    """The techniques of `explain`, its break-in and its hard part, and any clue that it never uses."""
    return Summary(start(puzzle, entries, marks, without, time_budget, None, ignore_unread).path(as_rated))
