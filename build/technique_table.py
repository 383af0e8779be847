"""Rewrite the table of techniques in docs/techniques.md from the package's own.

PYTHONPATH=ext .tools/venv/bin/python build/technique_table.py
"""

import re

from ninefold._explaining.classic.table import TECHNIQUES
from ninefold._explaining.classic.technique import Technique
from steps import ROOT

PAGE = ROOT / "docs" / "techniques.md"
HEADER = "| Technique | Family | Rating | The pattern |\n|---|---|---|---|\n"


def row(technique: Technique) -> str:
    rated = [rung for rung in technique.rungs if rung.rates]
    ratings = ", ".join(f"{rung.tenths / 10}" for rung in rated) or f"({technique.rungs[0].tenths / 10})"
    name = technique.name + ("" if any(rung.hints for rung in technique.rungs) else " †")
    meaning = technique.meaning[0].upper() + technique.meaning[1:]
    return f"| {name} | {', '.join(technique.families)} | {ratings} | {meaning} |\n"


def with_table(page: str) -> str:
    table = HEADER + "".join(map(row, TECHNIQUES))
    before, after = re.split(rf"{re.escape(HEADER)}(?:\|.*\n)*", page)
    return before + table + after


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
