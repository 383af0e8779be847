# Tries finders in an order that comes from table.py.
from ninefold._explaining.classic.search cimport EVERY, NOTHING_FOUND, Finder, Search, apply_batch, outdone


cdef struct Rung:
    Finder find
    int size          # the finder's argument
    int base
    int turn          # neighbours with the same turn compete: the lowest score wins, or else the earlier rung
    int least_onward  # the lowest base of this rung and those after it


cdef struct Rungs:
    int count
    Rung* each


cdef inline bint find_next(Search* search, const Rungs* rungs, int ceiling) noexcept nogil:
    """Search the first turn that has a finding. Gives up once the score is sure to pass `ceiling`."""
    cdef const Rung* rung
    cdef int index
    search.score = NOTHING_FOUND
    for index in range(rungs.count):
        rung = &rungs.each[index]
        if rung.least_onward > ceiling:
            break
        if search.mode == EVERY:
            search.score = NOTHING_FOUND
        elif search.score != NOTHING_FOUND and rung.turn != rungs.each[search.winner].turn:
            break
        search.rung, search.base, search.bound = index, rung.base, search.score - 1
        if not outdone(search, 0, 0):
            rung.find(search, rung.size)
    return search.score <= ceiling and search.score != NOTHING_FOUND


cdef inline int climb(Search* search, const Rungs* rungs, int ceiling) noexcept nogil:
    """Solve in batches, as far as `ceiling` allows. Returns the hardest rung, or -1 if none was needed, and
    leaves its rating in `search.floor`.
    """
    cdef int hardest = -1
    while search.board.empty and find_next(search, rungs, ceiling):
        if search.score > search.floor:
            search.floor, hardest = search.score, search.winner
        apply_batch(search)
    return hardest
