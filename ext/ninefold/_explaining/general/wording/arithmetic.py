"""A total, and why it rules candidates out: by its sets of digits, by its bounds, or case by case."""

from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache, reduce
from operator import and_, or_

from ninefold._board.digits import digits_in, mask_of, span
from ninefold._explaining.general.records import sets_adding_to
from ninefold._explaining.general.wording.scene import Scene
from ninefold._explaining.words import listed

Terms = dict[int, int]
"""The weight of each cell."""
_FEW = 4
_MOST_LISTED = 10


def _side(terms: Iterable[tuple[object, int]]) -> list[str]:
    return [str(name) if weight == 1 else f"{weight} × {name}" for name, weight in terms]


def equation(terms: Terms, total: int, names: Sequence[object] | dict[int, int]) -> str:
    """With no minus signs, as in "r1c1 + r1c2 = r1c3 + 4"."""
    left = _side((names[cell], weight) for cell, weight in terms.items() if weight > 0)
    right = _side((names[cell], -weight) for cell, weight in terms.items() if weight < 0)
    if not left:
        return f"{' + '.join(right)} = {-total}"
    if total < 0 < len(right):
        left.append(str(-total))
    elif total or not right:
        right.append(str(total))
    return f"{' + '.join(left)} = {' + '.join(right)}"


@lru_cache(4096)
def can_share(masks: tuple[int, ...], digits: int) -> bool:
    """Whether each cell can have a digit of its own."""
    if not masks:
        return True
    return any(can_share(masks[1:], digits ^ 1 << digit) for digit in digits_in(masks[0] & digits))


def added(chosen: int) -> str:
    return "+".join(map(str, digits_in(chosen)))


