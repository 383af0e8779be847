"""Picture files, which Pillow decodes for the picture reader."""

import io
import warnings
from contextlib import suppress
from typing import TYPE_CHECKING

from ninefold._board.errors import PuzzleError
from ninefold._formats.record import Record

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 120_000_000
LONGEST_SIDE = 2000  # that the reader needs
_STRIP = 64  # rows of the result that are made at a time
_ORIENTATION = 0x0112


def _reduced(file: "Image") -> "Image":
    """As RGBA, and smaller by a whole factor. It goes by strips, as a whole copy would double the memory."""
    from PIL import Image

    factor = max(1, round(max(file.size) / LONGEST_SIDE - 0.25))
    image = Image.new("RGBA", (-(-file.width // factor), -(-file.height // factor)))
    for top in range(0, image.height, _STRIP):
        strip = file.crop((0, top * factor, file.width, min((top + _STRIP) * factor, file.height)))
        strip = strip.point(lambda shade: shade / 256) if strip.mode == "I;16" else strip
        image.paste(strip.convert("RGBA").reduce(factor), (0, top))
    return image


def pixels_of(content: bytes) -> tuple[bytes, int, int]:
    """As RGBA, upright and no larger than need be, with the width and the height."""
    try:
        from PIL import Image, ImageOps
    except ModuleNotFoundError:
        raise PuzzleError('this is a picture; to read those, pip install "ninefold[photos]"') from None
    too_large = PuzzleError(f"the picture has over {MOST_PIXELS // 10**6} million pixels; scale it down")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content)) as file:
            if file.width * file.height > MOST_PIXELS:
                raise too_large
            scale = 0.75 * LONGEST_SIDE / max(file.size)
            file.draft("RGB", (int(scale * file.width) + 1, int(scale * file.height) + 1))
            image = _reduced(file)
            # Cameras write all sorts into their tags. Only one matters, and the reader can do without it.
            with suppress(Exception):
                image.getexif()[_ORIENTATION] = int(file.getexif()[_ORIENTATION])
    except Image.DecompressionBombError:
        raise too_large from None
    except PuzzleError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError):
        raise PuzzleError("the picture is damaged or cut short") from None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BILINEAR)
    ImageOps.exif_transpose(image, in_place=True)
    return image.tobytes(), image.width, image.height


def record_of(content: bytes, line: int) -> Record:
    pixels = pixels_of(content)
    from ninefold._vision.reading import read_pixels

    found = read_pixels(*pixels)
    if found.refusal:
        raise PuzzleError(found.refusal)
    sudoku, doubtful = found.sudoku, tuple(found.in_doubt)
    named = sudoku._board.names([cell for cell in doubtful if cell not in found.unsure_kinds])
    said = (*found.warnings, *[f"check {named}, which may have been misread"] * bool(named))
    variant = None if sudoku._is_classic else sudoku
    return Record(
        line, sudoku.givens, entries=found.entries, variant=variant, warnings=said, doubtful=doubtful
    )
