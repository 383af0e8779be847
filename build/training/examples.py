"""Cuts made-up pages into the patches that each network learns from, as the reader would cut them."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from PIL import Image

from ninefold._vision import model
from ninefold._vision.blot import Blot
from ninefold._vision.cells import Straight
from ninefold._vision.model import DIGITS, FEATURES, HAND, MARKS, TOTALS, Model
from training import camera, canvas, fonts, pen
from training.pages import Page
from training.scenes import Scene, Writing, features, places, random_scene, rim
from training.styles import Style

_SIDE = 6  # a small page costs little, so there are many styles
_CLASSES = {"turned": model.TURNED, "pencilled": model.PENCILLED, "crossed out": model.CROSSED_OUT}

Example = tuple[Model, bytes, bytes]
"""A network, a patch and its labels."""


class Examples:
    def __init__(self, font_folder: Path, mnist: Path, seed: int) -> None:
        self._printed = fonts.families(font_folder, fonts.PRINTED)
        self._handwritten = fonts.families(font_folder, fonts.HANDWRITTEN)
        self._mnist = pen.Mnist(mnist)
        self._random = Random(seed)

    def _hand(self, digit: str, random: Random) -> Image.Image:
        source = random.random()
        if source < 0.08:
            return random.choice(random.choice(self._handwritten))[digit]
        return (pen.written if source < 0.2 else self._mnist.written)(digit, random)

    def _astray(self, spread: float) -> complex:
        return complex(self._random.gauss(0, spread), self._random.gauss(0, spread))

    def _straight(self, scene: Scene, style: Style, is_fine: bool) -> Straight:
        """Small print is no use if it is as coarse and blurred as a classic grid may be."""
        random = self._random
        pitch = random.uniform(34, 72) if is_fine else random.uniform(20, 58)
        picture = camera.scaled(Page(scene, style, random, self._hand, "L").image, pitch)
        if not style.on_screen and random.random() < 0.9:
            blur = random.triangular(0.003, 0.032 if is_fine else 0.07, 0.01)
            picture = camera.photographed(picture, pitch, blur, random)
        if random.random() < (0.3 if style.on_screen else 0.6):
            picture = camera.compressed(picture, random.randint(35, 90))
        pitch = picture.width / (_SIDE + 2 * canvas.MARGIN)
        error = random.uniform(0, 0.015 if style.on_screen else 0.03)
        points = [(at + canvas.MARGIN * (1 + 1j) + self._astray(error)) * pitch for at in places(_SIDE + 1)]
        return Straight(picture.convert("RGBA").tobytes(), *picture.size, points)

    def page_by_hand(self) -> Iterator[Example]:
        random = self._random
        style = Style(random, self._printed, on_screen=random.random() < 0.15)
        scene = random_scene(_SIDE, random, style.on_screen)
        scene.lines, scene.shapes, scene.dots = [], [], []
        scene.cages *= random.random() < 0.3
        kinds = random.choices(("hand", "pencilled", "crossed out"), (30, 2, 1), k=_SIDE**2)
        scene.writing = {
            at: Writing(kind, random.randint(1, 9)) for at, kind in zip(places(_SIDE), kinds, strict=True)
        }
        straight = self._straight(scene, style, is_fine=True)
        for cell, (kind, digit) in enumerate(scene.writing.values()):
            blot = Blot(straight, cell, straight.colours(cell)[0])
            # One pencil mark differs from a digit only by its size, which the patch does not show.
            if kind != "pencilled" or blot.size > 0.32:
                yield (
                    HAND,
                    blot.patch(HAND.size, random.uniform(0.88, 1.12)),
                    bytes([digit * (kind == "hand")]),
                )

    def page(self) -> Iterator[Example]:
        random = self._random
        style = Style(random, self._printed, on_screen=random.random() < 0.3)
        scene = random_scene(_SIDE, random, style.on_screen)
        straight = self._straight(scene, style, is_fine=bool(scene.cages or scene.dots))

        def example(network: Model, at: complex, spread: float, *labels: int) -> Example:
            centre, span = (
                at + network.centre + self._astray(spread),
                network.span * random.uniform(0.93, 1.07),
            )
            return network, straight.patch(centre, span, network.size), bytes(labels)

        seen = set(features(scene, style.has_walls, style.has_outlines))
        totals = {cells[0]: int(total) for cells, total in scene.cages if total}
        for at in scene.regions:
            kind, digit = scene.writing.get(at, ("", 0))
            if kind or random.random() < 0.5:
                yield example(DIGITS, at, 0.035, _CLASSES.get(kind, digit), kind == "hand")
            if at in totals:
                yield from (example(TOTALS, at, 0.02, *divmod(totals[at], 10)) for _ in range(2))
            elif random.random() < (0.3 if scene.cages else 0.03 * (kind != "pencilled")):
                yield example(TOTALS, at, 0.02, 0, model.NO_TOTAL)
        for at in [*random.sample([*scene.regions], 26), *random.sample(rim(_SIDE), 3)]:
            yield example(MARKS, at, 0.018, *((at, *feature) in seen for feature in FEATURES))
