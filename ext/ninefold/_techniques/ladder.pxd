# Every technique, with its base rating in tenths. The rated ones stand in the order in which Sudoku Explainer
# tries them, which is not quite the order of their ratings. Hints have an order of their own, in path.py.
from ninefold._techniques.als cimport ANY_SIZE, almost_locked_sets
from ninefold._techniques.board cimport FIRST_BOX, FIRST_ROW
from ninefold._techniques.chains cimport chains
from ninefold._techniques.contradiction cimport (
    contradictions,
    lightly_nested_contradictions,
    nested_contradictions,
)
from ninefold._techniques.fish cimport finned_fish, plain_fish
from ninefold._techniques.intersections cimport CLAIMING, DIRECT, POINTING, locked_candidates
from ninefold._techniques.links cimport GROUPED, strong_links
from ninefold._techniques.proof cimport ALL_SINGLES, ONE_DIGIT, STRONG_LINKS
from ninefold._techniques.search cimport NOTHING_FOUND, Finder, Search, apply_all
from ninefold._techniques.singles cimport full_houses, hidden_singles, naked_singles
from ninefold._techniques.subsets cimport direct_hidden_subsets, hidden_subsets, naked_subsets
from ninefold._techniques.uniqueness cimport LOOPS, RECTANGLES, unique_loops, universal_graves
from ninefold._techniques.wings cimport pivot_wings, w_wings


cdef enum:
    UNRATED = 0  # for hints only: Sudoku Explainer reaches the same deductions by other means


cdef struct Rung:
    const char* name
    int base
    Finder find
    int argument
    int least_onward  # the lowest base of this rung and the rated ones after it


cdef struct Ladder:
    int size
    Rung rungs[64]


cdef inline void add(Ladder* ladder, const char* name, int base, Finder find, int argument) noexcept nogil:
    cdef int earlier
    ladder.rungs[ladder.size] = Rung(name, base, find, argument, base)
    for earlier in range(ladder.size if base != UNRATED else 0):
        ladder.rungs[earlier].least_onward = min(ladder.rungs[earlier].least_onward, base)
    ladder.size += 1


cdef inline void build(Ladder* ladder) noexcept nogil:
    ladder.size = 0
    add(ladder, "full house", 10, full_houses, 0)
    add(ladder, "hidden single in a box", 12, hidden_singles, FIRST_BOX)
    add(ladder, "hidden single in a line", 15, hidden_singles, FIRST_ROW)
    add(ladder, "direct pointing", 17, locked_candidates, DIRECT | POINTING)
    add(ladder, "direct claiming", 19, locked_candidates, DIRECT | CLAIMING)
    add(ladder, "direct hidden pair", 20, direct_hidden_subsets, 2)
    add(ladder, "naked single", 23, naked_singles, 0)
    add(ladder, "direct hidden triple", 25, direct_hidden_subsets, 3)
    add(ladder, "pointing", 26, locked_candidates, POINTING)
    add(ladder, "claiming", 28, locked_candidates, CLAIMING)
    add(ladder, "naked pair", 30, naked_subsets, 2)
    add(ladder, "x-wing", 32, plain_fish, 2)
    add(ladder, "hidden pair", 34, hidden_subsets, 2)
    add(ladder, "naked triple", 36, naked_subsets, 3)
    add(ladder, "swordfish", 38, plain_fish, 3)
    add(ladder, "hidden triple", 40, hidden_subsets, 3)
    add(ladder, "two links", 40, strong_links, 2)
    add(ladder, "two grouped links", 40, strong_links, 2 + GROUPED)
    add(ladder, "xy-wing", 42, pivot_wings, 2)
    add(ladder, "xyz-wing", 44, pivot_wings, 3)
    add(ladder, "unique loop", 45, unique_loops, LOOPS)
    add(ladder, "naked quad", 50, naked_subsets, 4)
    add(ladder, "jellyfish", 52, plain_fish, 4)
    add(ladder, "hidden quad", 54, hidden_subsets, 4)
    add(ladder, "three links", 54, strong_links, 3)
    add(ladder, "three grouped links", 54, strong_links, 3 + GROUPED)
    add(ladder, "four-cell wing", 55, almost_locked_sets, 3)
    add(ladder, "bug", 56, universal_graves, 0)
    add(ladder, "four links", 58, strong_links, 4)
    add(ladder, "four grouped links", 58, strong_links, 4 + GROUPED)
    add(ladder, "five-cell wing", 62, almost_locked_sets, 4)
    add(ladder, "six-cell wing", 66, almost_locked_sets, 5)
    add(ladder, "chain", 65, chains, 0)
    add(ladder, "seven-cell wing", 75, almost_locked_sets, 6)
    add(ladder, "contradiction on one digit", 75, contradictions, ONE_DIGIT)
    add(ladder, "contradiction by chains", 80, contradictions, STRONG_LINKS)
    add(ladder, "contradiction", 85, contradictions, ALL_SINGLES)
    # Sudoku Explainer nests in other ways. These three are fitted to its ratings of the hardest puzzles.
    add(ladder, "barely nested contradiction", 91, lightly_nested_contradictions, 8)
    add(ladder, "lightly nested contradiction", 99, lightly_nested_contradictions, 12)
    add(ladder, "nested contradiction", 101, nested_contradictions, 0)
    add(ladder, "finned x-wing", UNRATED, finned_fish, 2)
    add(ladder, "finned swordfish", UNRATED, finned_fish, 3)
    add(ladder, "finned jellyfish", UNRATED, finned_fish, 4)
    add(ladder, "w-wing", UNRATED, w_wings, 0)
    add(ladder, "unique rectangle", UNRATED, unique_loops, RECTANGLES)
    add(ladder, "als-xz", UNRATED, almost_locked_sets, ANY_SIZE)


cdef inline bint try_rung(Search* search, const Rung* rung) noexcept nogil:
    search.base, search.rating = rung.base, NOTHING_FOUND
    rung.find(search, rung.argument)
    return search.rating != NOTHING_FOUND


cdef inline const char* climb(Search* search, const Ladder* ladder, int ceiling) noexcept nogil:
    """Solve, always from the first rung that applies. Returns the hardest technique and leaves its rating in
    `search.floor`, or returns NULL as soon as the rating is sure to pass `ceiling`.
    """
    cdef const char* hardest = "None"
    cdef const Rung* rung = ladder.rungs
    search.floor = 0
    while search.board.empty:
        if rung.base == UNRATED or rung.least_onward > ceiling:
            return NULL
        if not try_rung(search, rung):
            rung += 1
            continue
        if search.rating > ceiling:
            return NULL
        if search.rating > search.floor:
            search.floor, hardest = search.rating, search.best.technique
        apply_all(search)
        rung = ladder.rungs
    return hardest
