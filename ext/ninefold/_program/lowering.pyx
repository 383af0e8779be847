"""From rules to the general kernel's program.

A rule inside an Either gets a guard: a free helper that must be yes for the rule to apply.
"""

from functools import lru_cache
from itertools import chain, combinations, pairwise

from libc.stdint cimport int32_t

from ninefold._program.program cimport Program

from ninefold._board.digits import digits_in, span
from ninefold._program.houses import empty_board
from ninefold._program.links import Links
from ninefold._program.program import APART, CHOICE, COUNT, DISTINCT, FREE, JOINED, SETS
from ninefold._program.rules import (
    EITHER_WAY, IS_NO, IS_YES, Counted, Distinct, Either, Equal, EqualSums, Joined, OneSetOf, Regions,
    Related, Some, Spelt, Total, Within, counting, scope, signs,
)
from ninefold._program.tables import (
    adding_to, equality, extremes, one_row_of, relation_graph, share_a_set, union,
)


cdef enum:
    UNGUARDED = -1
    WIDEST_VARIABLE = 16
    MOST_PAIRED = 3  # cells with one of some sets, whose pairs then prune more than they cost
    MOST_UNITED_EDGES = 20_000
    MOST_TABLE_WORK = 5_000_000  # rows times the square of their length, which is what their graph takes
    WIDEST_UNITED = 80  # of the totals that a sum passes through
    ALL = 0x7FFFFFFF


cdef dict masks_of(branch):
    """Of a branch that only limits single cells."""
    cdef dict found = {}
    for rule in branch:
        if type(rule) is not Within:
            return None
        for cell in rule.cells:
            found[cell] = found.get(cell, ALL) & rule.mask
    return found


cdef graph_over(tuple cells, rule, board):
    """The rule as a graph over just these cells, or None."""
    if type(rule) is Spelt:
        return rule.graph if rule.cells == cells else None
    if type(rule) is not Total or sorted(rule.cells) != sorted(cells) or has_repeats(cells) or min(cells) < 0:
        return None
    weight_of, values = dict(zip(rule.cells, rule.weights)), board.values_of(cells)
    if sum(map(abs, rule.weights)) * values.bit_length() > WIDEST_UNITED:
        return None
    return adding_to(values, tuple([weight_of[cell] for cell in cells]), rule.total)


cdef united(tuple branches, board):
    """Branches of one small rule on the same cells, as one graph. That prunes before any is chosen."""
    if not branches or any(len(branch) != 1 or type(branch[0]) not in (Spelt, Total) for branch in branches):
        return None
    cdef list rules = [branch[0] for branch in branches]
    cells = ([rule for rule in rules if type(rule) is Spelt] or rules)[0].cells
    graphs = tuple([graph_over(cells, rule, board) for rule in rules]) if cells else (None,)
    if None in graphs or not 0 < sum(map(len, graphs)) // 16 < MOST_UNITED_EDGES:
        return None
    return Spelt(cells, union(graphs, len(cells)))


cdef bint is_in_all(key, list collections) except -1:
    return all(key in each for each in collections)


cdef bint has_repeats(tuple cells):
    return len(set(cells)) < len(cells)


cdef bint has_equal_pair(tuple cells):
    cdef Py_ssize_t place
    for place in range(0, len(cells), 2):
        if <int>cells[place] == <int>cells[place + 1]:
            return True
    return False


@lru_cache(32)
def labels_on(board):
    labels = [cells for layer, cells, _ in board.planes.values() if layer and layer.look == "regions"]
    return frozenset(chain.from_iterable(labels))


@lru_cache(32)
def neighbours(board, cells):
    place_of = {cell: place for place, cell in enumerate(cells)}
    near = [[place_of.get(other, -1) for other in board.neighbours(cell)] for cell in cells]
    return tuple([place for places in near for place in (places + [-1] * 4)[:4]])


