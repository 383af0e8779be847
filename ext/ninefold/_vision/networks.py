"""Shows a patch of a straightened grid to one of the networks."""

from collections.abc import Sequence
from functools import cache
from math import exp
from pathlib import Path

from ninefold._vision.cells import Straight
from ninefold._vision.model import Model
from ninefold._vision.network import Network

LEAST_CHANCE = 1e-6


@cache
def _network(model: Model) -> Network:
    return Network(model, Path(__file__).with_name(model.file).read_bytes())


def place(cell: int, side: int) -> complex:
    return complex(cell % side, cell // side)


def patch(model: Model, straight: Straight, at: complex, zoom: float = 1, turns: int = 0) -> bytes:
    """Of the cell whose top left corner is `at`, as it would be after some quarter turns clockwise."""
    middle = 0.5 + 0.5j
    return straight.patch(
        at + middle + (model.centre - middle) / 1j**turns, model.span / zoom, model.size, turns
    )


def outputs(model: Model, pixels: bytes) -> list[float]:
    """They are logarithms of odds, as are all "odds" in this package."""
    return _network(model).outputs(pixels)


def look(model: Model, straight: Straight, at: complex, zoom: float = 1, turns: int = 0) -> list[float]:
    return outputs(model, patch(model, straight, at, zoom, turns))


def look_again(model: Model, straight: Straight, at: complex, first: list[float]) -> list[float]:
    """The mean of the first view, of four from a little aside, and of one from nearer."""
    step = model.span / 24
    views = [first, look(model, straight, at, 1.12)]
    views += (look(model, straight, at + step * way) for way in (1, 1j, -1, -1j))
    return [sum(each) / len(views) for each in zip(*views, strict=True)]


def softmax(odds: Sequence[float]) -> list[float]:
    most = max(odds)
    weights = [exp(each - most) for each in odds]
    total = sum(weights)
    return [weight / total + LEAST_CHANCE for weight in weights]


def chance_of(odds: float) -> float:
    return 1 / (1 + exp(-bounded(odds, 30)))


def bounded(odds: float, most: float) -> float:
    return max(-most, min(most, odds))
