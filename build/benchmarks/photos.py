"""How often pictures are read exactly, and how long a large photo takes in the page.

FILES are fonts for the made-up pictures, and tables of real ones. A table's row has a file's name, its puzzle
in any one-line format and perhaps its entries, parted by tabs.
"""

import argparse
import io
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageEnhance, ImageFilter, ImageFont, ImageOps

import ninefold
from browser import chromium, flask_server, open_backend
from contest import print_table
from ninefold._formats.pictures import pixels_of
from ninefold._vision.model import MARGIN, PITCH
from ninefold._vision.reading import read_pixels
from screenshots import STYLES, screenshot
from training.fonts import face_of
from variant_pictures import READ, REFUSED, rules_of, variant_picture

COLUMNS = [
    *("pictures", "exact", "refused", "wrong verdict", "wrong with no doubt", "doubtful cells"),
    *("entries", "wrong entries", "of those, not doubtful"),
]
TIME = """async (bytes) => {
    const { decode } = await import(`${assets}site/scan/pixels.js`);
    const began = performance.now();
    const picture = await decode(new Blob([Uint8Array.fromBase64(bytes)]));
    const { width, height } = picture.canvas;
    const pixels = new Uint8Array(picture.getImageData(0, 0, width, height).data.buffer);
    const decoded = performance.now();
    await backend.python("vision.read", { width, height }, { bytes: pixels, pinned: true });
    return [decoded - began, performance.now() - decoded, performance.now() - began];
}"""


class Case(NamedTuple):
    name: str
    file: bytes
    sudoku: ninefold.Sudoku
    entries: str = ""


def _judged(case: Case) -> dict[str, int]:
    """A picture is exact if its givens and its rules are."""
    try:
        found = read_pixels(*pixels_of(case.file))
    except ninefold.PuzzleError:
        found = None
    written = [cell for cell, digit in enumerate(case.entries) if digit != "."]
    if not found or found.refusal:
        return {"refused": 1, "entries": len(written), "wrong entries": len(written)}
    is_exact = rules_of(found.sudoku) == rules_of(case.sudoku)
    wrong = {cell for cell, digit in enumerate(case.entries) if found.entries[cell : cell + 1] != digit}
    return {
        "exact": is_exact,
        "wrong verdict": not is_exact and ninefold.solve(found.sudoku) != ninefold.solve(case.sudoku),
        "wrong with no doubt": not (is_exact or found.in_doubt),
        "doubtful cells": len(found.in_doubt),
        "entries": len(written),
        "wrong entries": len(wrong),
        "of those, not doubtful": len(wrong - {*found.in_doubt}),
    }


def scores(cases: Iterable[Case]) -> list[float]:
    counts: Counter[str] = Counter()
    for case in cases:
        counts.update(judged := _judged(case), pictures=1)
        if not judged.get("exact"):
            print(f"{'refused' if judged.get('refused') else 'not exact'}: {case.name}", flush=True)
    return [counts[column] for column in COLUMNS]


def listed(table: Path) -> Iterator[Case]:
    for name, puzzle, *entries in (line.split("\t") for line in table.read_text().splitlines()):
        yield Case(name, table.with_name(name).read_bytes(), next(ninefold.read(puzzle)).sudoku, *entries)


def with_mistakes(cases: Iterable[Case], random: Random) -> Iterator[Case]:
    """Each grid straightened, and six of its entries moved to each other's cells."""
    for case in cases:
        straight = read_pixels(*pixels_of(case.file)).straight
        old = Image.frombytes("RGBA", (straight.width,) * 2, bytes(straight.pixels)).convert("RGB")
        new, entries = old.copy(), list(case.entries)
        cells = random.sample([cell for cell, digit in enumerate(entries) if digit != "."], 6)
        # A hard edge round a pasted cell would look like a cage.
        mask = ImageOps.expand(Image.new("L", (PITCH - 12,) * 2, 255), 6).filter(ImageFilter.BoxBlur(2))
        corners = {cell: [MARGIN + PITCH * at for at in divmod(cell, straight.side)] for cell in cells}
        for source, target in zip(cells, cells[1:] + cells[:1], strict=True):
            (top, left), (y, x) = corners[source], corners[target]
            papers = [sum(straight.colours(cell)[0]) + 1 for cell in (source, target)]
            pasted = ImageEnhance.Brightness(old.crop((left, top, left + PITCH, top + PITCH)))
            new.paste(pasted.enhance(papers[1] / papers[0]), (x, y), mask)
            entries[target] = case.entries[source]
        new.save(file := io.BytesIO(), "JPEG", quality=90)
        yield case._replace(file=file.getvalue(), entries="".join(entries))


def screenshots(fonts: list[Path], each: int, random: Random) -> Iterator[Case]:
    puzzles = ninefold.generate(each, seed=1) + ninefold.generate(each, seed=2, difficulty="easy")
    for name, style in STYLES.items():
        for puzzle in random.sample(puzzles, each):
            font = random.choice([None, *fonts])
            file, entries = screenshot(puzzle, style, font, random, random.choice((0, 0, 1, 2)))
            yield Case(
                f"{name} in {font.stem if font else 'Aileron'}", file, ninefold.Sudoku(puzzle), entries
            )


def variants(kinds: Iterable[str], fonts: list[Path], each: int, random: Random) -> Iterator[Case]:
    """Every other one is a photo."""
    typefaces = [ImageFont.load_default(72), *(ImageFont.truetype(font, 72) for font in fonts)]
    faces = [[face_of(font)] for font in typefaces]
    for kind in kinds:
        for number in range(each):
            yield Case(f"{kind} {number}", *variant_picture(kind, faces, random, photo=number % 2 == 1))


def time_large(photos: list[Case]) -> None:
    with flask_server() as url, chromium() as browser:
        open_backend(page := browser.new_page(), url)
        times = []
        for case in photos:
            with Image.open(io.BytesIO(case.file)) as photo:
                scale = (12e6 / photo.width / photo.height) ** 0.5
                photo.resize((round(scale * photo.width), round(scale * photo.height))).save(
                    file := io.BytesIO(), "JPEG", quality=92
                )
            times.append(page.evaluate(TIME, b64encode(file.getvalue()).decode()))
    columns = list(zip(*times[1:], strict=True))
    rows = {"median": list(map(median, columns)), "slowest": list(map(max, columns))}
    print_table("Enlarged to 12 megapixels, ms in a warm worker", ["decoding", "reading", "in all"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, metavar="FILES")
    parser.add_argument("--each", type=int, default=10, help="made-up pictures of each style and kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["photos", "screenshots", "variants", "time"])
    options = parser.parse_args()
    tables = [path for path in options.files if path.suffix == ".tsv"]
    made_up = [path for path in options.files if path not in tables], options.each, Random(options.seed)
    rows: dict[str, list[float]] = {}
    if options.only in (None, "photos"):
        rows |= {f"{table.parent.name}/{table.stem}": scores(listed(table)) for table in tables}
        for table in (table for table in tables if next(listed(table)).entries):
            rows[f"{table.parent.name}, with mistakes"] = scores(with_mistakes(listed(table), made_up[2]))
    if options.only in (None, "screenshots"):
        rows["Screenshots"] = scores(screenshots(*made_up))
    if options.only in (None, "variants"):
        rows |= {kind: scores(variants([kind], *made_up)) for kind in READ}
        rows["Other variants"] = scores(variants(REFUSED, *made_up))
    print_table("Pictures", COLUMNS, rows)
    if tables and options.only in (None, "time"):
        time_large(list(listed(tables[0]))[:20])


if __name__ == "__main__":
    main()
