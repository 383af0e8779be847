"""The position as a reader knows it, and a step while it is being written."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import combinations
from typing import Self

from ninefold._board.digits import digits_in, mask_of
from ninefold._explaining.general.course import Course
from ninefold._explaining.general.layout import Group, board_peers
from ninefold._explaining.general.wording.phrases import Phrases
from ninefold._explaining.step import Before, Candidate, Link, Step
from ninefold._explaining.words import clauses, listed


def marks_of(masks: dict[int, int]) -> tuple[Candidate, ...]:
    return tuple([(cell, digit) for cell, mask in masks.items() for digit in digits_in(mask)])


class Scene:
    """A placed digit leaves every cell that sees it, with no step to say so. Where that takes a clue, it is
    kept as `unsaid`, and the steps that rest on it name the clue."""

    def __init__(self, course: Course, placed: Iterable[int]) -> None:
        self.course, self.layout = course, course.layout
        self.words = Phrases(course.layout.sudoku, not course.readings)
        self.masks, self.placed = course.layout.board.values[:], 0
        self.unsaid: list[dict[int, tuple[int, Group]]] = [{} for _ in self.masks]
        """For each cell and digit: the cell that holds it, and the clue's group that has both."""
        self.told: set[object] | None = None
        """Under a supposition, the rules that it has stated already."""
        self._peers, masks = board_peers(course.layout.board), course.engine.masks
        for cell in placed:
            self.place(cell, masks[cell].bit_length() - 1)
        self.masks = self.outside = self.spelt_out = masks
        """Under a supposition, `outside` is the masks before it, and `spelt_out` has lost only what the
        proof says in so many words."""

    def place(self, cell: int, digit: int) -> None:
        masks, unsaid, others = self.masks, self.unsaid, ~(1 << digit)
        masks[cell], unsaid[cell] = 1 << digit, {}
        self.placed |= 1 << cell
        for peer in self._peers[cell]:
            masks[peer] &= others
            if unsaid[peer] and not self.is_supposed:  # or the step would rest on a house that it never names
                unsaid[peer].pop(digit, None)
        for peer, group in self.layout.clue_peers[cell].items():
            if masks[peer] >> digit & 1:
                masks[peer] &= others
                unsaid[peer][digit] = cell, group

    def take(self, step: Step) -> None:
        for cell, digit in step.eliminations:
            self.masks[cell] &= ~(1 << digit)
        for placement in step.placements:
            self.place(*placement)

    def snapshot(self) -> Before:
        return self.words.sudoku, tuple(self.masks), self.placed, ()

    def supposing(self) -> Self:
        """A copy that a supposition may change."""
        twin = copy(self)
        twin.masks, twin.outside = self.masks[:], self.masks
        twin.unsaid, twin.told = [dict(unsaid) for unsaid in self.unsaid], set()
        twin.spelt_out = (self.spelt_out if self.is_supposed else self.masks)[:]
        return twin

    @property
    def is_supposed(self) -> bool:
        return self.told is not None

    def places(self, cells: Iterable[int], digit: int) -> list[int]:
        return [cell for cell in cells if self.masks[cell] >> digit & 1]

    def open_among(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if self.masks[cell] & self.masks[cell] - 1]

    def value(self, cell: int) -> int:
        return self.masks[cell].bit_length() - 1


class Draft:
    """It gathers the clues and houses that the argument uses."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.where = scene, ""
        self.sentences: list[str] = []
        self.clues: dict[int, None] = {}
        self.units: dict[int, None] = {}
        self.pattern: dict[int, int] = {}
        self.groups: tuple[tuple[int, ...], ...] = ()
        self.links: tuple[Link, ...] = ()
        self.placements: dict[int, int] = {}
        self.cuts: dict[int, int] = {}
        self.substeps: tuple[Step, ...] = ()
        self.is_spelt_out = False
        """Whether the sentences have come to the very digits that it places."""
        self._cited: set[Group] = set()

    def say(self, sentence: str) -> None:
        self.sentences.append(sentence)

    def cite(self, group: Group) -> None:
        if group in self._cited:
            return
        self._cited.add(group)
        self.units |= dict.fromkeys(group.units)
        if group.clue is not None:
            self.clues[group.clue] = None

    def cite_sight(self, one: int, other: int, along: Sequence[int] = ()) -> Group:
        """A group that has both cells: one that is cited already, or the one with most of `along`."""
        shared = [group for group in self.scene.layout.groups_of[one] if other in group.cells]
        if len(shared) > 1:
            known = [group for group in shared if group in self._cited or group.clue in self.clues]
            shared = known or [max(shared, key=lambda group: sum(cell in group.cells for cell in along))]
        self.cite(shared[0])
        return shared[0]

    def cite_among(self, cells: Sequence[int]) -> None:
        """Whatever makes some of the cells differ."""
        sight = self.scene.layout.sight
        for group in self.scene.layout.groups_of[cells[0]][::-1] if len(cells) > 1 else ():
            if (group.clue is None or group.clue in self.clues) and set(cells).issubset(group.cells):
                self.cite(group)
                return
        uncited = {cell: sight[cell] for cell in cells}
        for one, other in combinations(cells, 2):
            if uncited[one] >> other & 1:
                members = self.cite_sight(one, other, cells).cells
                others = ~mask_of(members)
                uncited |= {cell: uncited[cell] & others for cell in members if cell in uncited}

    def look(self, cells: Sequence[int], digits: int = -1, aloud: bool = False) -> None:
        """The argument rests on which of these digits the cells can hold."""
        scene, repeats = self.scene, dict[int | None, dict[int, list[str]]]()
        for cell in cells:
            if scene.masks[cell] & digits:
                self.pattern[cell] = self.pattern.get(cell, 0) | scene.masks[cell] & digits
            for digit, (holder, group) in scene.unsaid[cell].items():
                if digits >> digit & 1:
                    self.cite(group)
                    held = f"the {scene.words.digit(digit)} in {scene.words.names[holder]}"
                    repeats.setdefault(group.clue, {}).setdefault(cell, []).append(held)
        for clue, by_cell in repeats.items() if aloud else ():
            bans = (
                f"{scene.words.names[cell]} cannot repeat {listed(held, 'or')}"
                for cell, held in by_cell.items()
            )
            self.say(f"Because of {scene.words.title(clue or 0)}, {clauses(bans)}.")

    def step(self, technique: str) -> Step:
        step = Step(
            technique,
            where=self.where and f"Look at {self.where}.",
            why=" ".join(self.sentences),
            units=tuple(self.units),
            clues=tuple(self.clues),
            cells=tuple(self.pattern),
            candidates=marks_of(self.pattern),
            links=self.links,
            groups=self.groups,
            placements=tuple(self.placements.items()),
            eliminations=marks_of(self.cuts),
            substeps=self.substeps,
        )
        step._before = self.scene.snapshot()
        return step
