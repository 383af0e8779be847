"""Looks at the start of the text, chooses one format, and lets that format's reader take its lines.

The choice is never undone. It is made again only where a format ends, as when files were joined.
"""

import re

from ninefold._formats import lines, lists, tables, text
from ninefold._formats.cells import BLANKS, GRID, SEPARATORS
from ninefold._formats.collector import Collector
from ninefold._formats.foreign import blocks
from ninefold._formats.labels import CUT, SOLUTION, labels_of
from ninefold._formats.record import Run
from ninefold._formats.scan import Scanner
from ninefold._formats.source import Source
from ninefold._model.variant_names import in_label

FORMATS = ("lines", "text", "one")
NONE, LINES, ALL = range(3)  # what the compiled scanner may read; it keeps none of a table's other cells

_TAG = re.compile(r"\s*+<(?:\?xml|![A-Z\[-]|/?(?!NA>)[A-Za-z][\w:.-]*+(?:\s*+(?:/?>|$)|\s++[\w:-]++\s*=))")
_BARE_TAG = re.compile(r"<\w+>")


def _scan(scanner: Scanner, source: Source, found: Collector, table: tables.Table | None) -> int:
    """Takes lines for as long as each plainly holds one puzzle. Returns the line at which to try again."""
    place = (ord(table.delimiter), table.column) if table else (0, 0)
    end, line, puzzles, numbers, rests = scanner.scan(source.data, source.at, source.number, *place)
    run = Run(puzzles, numbers, rests.decode(), table.labels_in if table else labels_of)
    if not puzzles or (table.variant_in if table else in_label)(run.rests):
        return max(line, source.number + 1)
    found.add_run(run)
    found.paired = run.rests.count(CUT, run.rests.rfind("\n", 0, -1) + 1) > 1
    found.above = "blank" if line > numbers[-1] + 1 else "record"
    source.at, source.number = end, line
    return line


async def read(source: Source, found: Collector, scans: int) -> None:
    scanner, scan_from = Scanner(SEPARATORS.encode(), BLANKS.encode(), lines.NEARLY_A_GRID), 0
    values, markup, table = lists.Lists(found), None, None
    if found.form == "one" and (whole := await blocks.read_whole(source)):
        found.add(whole)
    while True:
        is_plain = found.streak > 1 and not (found.titles or found.variant or found.is_held or source.ahead)
        is_plain = is_plain and not source.data.startswith(b"{", source.at)
        if is_plain and scans > (LINES if table else NONE) and source.number >= scan_from:
            await source.arrival()
            scan_from = _scan(scanner, source, found, table)
            continue
        if not (line := await source.peek()):
            break
        is_word = found.streak and _BARE_TAG.fullmatch(line.text) and "<" not in await source.text(1)
        is_tag = _TAG.match(line.text) and not (line.is_cut or is_word)
        opening = None if text.is_comment(line.text) else lists.OPENING.match(line.text)
        is_data = (is_tag or opening) and (line.is_cut or line.text.rstrip(" ,;")[-1] in "]})[>")
        if not is_data or (table and found.above == "record" and line.text == "["):
            if table and await table.read_next(source, found):
                continue
            new = None if found.form == "lines" else await tables.start(source, found, line)
            if new and ((table := new).header or await new.read_next(source, found)):
                continue
        if table and (is_data or GRID.fullmatch(line.text) or (line.text.strip() and not table.header)):
            table = None
        if is_tag and "ksudoku" in line.text[:20]:
            found.add(await blocks.read_saved_game(source, line), is_block=True)
        elif is_tag:
            from ninefold._formats.markup import Markup  # HTML's table of entities takes a megabyte

            await (markup := markup or Markup(found)).read(source, line)
        elif opening:
            if name := SOLUTION.match(opening[0]):
                found.titles = [name[0]]
            await values.read(source, line, opening.end())
        else:
            await text.read_next(source, found, line)
    if markup:
        markup.give_out(ends_row=True)
