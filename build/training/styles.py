"""How a made-up page looks. Lengths are in cells."""

from colorsys import hls_to_rgb
from random import Random

from training.fonts import Face

Colour = tuple[float, ...]


def blend(one: Colour, other: Colour, share: float) -> Colour:
    return tuple(a + (b - a) * share for a, b in zip(one, other, strict=True))


class Style:
    """Drawn at random, from what newspapers, books and apps do."""

    def __init__(self, random: Random, faces: list[list[Face]], on_screen: bool) -> None:
        uniform, choice = random.uniform, random.choice
        self._random, self.on_screen = random, on_screen
        is_dark = random.random() < (0.35 if on_screen else 0.03)
        self.paper = self._hue(uniform(0, 0.3) if is_dark else choice((1, 1, uniform(0.8, 1))), 0.3)
        self.ink = self._hue(uniform(0.8, 1) if is_dark else choice((0, uniform(0, 0.3))), 0.15)
        self.entry = self._hue(uniform(0.55, 0.8) if is_dark else uniform(0.2, 0.55), 0.8)
        self.pen = choice((self.entry, self.faded(uniform(0.45, 1))))
        self.shade = blend(self.paper, choice((self.ink, self.entry)), uniform(0.08, 0.35))

        self.face, self.small_face = choice(choice(faces)), choice(choice(faces))
        self.height, self.wide = random.triangular(0.35, 0.8, 0.52), uniform(0.85, 1.15)
        self.offset = complex(random.gauss(0, 0.02), random.gauss(0.01, 0.035))
        self.beyond_nine = choice(("", "", "ABCDEFG", "abcdefg"))

        self.rule_width = random.triangular(0.008, 0.045, 0.015)
        self.rule = self.faded(choice((1, uniform(0.15, 1))))
        self.has_walls = random.random() < 0.95
        self.wall_width = max(self.rule_width * uniform(1.9, 3), random.triangular(0.025, 0.13, 0.05))
        self.wall = choice((self.ink, blend(self.rule, self.ink, uniform(0.4, 1))))

        self.has_outlines = random.random() < 0.87
        """Otherwise colours alone show the cages."""
        self.has_tints = not self.has_outlines or random.random() < 0.12
        self.tints = [blend(self.paper, self._hue(0.55, 1, hue / 6), uniform(0.22, 0.4)) for hue in range(6)]
        self.inset = max(uniform(0.05, 0.14), self.wall_width / 2 + 0.02)
        self.outline_width = random.triangular(0.008, 0.035, 0.015)
        self.outline = choice((self.ink, self.ink, self.entry, self.faded(uniform(0.45, 1))))
        self.dash = choice((uniform(0.015, 0.05), uniform(0.04, 0.14)))
        self.gap = choice((0, *[max(0.025, self.dash * uniform(0.4, 1.6))] * 7))
        self.total_height = random.triangular(0.115, 0.27, 0.17)
        # A total stands within the outline, or breaks it.
        self.total_breaks = random.random() < 0.55
        near = uniform(0.035, 0.11) if self.total_breaks else min(0.2, self.inset + uniform(0.015, 0.12))
        self.total_corner = complex(near + uniform(-0.01, 0.02), near + uniform(-0.01, 0.05))
        self.total_height = min(self.total_height, (0.56 - near) / 1.65)

        self.thick, self.thin = uniform(0.13, 0.36), uniform(0.02, 0.07)
        self.bulb, self.ring = max(uniform(0.28, 0.44), self.thick / 2 + 0.13), uniform(0.33, 0.45)
        self.broad = blend(self.paper, choice((self.ink, self.ink, self._hue(0.5, 1))), uniform(0.17, 0.5))
        self.fine = choice((self.faded(uniform(0.3, 1)), self.faded(uniform(0.3, 0.6)), self.entry))
        self.head, self.reach = uniform(0.13, 0.28), uniform(0, 0.28)
        self.dot = uniform(0.08, 0.16)

    def faded(self, strength: float) -> Colour:
        return blend(self.paper, self.ink, strength)

    def _hue(self, lightness: float, saturation: float, hue: float | None = None) -> Colour:
        hue = self._random.random() if hue is None else hue
        return tuple(255 * part for part in hls_to_rgb(hue, lightness, saturation))
