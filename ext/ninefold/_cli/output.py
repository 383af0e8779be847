"""Text for a terminal."""

from ninefold._board.classic import BLANK


def draw(line: str, givens: str | None = None) -> str:
    """A grid for people, which `read` takes back. With `givens`, those cells are bold."""
    cells = [
        f"\x1b[1m{digit}\x1b[0m" if givens and givens[cell] != BLANK else digit
        for cell, digit in enumerate(line)
    ]
    triples = [" ".join(cells[start : start + 3]) for start in range(0, 81, 3)]
    rows = [f"| {' | '.join(triples[start : start + 3])} |" for start in range(0, 27, 3)]
    border = "+-------+-------+-------+"
    return "\n".join([border, *rows[:3], border, *rows[3:6], border, *rows[6:], border])
