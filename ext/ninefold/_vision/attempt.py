"""Reads one grid: its digits, its rules, and what else is in it."""

from collections.abc import Iterator, Sequence
from math import inf, log

from ninefold import clues
from ninefold._vision import areas, kinds
from ninefold._vision.blot import Blot
from ninefold._vision.cells import Straight
from ninefold._vision.choosing import Choice, choose
from ninefold._vision.figures import Stray, find_figures
from ninefold._vision.grids import Grid
from ninefold._vision.handwriting import with_handwriting
from ninefold._vision.marks import Marks
from ninefold._vision.proving import Rules
from ninefold._vision.sight import Sight, sight_of, total_in, upright_turns

_CLEAN = 3  # a reading that the solver had to move no further than this ends the search
_CLEAR_GUESS = 2.5
_STAIN = 15  # in grey levels
_FEWEST_DOTS = 3  # fewer are specks, if the puzzle does without them


def _as_givens(sight: Sight, is_given: float) -> list[float]:
    """An entry leaves a blank."""
    digits = [chance * is_given for chance in sight.chances[1:]]
    return [max(1 - sum(digits), sight.chances[0]), *digits]


def _is_dot(clue: clues.Clue) -> bool:
    return isinstance(clue, clues.Difference | clues.Ratio)


def _all_dots_given(found: Sequence[clues.Clue]) -> clues.Clue:
    pairs = [clue.cells for clue in found if isinstance(clue, clues.Difference | clues.Ratio)]
    has_black = any(isinstance(clue, clues.Ratio) for clue in found)
    return clues.Negative(differences=[1], ratios=[2] * has_black, except_=pairs)


class Attempt:
    def __init__(self, pixels: bytes, width: int, height: int, grid: Grid) -> None:
        grid = max(map(grid.turned, range(4)), key=lambda each: (each.corners[1] - each.corners[0]).real)
        marks = Marks(Straight(pixels, width, height, grid.points))
        steps = marks.steps_in_colour()
        if turns := upright_turns(marks.straight, areas.has_outlines(marks) or areas.is_patchwork(steps)):
            grid = grid.turned(turns)
            marks = Marks(Straight(pixels, width, height, grid.points))
            steps = marks.steps_in_colour()
        self.grid, self.marks, self.side = grid, marks, grid.side
        self.sights = with_handwriting(
            marks.straight, [sight_of(marks.straight, cell) for cell in marks.cells]
        )
        self.regions, self.cages = areas.find_regions(marks, steps), areas.find_cages(marks, steps)
        found, self._strays = find_figures(marks, self.regions.box, steps, self.sights)
        if self.cages.totals and all(chances[0] > 0.5 for chances in self.cages.totals.values()):
            caged = [cell for cage in self.cages.totals for cell in cage]
            if len(caged) > 1:
                self._strays.append(Stray("cages", caged, sorted(marks.within("caged"))[-len(caged) // 2]))
            self.cages = areas.Cages({}, [])
        self.unsure_kinds: list[int] = []
        """Cells whose digits might all be of the other kind."""
        tried = []
        for rules in self._possible_rules(found):
            tried.append((rules, self._choose(rules)))
            if tried[-1][1].cost < inf:
                break
        self.rules, self.choice = min(tried, key=lambda each: each[1].cost)

    def _possible_rules(self, found: list[clues.Clue]) -> Iterator[Rules]:
        dots = sum(map(_is_dot, found))
        if 0 < dots == len(found) < _FEWEST_DOTS and not kinds.is_screenshot(self.sights):
            yield Rules(self.side, self.regions, [*self.cages.totals], [])
        yield Rules(self.side, self.regions, [*self.cages.totals], found)
        if dots >= _FEWEST_DOTS:
            yield Rules(self.side, self.regions, [*self.cages.totals], [*found, _all_dots_given(found)])

    def _choose(self, rules: Rules) -> Choice:
        needs_givens = not (rules.cages or rules.others)
        guesses = kinds.guesses(self.sights, self.side, needs_givens, self.marks.drawn_over())

        def choice_by(guess: kinds.Guess) -> Choice:
            return choose(
                [*map(_as_givens, self.sights, guess.given), *self.cages.totals.values()], rules.is_proper
            )

        choices = [choice_by(guesses[0])]
        for guess in guesses[1:]:
            is_settled = min(choice.cost for choice in choices) < _CLEAN
            if not is_settled or (needs_givens and guess.odds > guesses[0].odds - _CLEAR_GUESS):
                choices.append(choice_by(guess))
        ranked = sorted(zip(choices, guesses, strict=False), key=lambda each: each[0].cost - each[1].odds)
        (best, guess), rivals = ranked[0], ranked[1:]
        cells, self.unsure_kinds = self.marks.cells, []
        for rival, other in rivals:
            if rival.cost - other.odds < best.cost - guess.odds + _CLEAR_GUESS:
                self.unsure_kinds = [at for at in cells if bool(best.reading[at]) != bool(rival.reading[at])]
        if guess is guesses[-1] and len(guesses) > 1:
            # The inks differ, and yet neither makes a puzzle.
            odd = (at for at in cells if best.reading[at] and guesses[0].given[at] < 0.5)
            return best._replace(doubtful=sorted({*best.doubtful, *odd}))
        return best

    @property
    def is_proper(self) -> bool:
        return self.choice.cost < inf

    @property
    def cost(self) -> float:
        """How far the reading is from what was seen, and how unsure that was."""
        return self.choice.cost - sum(log(max(sight.chances)) for sight in self.sights)

    @property
    def is_clean(self) -> bool:
        return self.cost < _CLEAN

    def undecided(self) -> list[int]:
        """The cells of any unclear digits and totals on which the solution turns."""
        if not self.choice.close:
            return []
        best = self.choice.reading
        solution = self.rules.solution(best)
        rival = next((each for each in self.choice.close if self.rules.solution(each) != solution), best)
        cells = [*self.marks.cells, *(cage[0] for cage in self.cages.totals)]
        return sorted({cell for cell, one, other in zip(cells, best, rival, strict=True) if one != other})

    def unread(self) -> list[Stray]:
        """The better the puzzle does without some marks, the clearer they must be to count."""
        if self.is_proper:
            return [stray for stray in self._strays if stray.odds > (4 if self.choice.cost < 1 else 1.5)]
        strays = [each for each in self._strays if each.name != "shaded cells" or self.rules.is_classic]
        if sum(odds > 0 for odds in self.marks.outside()) >= 2:
            strays.append(Stray("clues outside it", [], 1))
        if self.rules.is_classic and not strays and kinds.is_screenshot(self.sights):
            # The networks see no colour, so they miss a line that is as light as its paper.
            blanks = (at for at in self.marks.cells if not self.sights[at].symbol)
            stained = [
                at for at in blanks if Blot(self.marks.straight, at, self.sights[at].paper).strength > _STAIN
            ]
            strays += [Stray("coloured marks", stained, 1)] * (len(stained) >= 3)
        if not self.cages.totals:
            totals = [at for at in self.marks.cells if sum(total_in(self.marks.straight, at)[10:]) > 0.9]
            strays += [Stray("cages", totals, 1)] * (len(totals) >= 3)
        return strays
