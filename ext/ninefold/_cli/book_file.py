"""The TOML file that describes a book. docs/setting.md has its keys."""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ninefold._drawing.book.contents import MOST_ON_A_PAGE, WORDS, Design, Section, length, page_size
from ninefold._setting.order import Order, ordered
from ninefold._setting.seeds import Dice

if TYPE_CHECKING:
    from ninefold._setting.recipe import Recipe

VERSION = 1
_Types = dict[str, type | tuple[type, ...]]
_TEXTS = ("title", "subtitle", "author", "copyright")
_BOOK: _Types = {
    **dict.fromkeys((*_TEXTS, "size", "margin", "gutter", "font", "bold_font"), str),
    **{"version": int, "seed": int, "black": bool, "words": dict, "section": list},
}
_WISHES: _Types = {
    **dict.fromkeys(("symmetry", "difficulty", "technique", "pattern"), str),
    **{"kind": (str, list), "side": int, "rating": (list, int, float), "clues": (list, int)},
}
_SECTION: _Types = {
    **dict.fromkeys(("title", "text", "rules", "file"), str),
    **{"per_page": int, "count": int, **_WISHES},
}
_TYPE_NAMES = {str: "text in quotes", int: "a whole number", bool: "true or false", dict: "a table"}


class Plan(NamedTuple):
    """A section without its puzzles, which come from a file or an order."""

    section: Section
    source: "Path | Order | Recipe"
    size: int = 0
    seed: int = 0


def _checked(table: Any, types: _Types) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise ValueError("it must be a table")
    for key, value in table.items():
        if key not in types:
            raise ValueError(f"the key {key!r:.40} is not one of {', '.join(types)}")
        allowed = kind if isinstance(kind := types[key], tuple) else (kind,)
        if type(value) not in allowed:
            wanted = "written as [[section]]" if kind is list else "a number, or [lowest, highest]"
            raise ValueError(f"{key} must be {_TYPE_NAMES.get(allowed[0], wanted)}")
    return table


def _file(folder: Path, name: str) -> Path:
    if not (path := folder / name).is_file():
        raise ValueError(f"there is no file {path}")
    return path


def _plan(table: dict[str, Any], folder: Path, seed: int) -> Plan:
    wishes = {key: value for key, value in _checked(table, _SECTION).items() if key in _WISHES}
    if not 1 <= (per_page := table.get("per_page", 2)) <= MOST_ON_A_PAGE:
        raise ValueError(f"per_page must be from 1 to {MOST_ON_A_PAGE}")
    section = Section((), per_page, table.get("title", ""), table.get("text", ""), table.get("rules"))
    if "file" in table and not (wishes or "count" in table):
        return Plan(section, _file(folder, table["file"]))
    if "file" in table or table.get("count", 0) < 1:
        raise ValueError("it needs either a file, or a count of puzzles to make with any wishes")
    wishes |= {key: wishes[key].lower() for key in ("symmetry", "difficulty") if key in wishes}
    return Plan(section, ordered(**wishes), table["count"], seed)


def read_book(path: Path) -> tuple[Design, list[Plan]]:
    """Raises ValueError for any fault, before a puzzle is made."""
    book = _checked(tomllib.loads(path.read_text("utf-8-sig")), _BOOK)
    if book.get("version", VERSION) != VERSION:
        raise ValueError(f"it is in version {book['version']}, and this reads {VERSION}")
    if not book.get("title") or not book.get("section"):
        raise ValueError("a book needs a title and at least one [[section]]")
    fields = {key: book[key] for key in (*_TEXTS, "black") if key in book}
    fields |= {key: _file(path.parent, book[key]) for key in ("font", "bold_font") if key in book}
    design = Design(
        page_size(book.get("size", "6x9in")),
        length(book.get("margin", "0.5in")),
        length(book.get("gutter", "0.25in")),
        is_bound=True,
        words=WORDS | _checked(book.get("words", {}), dict.fromkeys(WORDS, str)),
        **fields,
    )
    # Two books share no puzzles by accident, and one book comes out the same each time.
    seed, plans = book.get("seed", Dice(0, f"{design.title} {design.subtitle} {design.author}").seed()), []
    for number, table in enumerate(book["section"], 1):
        try:
            plans.append(_plan(table, path.parent, Dice(seed, f"section {number}").seed()))
        except ValueError as error:
            raise ValueError(f"section {number}: {error}") from None
    return design, plans
