"""What a puzzle carries beside its rules, checked and made fit to print."""

from typing import Any

from ninefold._board.board import Board
from ninefold._board.checks import items
from ninefold._board.errors import PuzzleError
from ninefold._model.givens import as_text, loose_values, on_grid

_MOST_UNREAD = 200


def one_line(text: Any) -> str:
    return " ".join(text.encode(errors="replace").decode().split()) if isinstance(text, str) else ""


def paragraphs(text: Any) -> str:
    return "\n".join(map(one_line, text.splitlines())).strip() if isinstance(text, str) else ""


def checked_solution(solution: Any, board: Board) -> str | None:
    """None if it has no digit."""
    values = on_grid(*loose_values(solution, what := "the solution's digits"), board, what)
    return as_text(values) if any(values) else None


def checked_words(board: Board, solution: Any, alphabet: Any, unread: Any, **texts: Any) -> dict[str, Any]:
    """The fields of a Sudoku. `texts` are its title, author and rules."""
    left = items([unread] if isinstance(unread, str) else unread, "what was not read")
    if not all(isinstance(text, str) for text in (*texts.values(), *left)):
        raise PuzzleError("the title, the author, the rules and what was not read must be text")
    size = len(board.digits)
    if alphabet is not None and not (
        isinstance(alphabet, str) and len(set(alphabet)) == len(alphabet) == size
    ):
        raise PuzzleError(f"the alphabet must be {size} different characters")
    if alphabet and not (alphabet.isascii() and alphabet.isalnum()):
        raise PuzzleError("the alphabet must be of letters and digits")
    return {
        **{name: (paragraphs if name == "rules" else one_line)(text) for name, text in texts.items()},
        "solution": None if solution is None else checked_solution(solution, board),
        "alphabet": alphabet,
        "unread": tuple(dict.fromkeys(map(one_line, left)))[:_MOST_UNREAD],
    }