cdef class Lowering:
    """`domains` has a mask for each cell. Without `houses`, the rules that are added are all there is."""

    cdef Program program
    cdef object board, _links
    cdef list regions
    cdef frozenset labels
    cdef set read  # the cells that are limited or read other than through links, if there are regions to find

    def __init__(self, board, domains=None, houses=True):
        self.program, self.board = Program(board, empty_board(board) if houses else None), board
        self.regions, self.labels, self.read = [], labels_on(board), set()
        if domains:
            self.program.domains[:] = domains
            for cell in self.labels:
                if domains[cell] != board.values[cell]:
                    self.read.add(cell)

    cdef links(self):
        self._links = self._links or Links(self.program)
        return self._links

    cpdef add(self, rules, int guard=UNGUARDED):
        for rule in rules:
            self.one(rule, guard)

    cdef one(self, rule, int guard):
        cdef tuple fields = <tuple>rule
        kind = type(rule)
        if self.labels and kind not in (Either, Some, Regions):
            if self.compares_labels(rule, guard):
                return
            self.read.update(scope(rule, 0))
        if kind is Total:
            self.program.add_sum(fields[0], fields[1], fields[2], guard)
        elif kind is Distinct:
            self.distinct(fields[0], guard)
        elif kind is Related:
            self.related(fields[0], fields[1], guard)
        elif kind is Spelt:
            self.program.spell(fields[0], fields[1], guard)
        elif kind is Within:
            self.within(fields[0], fields[1], guard)
        elif kind is Counted:
            self.counted(rule, guard)
        elif kind is OneSetOf:
            self.one_set_of(fields[0], fields[1], guard)
        elif kind is EqualSums:
            self.equal_sums(fields[0], fields[1], guard)
        elif kind is Either:
            self.either(fields[0], guard)
        elif kind is Some:
            self.some(rule, guard)
        elif kind is Joined:
            self.joined(rule, guard)
        else:
            self.regions.append((rule, guard))

    cdef bint compares_labels(self, rule, int guard) except -1:
        """A rule that only says which labels of regions are equal is written on their links."""
        if not (type(rule) in (Distinct, Related) and self.labels.issuperset(rule.cells)):
            return False
        pairs, mask = combinations(rule.cells, 2), IS_NO
        if type(rule) is Related:
            if rule.table == equality(self.board.span):
                mask = IS_YES
            elif rule.table != equality(self.board.span, False):
                return False
            pairs = zip(rule.cells[::2], rule.cells[1::2])
        self.within(tuple([self.links().variable(Equal(*pair)) for pair in pairs]), mask, guard)
        return True

    cdef require_any(self, list literals, int guard):
        self.program.require_any(literals if guard == UNGUARDED else literals + [(guard, IS_NO)])

    cdef within(self, tuple cells, mask, int guard):
        for cell in cells:
            if guard == UNGUARDED:
                self.program.domains[self.program.named(cell)] &= mask
            else:
                self.require_any([(cell, mask)], guard)

    cdef distinct(self, tuple cells, int guard):
        if guard == UNGUARDED:
            self.program.add(DISTINCT, guard, cells)
            return
        for value in digits_in(self.board.values_of(cells)):
            self.counted(counting(cells, 1 << value, 0, 1), guard)

    cdef related(self, tuple cells, tuple table, int guard):
        if guard != UNGUARDED:
            for pair in zip(cells[::2], cells[1::2]):
                self.program.spell(pair, relation_graph(table), guard)
            return
        if table is equality(self.board.span, False) and not has_equal_pair(cells):
            self.program.add(APART, guard, cells)
        else:
            self.program.relate(cells, table)

    cdef equal_sums(self, tuple groups, bint are_distinct, int guard):
        lowest, shortest = self.board.lowest, min(groups, key=len, default=())
        if len(shortest) > 1 and len(groups) > 2 and guard == UNGUARDED:
            lows, highs = zip(*[self.sums(group, are_distinct) for group in groups])
            width = min(highs) - max(lows)
            if 0 <= width < WIDEST_VARIABLE:
                common = self.program.variable(span(lowest, lowest + width), CHOICE)
                for group in groups:
                    self.program.add_sum(group + (common,), signs(len(group), 1), max(lows) - lowest, guard)
                return
        for first, second in pairwise(groups) if len(shortest) > 1 else [(g, shortest) for g in groups]:
            if first is not second:
                self.program.add_sum(first + second, signs(len(first), len(second)), 0, guard)

    cdef tuple sums(self, tuple cells, bint are_distinct):
        low, high = extremes(self.board.values_of(cells), len(cells) if are_distinct else 1)
        return (low, high) if are_distinct else (low * len(cells), high * len(cells))

    cdef one_set_of(self, tuple cells, tuple sets, int guard):
        if not sets:
            self.require_any([], guard)
            return
        self.distinct(cells, guard)
        self.program.add(SETS, guard, (len(cells),) + cells + sets)
        if guard == UNGUARDED and 1 < len(cells) <= MOST_PAIRED:
            self.program.relate(tuple(chain.from_iterable(combinations(cells, 2))), share_a_set(sets))

    cdef counted(self, rule, int guard):
        cdef tuple cells, masks, ranges
        cells, masks, ranges, control = rule
        cdef Py_ssize_t place, size = len(cells)
        cdef int32_t* words = self.program.record(COUNT, guard, 2 + 2 * size + 2 * len(ranges))
        words[0], words[1] = -1 if control is None else self.program.named(control), size
        for place in range(size):
            words[2 + place] = self.program.named(cells[place])
            words[2 + size + place] = masks[place] & ALL
        words += 2 + 2 * size
        for least, most in ranges:
            words[0], words[1] = (least, most) if least <= most else (size + 1, size + 1)
            words += 2

    cdef joined(self, rule, int guard):
        cells, mask, area = rule
        self.counted(counting(cells, mask, area or 1, area or len(cells)), guard)
        self.program.add(JOINED, guard, (mask, area, len(cells)) + cells + neighbours(self.board, cells))

    cdef either(self, tuple branches, int guard):
        # Rules are tuples, so those of two kinds could be equal.
        kinds = [{(type(rule), rule): rule for rule in branch} for branch in branches]
        common = {key: rule for each in kinds[:1] for key, rule in each.items() if is_in_all(key, kinds)}
        self.add(common.values(), guard)
        branches = tuple([tuple([rule for key, rule in each.items() if key not in common]) for each in kinds])
        if () in branches:
            return
        line = united(branches, self.board)
        if line:
            self.one(line, guard)
            return
        cdef list literals = [], limits = [masks_of(branch) for branch in branches]
        cells = tuple(dict.fromkeys(chain.from_iterable(filter(None, limits))))
        self.read.update(cells)
        is_table = all(limits) and max(map(len, limits), default=0) > 1
        if is_table and len(limits) <= MOST_TABLE_WORK // (len(cells) * len(cells)):
            rows = tuple([tuple([masks.get(cell, ALL) for cell in cells]) for masks in limits])
            self.program.spell(cells, one_row_of(rows), guard)
            return
        for branch, masks in zip(branches, limits):
            if masks and len(masks) == 1:
                literals += masks.items()
                continue
            inner = self.program.variable(EITHER_WAY, FREE)
            literals.append((inner, IS_YES))
            self.add(branch, inner)
        self.require_any(literals, guard)

    cdef some(self, rule, int guard):
        role = CHOICE if guard == UNGUARDED else FREE
        self.program.helpers = [
            self.links().variable(helper) if type(helper) is Equal else self.program.variable(helper, role)
            for helper in rule.helpers
        ]
        self.add(rule.rules, guard)
        self.program.helpers = None

    def finish(self):
        for rule, guard in self.regions:
            is_read = len(self.regions) > 1 or not self.read.isdisjoint(rule.cells)
            self.links().add_regions(rule, guard, is_read or self.links().leave(rule.cells))
        if self._links:
            self._links.finish()
        return self.program.finish()


def lower(board, rules, domains=None, houses=True):
    cdef Lowering lowering = Lowering(board, domains, houses)
    lowering.add(rules)
    return lowering.finish()
