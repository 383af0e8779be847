"""Each type of clue as a plain test on a full grid, and a plain search. Nothing here comes from the package.

A puzzle is its JSON document, and a grid is a flat list of digits, those of any layers last.
"""

import re
from collections import Counter
from itertools import chain, combinations, groupby, pairwise, takewhile
from math import isqrt

from plain_board import board_of

SYMBOLS = "0123456789ABCDEFGHIJKLMNOP"


def differ(digits):
    return len(set(digits)) == len(digits)


def regions_of(puzzle):
    return board_of(puzzle).regions


def groups_of(puzzle):
    return board_of(puzzle).groups


def windows(digits, size):
    return [digits[start : start + size] for start in range(max(1, len(digits) - size + 1))]


def third(digit, digits):
    outer = round(len(digits) / 3)
    return 0 if digit in digits[:outer] else 2 if digit in digits[len(digits) - outer :] else 1


def filling(digits):
    first, last = sorted([digits.index(min(digits)), digits.index(max(digits))])
    return sum(digits[first + 1 : last])


def points_at(digits, pointer, digit):
    return 1 <= pointer <= len(digits) and digits[pointer - 1] == digit


def splits(digits, total):
    sums = {sum(digits[:length]) for length in range(len(digits) + 1)}
    return sum(digits) % total == 0 and sums >= set(range(0, sum(digits), total))


def is_accepted(text, digits):
    states, now = text.split("|")[1].split(";"), {0}
    for digit in digits:
        moves = (move for state in now for move in re.findall(r"(\w+)>(\d+)", states[state]))
        now = {int(then) for symbols, then in moves if SYMBOLS[digit] in symbols}
    return any("*" in states[state] for state in now)


def as_numbers(board, grid):
    lines = board.rows + board.columns
    return [[grid[cell] for cell in line[::way]] for line in lines for way in (1, -1)]


def is_doppelganger(board, grid, lacking):
    if not all(0 in (held := [grid[cell] for cell in house]) and differ(held) for house in board.groups):
        return False
    lacks = [sum(board.digits) - sum(grid[cell] for cell in house) for house in board.groups]
    kinds = [lacks[start : start + board.side] for start in range(0, len(lacks), board.side)]
    zeros = (cell for cell in range(board.size) if not grid[cell])
    met = [[lack for lack, house in zip(lacks, board.groups, strict=True) if cell in house] for cell in zeros]
    return all(map(differ, kinds + met)) and lacks[: len(lacking)] == [grid[cell] for cell in lacking]


def is_partition(board, grid, labels, area):
    order = list(dict.fromkeys(labels))
    regions = [[cell for cell in range(board.size) if labels[cell] == label] for label in order]
    return order == list(range(1, len(order) + 1)) and all(
        len(cells) == area and board.is_one_piece(cells) and differ([grid[cell] for cell in cells])
        for cells in regions
    )


