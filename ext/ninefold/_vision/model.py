"""The four networks: their shapes, and what each output means. The reader and the training share this."""

from typing import NamedTuple

PITCH = 64  # a cell's side in the straightened picture
MARGIN = 72  # round the grid there, which has room for outside clues
# A patch is scaled by its standard deviation plus this many grey levels, so that a blank one stays flat.
FLATNESS = 3.0


class Layer(NamedTuple):
    """A convolution. All but the last are followed by a rectifier."""

    inputs: int
    outputs: int
    kernel: int
    stride: int
    padding: int


class Model(NamedTuple):
    file: str
    """Little-endian 16-bit floats. A layer has its weights by row, column, input and output, then biases."""
    centre: complex
    """Of the patch that it sees, in cells from a cell's top left corner."""
    span: float
    size: int
    """The patch's side in pixels, as `span` is in cells."""
    layers: tuple[Layer, ...]


def _layers(size: int, widths: tuple[int, int, int, int], outputs: int) -> tuple[Layer, ...]:
    first, second, third, last = widths
    return (
        Layer(1, first, 5, 2, 2),
        Layer(first, second, 3, 2, 1),
        Layer(second, second, 3, 1, 1),
        Layer(second, third, 3, 2, 1),
        Layer(third, third, 3, 1, 1),
        Layer(third, last, size // 8, 1, 0),
        Layer(last, outputs, 1, 1, 0),
    )


# What is written in a cell. 0 is a blank, and 1 to 16 are digits, of which those from 10 may be letters.
# These compete, and HANDWRITTEN stands alone.
ZERO, TURNED, PENCILLED, CROSSED_OUT, HANDWRITTEN = range(17, 22)
DIGITS = Model("digits.bin", 0.5 + 0.5j, 1.1, 32, _layers(32, (16, 32, 64, 128), HANDWRITTEN + 1))

# A handwritten digit, lifted off its paper and enlarged by blot.pyx. 0 is anything but one digit.
HAND = Model("hand.bin", 0.5 + 0.5j, 1, 24, _layers(24, (32, 32, 48, 64), 10))

# A cage's total. The first ten outputs are its units, or else there is NO_TOTAL. Its tens follow.
NO_TOTAL, TENS, MOST_TENS = 10, 11, 4
TOTALS = Model("totals.bin", 0.28 + 0.26j, 0.64, 32, _layers(32, (32, 32, 64, 96), TENS + MOST_TENS + 1))

# What is drawn in and round a cell. Each output stands alone.
SIDES = (1, 1j, -1, -1j)
WAYS = (*SIDES, 1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)
ON_SIDES = ("wall", "cage", "white dot", "black dot", "sign")
ALONG_WAYS = ("thick line", "thin line")
IN_CELLS = ("caged", "disc", "ring", "arrowhead", "shape", "outside clue")
FEATURES: tuple[tuple[str, complex], ...] = (
    *((name, side) for name in ON_SIDES for side in SIDES),
    *((name, way) for name in ALONG_WAYS for way in WAYS),
    *((name, 0) for name in IN_CELLS),
)
MARKS = Model("marks.bin", 0.5 + 0.5j, 1.36, 40, _layers(40, (16, 32, 48, 128), len(FEATURES)))
