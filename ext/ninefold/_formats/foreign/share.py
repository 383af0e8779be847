"""Version 2 of our own share link, which holds a game of any puzzle. docs/formats.md describes it."""

from typing import Any

from ninefold._board.checks import items, wholes
from ninefold._board.classic import BLANK
from ninefold._board.digits import digits_in, symbols
from ninefold._board.errors import PuzzleError
from ninefold._formats.foreign import lzstring
from ninefold._formats.foreign.draft import Decoded, with_words
from ninefold._model.document import from_document, to_document

_MOST_UNREAD = 200


def read(data: str) -> Decoded:
    try:
        game = lzstring.unpack(data.replace("_", "+"))
    except PuzzleError:
        raise PuzzleError("it is damaged or cut short") from None
    if not (isinstance(game, dict) and isinstance(game.get("puzzle"), dict)):
        raise PuzzleError("it holds no puzzle")
    sudoku = from_document(game["puzzle"])
    entries, marks = game.get("entries", ""), wholes(game.get("marks", ()), "the marks")
    board = sudoku._board
    allowed, sizes = {BLANK, *symbols(digits_in(board.span))}, (0, board.size, len(board.values))
    if not (isinstance(entries, str) and len(entries) in sizes and allowed.issuperset(entries)):
        raise PuzzleError("its entries do not fit the grid")
    if len(marks) not in sizes or any(mask << board.lowest & ~board.span for mask in marks):
        raise PuzzleError("its pencil marks do not fit the grid")
    unread = (*sudoku.unread, *items(game.get("warnings", ()), "the warnings"))[:_MOST_UNREAD]
    words = (game.get("title"), game.get("author"), game.get("prose"))
    return Decoded(with_words(sudoku._with(unread=unread), *words, are_read=True), entries, marks)


def fragment(game: Decoded) -> str:
    sudoku = game.sudoku
    words = {"title": sudoku.title, "warnings": sudoku.unread, "author": sudoku.author, "prose": sudoku.rules}
    fields: dict[str, Any] = {**words, "entries": game.entries, "marks": game.marks}
    bare = to_document(sudoku._with(title="", author="", rules="", unread=()))
    fields = {name: value for name, value in fields.items() if value}
    fields["puzzle"] = {**bare, "givens": sudoku.givens}
    # Chat programs and servers would take + and / for something else.
    return f"#ninefold=2&d={lzstring.pack(fields).rstrip('=').replace('+', '_').replace('/', '-')}"