def holds(clue, grid, puzzle, board=None):
    """Finding the puzzle's `board` takes longer than most tests, so a loop passes it."""
    board, cells, value = board or board_of(puzzle), clue.get("cells", []), clue.get("value")
    digits, pairs_at = [grid[cell] for cell in cells], board.pairs_at
    groups = [[grid[cell] for cell in group] for group in clue.get("groups", clue.get("arms", ()))]
    match clue["type"]:
        case "given":
            return grid[clue["cell"]] == value
        case "odd" | "even" as kind:
            return all(digit % 2 == (kind == "odd") for digit in digits)
        case "candidates":
            return set(digits) <= set(clue["values"])
        case "quadruple":
            return Counter(clue["values"]) <= Counter(digits)
        case "cage":
            return differ(digits) and value in (None, sum(digits))
        case "sum" | "little_killer" | "xv":
            return sum(digits) == value
        case "arrow":
            return sum(digits) == sum(grid[c] * 10**power for power, c in enumerate(clue["circle"][::-1]))
        case "double_arrow":
            return digits[0] + digits[-1] == sum(digits[1:-1])
        case "region_sum":
            home = {cell: place for place, region in enumerate(board.regions) for cell in region}
            return len({sum(grid[cell] for cell in run) for _, run in groupby(cells, home.get)}) == 1
        case "zipper":
            sums = {digits[place] + digits[-1 - place] for place in range(len(digits) // 2)}
            return len(sums | ({digits[len(digits) // 2]} if len(digits) % 2 else set())) == 1
        case "difference":
            return abs(digits[0] - digits[1]) == value
        case "ratio":
            return max(digits) == value * min(digits)
        case "greater":
            return digits[0] > digits[1]
        case "pair":
            return digits in map(list, clue["allowed"])
        case "clone":
            return digits == [grid[cell] for cell in clue["other"]]
        case "minimum" | "maximum" as kind:
            edges = [(a, b) for a, b in pairs_at((0, 1), (1, 0), cells=cells) if b not in cells]
            return all(grid[a] < grid[b] if kind == "minimum" else grid[a] > grid[b] for a, b in edges)
        case "negative":
            return not any(
                grid[a] - grid[b] in clue.get("differences", ())
                or grid[a] in [ratio * grid[b] for ratio in clue.get("ratios", ())]
                or grid[a] + grid[b] in clue.get("sums", ())
                for a, b in pairs_at((0, 1), (1, 0))
                if {a, b} not in map(set, clue.get("except", ()))
            )
        case "thermo":
            return all(a < b for a, b in pairwise(digits))
        case "slow_thermo":
            return digits == sorted(digits)
        case "whisper":
            return all(abs(a - b) >= value for a, b in pairwise(digits))
        case "renban":
            return differ(digits) and max(digits) - min(digits) == len(digits) - 1
        case "nabner":
            return all(abs(a - b) > 1 for a, b in combinations(digits, 2))
        case "palindrome":
            return digits == digits[::-1]
        case "between":
            low, high = sorted([digits[0], digits[-1]])
            return all(low < digit < high for digit in digits[1:-1])
        case "lockout":
            low, high = sorted([digits[0], digits[-1]])
            return high - low >= value and not any(low <= digit <= high for digit in digits[1:-1])
        case "entropic":
            return all(map(differ, windows([third(digit, board.digits) for digit in digits], 3)))
        case "modular":
            return all(map(differ, windows([digit % value for digit in digits], value)))
        case "sandwich":
            return filling(digits) == value
        case "lunchbox":
            return differ(digits) and filling(digits) == value
        case "x_sum":
            return 1 <= digits[0] <= len(digits) and sum(digits[: digits[0]]) == value
        case "skyscraper":
            return sum(digit > max([0, *digits[:place]]) for place, digit in enumerate(digits)) == value
        case "hidden_skyscraper":
            return [d for place, d in enumerate(digits) if place and d <= max(digits[:place])][:1] == [value]
        case "numbered_room":
            return points_at(digits, digits[0], value)
        case "value_index":
            return points_at(digits[2:], digits[1], digits[0])
        case "column_index" | "row_index" as kind:
            return all(
                points_at([grid[other] for other in line], grid[cell], line.index(cell) + 1)
                for line in (board.rows if kind == "column_index" else board.columns)
                for cell in set(cells).intersection(line)
            )
        case "full_rank":
            numbers = as_numbers(board, grid)
            is_tied = numbers.count(digits) > 1 and not clue["ties"]
            return 1 + sum(number < digits for number in numbers) == value and not is_tied
        case "distinct_lines":
            return differ(list(map(tuple, as_numbers(board, grid))))
        case "sequence":
            return len({after - before for before, after in pairwise(digits)}) <= 1
        case "sum_line":
            turns = range(len(digits) if clue["loop"] else 1)
            return any(splits(digits[turn:] + digits[:turn], value) for turn in turns)
        case "weighted_sum":
            return sum(weight * digit for weight, digit in zip(clue["weights"], digits, strict=True)) == value
        case "equal_sum":
            return len(set(map(sum, groups))) == 1
        case "same_values":
            return all(sorted(group) == sorted(groups[0]) for group in groups)
        case "rellik":
            choices = (choice for size in range(len(digits)) for choice in combinations(digits, size + 1))
            return differ(digits) and value not in map(sum, choices)
        case "equality_cage":
            half = len(board.digits) // 2
            kinds = board.digits[:half], board.digits[len(board.digits) - half :], range(1, 26, 2)
            return differ(digits) and all(
                2 * sum(digit in kind for digit in digits) == len(digits) for kind in kinds
            )
        case "contains":
            spare = [digits.count(digit) - clue["values"].count(digit) for digit in clue["values"]]
            return all(more == 0 if clue["exactly"] else more >= 0 for more in spare)
        case "look_and_say":
            return all(digits.count(digit) == count for count, digit in clue["counts"])
        case "count":
            found = sum(digit in clue["values"] for digit in digits)
            if clue["counter"] is not None:
                return found == grid[clue["counter"]]
            return found >= (clue["least"] or 0) and (clue["most"] is None or found <= clue["most"])
        case "counting_circles":
            return all(digits.count(digit) == digit for digit in digits)
        case "count_distinct":
            return len(set(digits)) == grid[clue["counter"]]
        case "connected":
            inside = [cell for cell in cells if grid[cell] in clue["values"]]
            return clue["area"] in (None, len(inside)) and board.is_one_piece(inside)
        case "chaos":
            return is_partition(board, grid, digits, clue["area"] or board.side)
        case "chaos_count":
            return digits.count(digits[0]) == grid[clue["counter"]] + clue["offset"]
        case "chaos_arrow":
            runs = [len(list(takewhile(arm[0].__eq__, arm[1:]))) for arm in groups]
            return 1 + sum(runs) == grid[clue["counter"]] + clue["offset"]
        case "regex":
            return bool(re.fullmatch(clue["pattern"], "".join(SYMBOLS[digit] for digit in digits)))
        case "automaton":
            text = clue["states"] if isinstance(clue["states"], str) else puzzle["automata"][clue["states"]]
            return is_accepted(text, digits)
        case "any_of":
            return any(holds(inner, grid, puzzle, board) for inner in clue["clues"])
        case "all_of":
            return all(holds(inner, grid, puzzle, board) for inner in clue["clues"])
        case "anti_taxicab":
            return not any(
                grid[a]
                == grid[b]
                == abs(board.spots[a][1] - board.spots[b][1]) + abs(board.spots[a][2] - board.spots[b][2])
                for a, b in combinations(range(board.size), 2)
            )
        case "global_entropy" | "global_modular" as kind:
            squares = (
                [board.beside(cell, r, c) for r in (0, 1) for c in (0, 1)] for cell in range(board.size)
            )
            return all(
                len(
                    {
                        grid[c] % 3 if kind == "global_modular" else third(grid[c], board.digits)
                        for c in square
                    }
                )
                == 3
                for square in squares
                if None not in square
            )
        case "dutch_flatmates":
            mates = {-1: board.digits[0], 1: board.digits[-1]}
            return all(
                any(
                    (other := board.beside(cell, way, 0)) is not None and grid[other] == mates[way]
                    for way in mates
                )
                for cell in range(board.size)
                if grid[cell] == board.digits[(len(board.digits) + 1) // 2 - 1]
            )
        case "doppelganger":
            return is_doppelganger(board, grid, clue["lacking"])
        case "diagonal" | "extra_region":
            return differ(digits)
        case "anti_knight":
            return all(grid[a] != grid[b] for a, b in pairs_at((1, 2), (2, 1)))
        case "anti_king":
            return all(grid[a] != grid[b] for a, b in pairs_at((1, 1), (0, 1), (1, 0)))
        case "disjoint":
            inside = ([r for r in board.regions if set(r) <= set(chain(*rows))] for rows in board.grids)
            groups = (group for regions in inside for group in zip(*map(sorted, regions), strict=True))
            return all(differ([grid[cell] for cell in group]) for group in groups)
        case "windoku":
            size = isqrt(board.side)
            corners = [1 + place * (size + 1) for place in range(size - 1)]
            return all(
                differ([grid[cell] for row in rows[top : top + size] for cell in row[left : left + size]])
                for rows in board.grids
                for top in corners
                for left in corners
            )
    raise KeyError(clue["type"])


def givens_of(puzzle):
    """With None for each blank, the layers' cells among them."""
    board = board_of(puzzle)
    givens = [given if given in board.digits else None for given in puzzle["givens"]]
    return givens + [None] * (len(board.values) - board.size)


def is_solution(grid, puzzle):
    board = board_of(puzzle)
    return (
        len(grid) == len(board.values)
        and all(digit in values for digit, values in zip(grid, board.values, strict=True))
        and all(given in (None, digit) for given, digit in zip(givens_of(puzzle), grid, strict=True))
        and all(differ([grid[cell] for cell in group]) for group in board.groups)
        and all(holds(clue, grid, puzzle, board) for clue in puzzle["constraints"])
    )


def solutions(puzzle):
    """Fills in the rows, columns and regions in every way, and only then looks at the clues."""
    grid, board = givens_of(puzzle), board_of(puzzle)
    blanks = [cell for cell, digit in enumerate(grid) if digit is None]
    peers = {cell: {other for group in board.groups if cell in group for other in group} for cell in blanks}

    def options(cell):
        return set(board.values[cell]) - {grid[other] for other in peers[cell]}

    def fill(left):
        """`left` has the digits that each empty cell may still take."""
        if not left:
            if all(holds(clue, grid, puzzle, board) for clue in puzzle["constraints"]):
                yield list(grid)
            return
        cell = min(left, key=lambda cell: len(left[cell]))
        for digit in sorted(left[cell]):
            grid[cell] = digit
            rest = {other: digits for other, digits in left.items() if other != cell}
            yield from fill(rest | {peer: rest[peer] - {digit} for peer in peers[cell] & rest.keys()})

    if all(differ([grid[cell] for cell in group if grid[cell] is not None]) for group in board.groups):
        yield from fill({cell: options(cell) for cell in blanks})


def as_digits(line):
    return [int(mark, 36) for mark in line + "".join(getattr(line, "layers", {}).values())]


def candidates_in(grids, size):
    return [tuple(sorted({grid[cell] for grid in grids})) for cell in range(size)]