class Sum:
    """What a total asks of its open cells, once the known digits are taken from it."""

    def __init__(self, scene: Scene, terms: Terms, total: int) -> None:
        self.scene, self.words, self.masks = scene, scene.words, scene.masks
        self.terms = {cell: terms[cell] for cell in scene.open_among(terms)}
        self.known = [cell for cell in terms if cell not in self.terms]
        self.total = total - sum(terms[cell] * scene.value(cell) for cell in self.known)
        if all(weight < 0 for weight in self.terms.values()):
            self.terms, self.total = {cell: -weight for cell, weight in self.terms.items()}, -self.total
        self._whole = terms, total
        self.why_they_differ = "They must differ"

    def substituted(self) -> str:
        """Empty if no digit is known."""
        words, scene = self.words, self.scene
        if not self.terms:
            shown = equation(*self._whole, {cell: scene.value(cell) for cell in self.known})
            return f"With the digits in those cells, that would be {shown}, which is false."
        known = listed([f"{scene.value(cell)} in {words.names[cell]}" for cell in self.known] or [""])
        return known and f"With {known}, that becomes {equation(self.terms, self.total, words.names)}."

    def sets(self, needing: int = 0) -> tuple[list[int], bool] | None:
        """If the open cells differ and simply add up: their sets of digits, and whether those are all that
        there would be with any candidates."""
        cells = list(self.terms)
        if len(cells) < 2 or set(self.terms.values()) != {1} or len(self.scene.layout.cliques(cells)) > 1:
            return None
        every = sets_adding_to(self.words.board.values_of(cells), len(cells), self.total)
        if every is None:
            return None
        masks = tuple(sorted((self.masks[cell] for cell in cells), key=int.bit_count))
        present = reduce(or_, masks)
        every = tuple(chosen for chosen in every if chosen & needing == needing)
        fitting = [chosen for chosen in every if not chosen & ~present and can_share(masks, chosen)]
        return sorted(fitting, key=digits_in), len(fitting) == len(every)

    def say_sets(self, sets: list[int], are_all: bool, needing: int = 0) -> str:
        start = f"{self.why_they_differ}, so" + " with the candidates left," * (not are_all)
        making = f"to make {self.total}" + (
            f" with {self.words.some(needing.bit_length() - 1)}" if needing else ""
        )
        if not sets:
            return f"{start} there is no way {making}."
        ways, verb = ("way", "is") if len(sets) == 1 else ("ways", "are")
        return f"{start} the only {ways} {making} {verb} {listed(map(added, sets))}."

    def say_ways(self, fillings: list[dict[int, int]], proviso: str = "") -> str:
        shown = [equation(self.terms, self.total, filling) for filling in fillings]
        if min(self.terms.values()) > 0:
            shown = [each.partition(" = ")[0] for each in shown]
        ways = listed((way.replace(" ", "") for way in shown), "or")
        return (
            f"Taking the cells in that order{proviso and ','}{proviso}, their candidates only allow {ways}."
        )

    def _extremes(self, terms: Terms, highest: bool) -> dict[int, int]:
        """Digits whose sum bounds that of the cells, as narrowing.pxd finds them."""
        found = {}
        for weight in set(terms.values()):
            for group in self.scene.layout.cliques([cell for cell in terms if terms[cell] == weight]):
                free = reduce(or_, (self.masks[cell] for cell in group))
                for cell in sorted(group, key=lambda cell: self.masks[cell].bit_count()):
                    digits = digits_in(self.masks[cell]) or (0,)
                    if highest == (weight > 0):
                        found[cell] = (digits_in(free & span(0, digits[-1])) or digits)[-1]
                    else:
                        found[cell] = (digits_in(free & ~span(0, digits[0] - 1)) or digits)[0]
                    free &= ~(1 << found[cell])
        return found

    def _extreme(self, terms: Terms, highest: bool) -> int:
        return sum(terms[cell] * digit for cell, digit in self._extremes(terms, highest).items())

    def _amount(self, terms: Terms, highest: bool) -> str:
        """The weights are all positive."""
        digits = self._extremes(terms, highest)
        names = " + ".join(_side((self.words.names[cell], weight) for cell, weight in terms.items()))
        parts = "+".join(_side((digits[cell], weight) for cell, weight in terms.items())).replace(" ", "")
        amount = f"{parts} = " * (len(terms) > 1) + str(self._extreme(terms, highest))
        nearest = (digits_in(self.masks[cell])[-1 if highest else 0] for cell in terms if self.masks[cell])
        who = "they" if len(self.scene.layout.cliques(list(terms))) == 1 else "cells that see each other"
        aside = f" (as {who} must differ)" * (sum(nearest) != sum(digits.values()))
        return f"{names} is at {'most' if highest else 'least'} {amount}{aside}"

    def _bounded(self, terms: Terms, highest: bool) -> str:
        plus = {cell: weight for cell, weight in terms.items() if weight > 0}
        minus = {cell: -weight for cell, weight in terms.items() if weight < 0}
        sides = (plus, highest), (minus, not highest)
        return " and ".join(self._amount(*side) for side in sides if side[0])

    def by_bounds(self, cuts: dict[int, int]) -> tuple[list[str], dict[int, int]]:
        """Sentences, and the cuts that they do not account for."""
        found: list[tuple[int, Terms, bool, str]] = []
        left = dict(cuts)
        for cell in cuts:
            weight, others = self.terms[cell], {each: w for each, w in self.terms.items() if each != cell}
            for highest in (False, True):
                room = self.total - self._extreme(others, highest)
                is_ceiling = highest == (weight < 0)
                bound = room // weight if is_ceiling else -(-room // weight)
                allowed = span(0, min(bound, 30)) if is_ceiling else span(max(0, min(bound, 31)), 30)
                if others and left[cell] & ~allowed:
                    left[cell] &= allowed
                    found.append((cell, others, highest, f"at {'most' if is_ceiling else 'least'} {bound}"))
        return self._say_bounds(found), {cell: mask for cell, mask in left.items() if mask}

    def _say_bounds(self, found: list[tuple[int, Terms, bool, str]]) -> list[str]:
        sentences, alike = [], dict[object, list[tuple[int, Terms, bool, str]]]()
        for cell, others, highest, bound in found:
            alike.setdefault((highest, self.terms[cell], bound), []).append((cell, others, highest, bound))
        for (cell, others, highest, bound), *rest in alike.values():
            limit, _, value = bound.rpartition(" ")
            working = f"{self.total} − {self._extreme(others, highest)} = " * (
                set(self.terms.values()) == {1}
            )
            name = self.words.names[cell]
            sentences.append(f"Since {self._bounded(others, highest)}, {name} is {limit} {working}{value}.")
            if rest:
                sentences.append(f"The same goes for {self.words.cells(each[0] for each in rest)}.")
        return sentences

    def out_of_reach(self) -> str:
        """Why nothing fits."""
        for highest, sign in ((False, 1), (True, -1)):
            if sign * self._extreme(self.terms, highest) > sign * self.total:
                return self._bounded(self.terms, highest)
        return f"no choice among the candidates does that{self._without_repeats(self.terms)}"

    def _without_repeats(self, cells: Iterable[int]) -> str:
        members = mask_of(cells)
        any_see = any(self.scene.layout.sight[cell] & members for cell in digits_in.__wrapped__(members))
        return " without a repeat among cells that see each other" * any_see

    def _owed(self, cell: int, digits: Sequence[int]) -> str:
        """What the other cells would have to do, were this one any of the digits."""
        others = {each: weight for each, weight in self.terms.items() if each != cell}
        owed = [self.total - self.terms[cell] * digit for digit in digits]
        if max(others.values()) < 0 or (min(others.values()) < 0 and max(owed) <= 0):
            others, owed = {each: -weight for each, weight in others.items()}, [-amount for amount in owed]
        plus, minus = (
            " + ".join(
                _side((self.words.names[each], sign * w) for each, w in others.items() if sign * w > 0)
            )
            for sign in (1, -1)
        )
        if set(self.terms.values()) == {1} and len(others) > 2:
            return f"the other cells would have to add to {listed(owed, 'or')}"
        if not minus:
            return f"{plus} would have to be {listed(owed, 'or')}"
        if min(owed) > 0:
            return f"{plus} would have to be {listed(owed, 'or')} more than {minus}"
        gaps = (f"{abs(gap)} {'more' if gap > 0 else 'less'} than" if gap else "the same as" for gap in owed)
        return f"{plus} would have to be {listed(gaps, 'or')} {minus}"

    def by_trying(self, cuts: dict[int, int], proviso: str = "") -> list[str]:
        tried = {cell: digits_in(mask) for cell, mask in cuts.items()}
        sentences = [
            f"If {self.words.names[cell]} were {listed(digits, 'or')}, then {self._owed(cell, digits)}."
            for cell, digits in tried.items()
        ]
        which = "that" if sum(map(len, tried.values())) == 1 else "any of that"
        ending = f"Their candidates cannot do {which}{proviso}{self._without_repeats(self.terms)}."
        return sentences + [ending] * bool(sentences)

    def argue(
        self, cuts: dict[int, int], fillings: list[dict[int, int]] | None, needing: int = 0, proviso: str = ""
    ) -> list[str]:
        """The plainest argument for all the cuts. `needing` has a digit that the cells must hold."""
        cuts = {cell: mask for cell, mask in cuts.items() if cell in self.terms}
        if len(self.terms) < 2:
            return []
        sets, are_all = self.sets(needing) or ([], False)
        allowed = reduce(or_, sets, 0) if 0 < len(sets) <= _MOST_LISTED else -1
        beyond_sets = {cell: mask & allowed for cell, mask in cuts.items() if mask & allowed}
        by_sets = [self.say_sets(sets, are_all, needing)] if beyond_sets != cuts else []
        if by_sets and len(sets) > 1 and beyond_sets:
            by_sets.append(f"None of those uses {self.words.digits(reduce(or_, cuts.values()) & ~allowed)}.")
        if not beyond_sets and len(sets) <= _FEW:
            return by_sets
        by_bounds, beyond_bounds = self.by_bounds(cuts)
        if not beyond_bounds and len(by_bounds) <= 2 and len(fillings or ()) != 1:
            return by_bounds
        if fillings and len(fillings) <= _FEW + 2:
            return [self.say_ways(fillings, proviso)]
        if not beyond_sets:
            return by_sets
        if beyond_bounds:
            by_bounds, beyond_bounds = self.by_bounds(beyond_sets)
            by_bounds = by_sets + by_bounds
        return by_bounds + self.by_trying(beyond_bounds, proviso)

    def needed(self) -> tuple[int, str]:
        """The digits that are in all of its few sets, and the sentence that lists those."""
        sets, are_all = self.sets() or ([], False)
        if not 0 < len(sets) <= _MOST_LISTED:
            return 0, ""
        return reduce(and_, sets), self.say_sets(sets, are_all)

    def without(self, digit: int, cells: Sequence[int]) -> str:
        """What goes wrong if none of the cells has the digit."""
        twin = copy(self)
        twin.masks = self.masks[:]
        for cell in cells:
            twin.masks[cell] &= ~(1 << digit)
        reason = twin.out_of_reach()
        return f"With no {digit} in {self.words.cells(cells, 'or')}, that fails: {reason}."
