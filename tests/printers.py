"""Ways to write a puzzle down, as people and their programs do. Each takes a line and gives text."""

import json
import textwrap

BOX_TOP, BOX_MIDDLE, BOX_BOTTOM = (a + b.join(["───"] * 9) + c for a, b, c in ["┌┬┐", "├┼┤", "└┴┘"])


def rows(line, blank="."):
    return [[blank if cell == "." else cell for cell in row] for row in textwrap.wrap(line, 9)]


def numbers(line, blank=0):
    return [[blank if cell == "." else int(cell) for cell in row] for row in rows(line)]


def plain(line, blank=".", between=""):
    return "\n".join(between.join(row) for row in rows(line, blank))


def boxes(row, between, wall):
    return wall.join(between.join(row[start : start + 3]) for start in (0, 3, 6))


def banded(texts, border, outer=()):
    return "\n".join([*outer, *texts[:3], border, *texts[3:6], border, *texts[6:], *outer])


def framed(line, blank="."):
    border = "+-------+-------+-------+"
    return banded([f"| {boxes(row, ' ', ' | ')} |" for row in rows(line, blank)], border, [border])


def barred(line, blank="."):
    return banded([boxes(row, "", "|") for row in rows(line, blank)], "-----------")


def box_drawing(line):
    body = f"\n{BOX_MIDDLE}\n".join(f"│ {' │ '.join(row)} │" for row in rows(line, " "))
    return f"{BOX_TOP}\n{body}\n{BOX_BOTTOM}"


def with_axes(line):
    border = "  +-------+-------+-------+"
    texts = [
        f"{name} | {boxes(row, ' ', ' | ')} |" for name, row in zip("ABCDEFGHI", rows(line), strict=True)
    ]
    return "    1 2 3   4 5 6   7 8 9\n" + banded(texts, border, [border])


def data_frame(line):
    body = (f"{index},{','.join(row)}" for index, row in enumerate(rows(line, "0")))
    return "\n".join([",0,1,2,3,4,5,6,7,8", *body])


def markdown(line):
    body = (f"| {' | '.join(row)} |" for row in rows(line, " "))
    return "\n".join(["| a | b | c | d | e | f | g | h | i |", "|---" * 9 + "|", *body])


def python_rows(line, blank=0):
    return "grid = [\n" + "".join(f"    {row},\n" for row in numbers(line, blank)) + "]"


LINES = {
    "dots": lambda line: line,
    "zeros": lambda line: line.replace(".", "0"),
    "crosses": lambda line: line.replace(".", "X"),
    "hash and rating": lambda line: f"012345678901 {line.replace('.', '0')}  7.2",
    "remark": lambda line: f"{line} #Medium 3",
    "quoted": lambda line: f'12,"{line}","a, b"',
    "slashes": lambda line: "/".join(textwrap.wrap(line, 9)),
    "commas": lambda line: ",".join(line.replace(".", "0")),
    "link": lambda line: f"https://www.sudokuwiki.org/sudoku.htm?bd={line.replace('.', '0')}",
    "xml": lambda line: f'  <game data="{line.replace(".", "0")}" />',
    "json object": lambda line: json.dumps({"id": 7, "puzzle": line, "tags": ["a", "b"]}),
    "json rows": lambda line: json.dumps(rows(line)),
    "json nulls": lambda line: json.dumps({"board": numbers(line, None)}),
    "json flat": lambda line: json.dumps([cell for row in numbers(line) for cell in row]),
}
GRIDS = {
    "compact": plain,
    "compact zeros": lambda line: plain(line, "0"),
    "compact dashes": lambda line: plain(line, "-"),
    "spaced": lambda line: plain(line, "_", " "),
    "bands apart": lambda line: banded([boxes(row, "", "  ") for row in rows(line)], ""),
    "framed": framed,
    "framed stars": lambda line: framed(line, "*"),
    "barred": barred,
    "barred dashes": lambda line: barred(line, "-"),
    "axes": with_axes,
    "box drawing": box_drawing,
    "tabs": lambda line: plain(line, "", "\t"),
    "semicolons": lambda line: plain(line, "", ";"),
    "csv zeros": lambda line: plain(line, "0", ","),
    "data frame": data_frame,
    "markdown": markdown,
    "printed rows": lambda line: "\n".join(map(str, numbers(line))),
    "python": python_rows,
    "python minus one": lambda line: python_rows(line, -1),
    "row strings": lambda line: json.dumps(textwrap.wrap(line, 9), indent=1),
    "numpy": lambda line: str(numbers(line)).replace("], ", "]\n ").replace(",", ""),
    "c": lambda line: "int board[9][9] = " + python_rows(line)[7:].replace("[", "{").replace("]", "}") + ";",
}
# With spaces for blanks, a grid needs enough digits to show where its columns are.
SPACED = {
    "framed spaces": lambda line: framed(line, " "),
    "barred spaces": lambda line: "\n".join(text.rstrip() for text in barred(line, " ").split("\n")),
    "bare spaces": lambda line: plain(line, " ", " "),
}
EVERY = LINES | GRIDS | SPACED
