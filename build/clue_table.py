"""Rewrite the table of clues in docs/clues.md from their classes.

PYTHONPATH=ext .tools/venv/bin/python build/clue_table.py
"""

from dataclasses import MISSING, fields

from ninefold._clues.clue import Clue
from ninefold._model.document import TYPES
from steps import ROOT

PAGE = ROOT / "docs" / "clues.md"
HEADER = "| Class | Rule |\n|---|---|\n"
# For the parts of a sentence that are not fields.
_TERMS = {
    "": {"lowest": "1", "middle": "5", "highest": "9", "plus": " plus `offset`"},
    "all_of": {"clues": "all of `clues` hold"},
    "any_of": {"clues": "at least one of `clues` holds"},
    "connected": {"size": ", of `area` cells if that is given"},
    "contains": {"how": "at least or `exactly`"},
    "count": {"how": "from `least` to `most`, or the digit in `counter`"},
}


def row(kind: type[Clue]) -> str:
    names = {field.name: f"`{field.name}`" for field in fields(kind)}
    rule = kind._words.format_map(names | _TERMS[""] | _TERMS.get(kind.type, {}))
    arguments = (
        field.name + ("" if field.default is MISSING else f"={field.default!r}") for field in fields(kind)
    )
    return f"| `{kind.__name__}({', '.join(arguments)})` | {rule[0].upper()}{rule[1:]} |\n"


def with_table(page: str) -> str:
    """The table ends the page."""
    kinds = sorted(TYPES.values(), key=lambda kind: kind.__name__.lower())
    return page.partition(HEADER)[0] + HEADER + "".join(map(row, kinds))


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
