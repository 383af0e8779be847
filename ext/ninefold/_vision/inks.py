"""How a digit's ink looks, and what that says about which of two kinds it is."""

from collections.abc import Callable, Sequence
from math import dist
from statistics import median

from ninefold._vision.sight import Colour, Sight

_MOST_ODDS = 14

Feature = Callable[[Sight], Sequence[float]]


def tint(colour: Colour) -> tuple[float, float]:
    """What is left of a colour without its lightness."""
    red, green, blue = colour
    return red - green, blue - (red + green) / 2


def ink_on_screen(sight: Sight) -> Sequence[float]:
    return (*tint(sight.ink), sum(sight.ink) / 6)


def ink_on_paper(sight: Sight) -> Sequence[float]:
    """Light and shade change a photo's inks, so only the tint counts, and that against the paper's."""
    red, green, blue = (110 * ink / (paper + 20) for ink, paper in zip(sight.ink, sight.paper, strict=True))
    return tint((red, green, blue))


def lightness(colour: Colour) -> float:
    red, green, blue = colour
    return 0.3 * red + 0.59 * green + 0.11 * blue


def darkness(sight: Sight) -> Sequence[float]:
    return [110 * lightness(sight.ink) / (lightness(sight.paper) + 20)]


def evidence(
    feature: Feature, least: float, one: Sequence[Sight], other: Sequence[Sight]
) -> Callable[[Sight], float]:
    """The odds that a digit is of `one` kind. They are 0 unless the kinds are clearly `least` apart."""
    if not (one and other):
        return lambda _: 0
    kinds = [[*map(feature, kind)] for kind in (one, other)]
    centres = [[median(part) for part in zip(*kind, strict=True)] for kind in kinds]
    spread = max(median(dist(at, centre) for at in kind) for kind, centre in zip(kinds, centres, strict=True))
    apart = dist(*centres)
    if apart < max(least, 3 * spread):
        return lambda _: 0

    def odds(sight: Sight) -> float:
        near, far = (dist(feature(sight), centre) for centre in centres)
        return min(_MOST_ODDS, apart / (spread + least / 4)) * (far - near) / (far + near)

    return odds
