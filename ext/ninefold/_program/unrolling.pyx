"""From an automaton to the layered graph of its words of one length. tables.py has both formats."""

from libc.stdint cimport int32_t

from array import array


cdef enum:
    NONE = -1
    START = 0
    END = 1


cdef struct Move:
    int32_t state, mask, then


cdef int32_t[::1] filled(Py_ssize_t size, int value):
    return array("i", [value]) * (size + 1)


cdef list reachable(const Move* moves, int32_t[::1] first, int states, int length, Py_ssize_t most):
    """The states before each place, and after the last; or None if their moves are too many."""
    cdef int32_t[::1] met = filled(states, NONE)
    cdef list layers = [[START]], layer
    cdef int place, state, index
    for place in range(length):
        layer = []
        for state in layers[place]:
            most -= first[state + 1] - first[state]
            for index in range(first[state], first[state + 1]):
                if met[moves[index].then] != place:
                    met[moves[index].then] = place
                    layer.append(moves[index].then)
        if most < 0:
            return None
        layers.append(layer)
    return layers


cdef int add_to_future(int32_t[::1] future, int size, int target, int mask):
    """A future is pairs of a target and a mask, in order of target. Returns its new size."""
    cdef int place = size, later
    while place and future[place - 2] > target:
        place -= 2
    if place and future[place - 2] == target:
        future[place - 1] |= mask
        return size
    for later in range(size - 1, place - 1, -1):
        future[later + 2] = future[later]
    future[place], future[place + 1] = target, mask
    return size + 2


def unroll(bytes words, bytes accepting, int length, Py_ssize_t most):
    cdef const Move* moves = <const Move*><const char*>words
    cdef int states = len(accepting), count = len(words) // sizeof(Move), nodes = 2
    cdef int32_t[::1] first = filled(states, 0), future = filled(2 * count, 0), edges = filled(0, 0), grown
    cdef int32_t[::1] node_after = filled(states, NONE), node_before = filled(states, NONE)
    cdef int index, state, place, size, target, used = 0
    for index in range(count):
        first[moves[index].state + 1] += 1
    for state in range(states):
        first[state + 1] += first[state]
    cdef list layers = reachable(moves, first, states, length, most)
    if layers is None:
        return None
    for state in layers[length]:
        node_after[state] = END if accepting[state] else NONE
    # Going backwards drops dead ends, and merges states that have the same future.
    for place in range(length - 1, -1, -1):
        merged = {}
        for state in layers[place]:
            size = 0
            for index in range(first[state], first[state + 1]):
                target = node_after[moves[index].then]
                size = size if target == NONE else add_to_future(future, size, target, moves[index].mask)
            node_before[state] = merged.setdefault((<char*>&future[0])[:4 * size], nodes) if size else NONE
            if node_before[state] != nodes:
                continue
            if used + 2 * size >= len(edges):
                grown = filled(2 * used + 2 * size, 0)
                grown[:used] = edges[:used]
                edges = grown
            for index in range(0, size, 2):
                edges[used], edges[used + 1] = future[index + 1], place
                edges[used + 2], edges[used + 3] = future[index], nodes if place else START
                used += 4
            nodes += 1
        node_before, node_after = node_after, node_before
    edges[used] = nodes
    return array("i", (<char*>&edges[0])[:4 * used + 4])[::-1].tobytes()
