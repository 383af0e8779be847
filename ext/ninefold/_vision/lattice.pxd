# Follows the lines outwards from one cell, a crossing at a time. Each crossing is looked for where those
# near it lead one to expect it, so the lattice bends with the paper.
from libc.math cimport fabsf, log1pf, sqrtf

from ninefold._vision.lines cimport Crossing, snap
from ninefold._vision.planes cimport Plane, Point, cross, moved


cdef enum:
    LEAST_SIDE = 4
    MOST_SIDE = 16
    SEED = 16  # the row and column of the first cell, which may be any of the grid's
    SPAN = 34  # crossings to a side
    NEAR = 8   # crossings that are further apart say nothing of each other


cdef enum State:
    UNTRIED
    MISSED
    FOUND


cdef struct Window:
    int top
    int left
    int side  # in cells


cdef struct Lattice:
    const Plane* planes  # each half the size of the one before
    int depth
    int polarity
    Crossing crossings[SPAN][SPAN]
    State states[SPAN][SPAN]
    long tries


cdef inline void clear(Lattice* lattice) noexcept nogil:
    cdef int row, column, arm
    for row in range(SPAN):
        for column in range(SPAN):
            lattice.states[row][column] = UNTRIED
            for arm in range(4):
                lattice.crossings[row][column].arms[arm] = 0


cdef inline bint expect(Lattice* lattice, int row, int column, float breadth) noexcept nogil:
    """Places a crossing by a plane fitted to the others. The nearest weigh most, less so with `breadth`."""
    cdef double weight, total = 0, u = 0, v = 0, uu = 0, uv = 0, vv = 0, determinant
    cdef double x = 0, y = 0, xu = 0, xv = 0, yu = 0, yv = 0
    cdef int other_row, other_column, right, below
    cdef Point at
    cdef Crossing* crossing = &lattice.crossings[row][column]
    for other_row in range(max(0, row - NEAR), min(SPAN, row + NEAR + 1)):
        for other_column in range(max(0, column - NEAR), min(SPAN, column + NEAR + 1)):
            right, below = other_column - column, other_row - row
            if lattice.states[other_row][other_column] != FOUND or not (right or below):
                continue
            at = lattice.crossings[other_row][other_column].at
            weight = right * right + below * below + breadth
            weight = 1 / (weight * weight * weight)
            total += weight
            u, v = u + weight * right, v + weight * below
            uu, uv, vv = uu + weight * right * right, uv + weight * right * below, vv + weight * below * below
            x, xu, xv = x + weight * at.x, xu + weight * at.x * right, xv + weight * at.x * below
            y, yu, yv = y + weight * at.y, yu + weight * at.y * right, yv + weight * at.y * below
    if not total:
        return False
    u, v, x, y = u / total, v / total, x / total, y / total
    uu, uv, vv = uu / total - u * u, uv / total - u * v, vv / total - v * v
    xu, xv, yu, yv = xu / total - x * u, xv / total - x * v, yu / total - y * u, yv / total - y * v
    determinant = uu * vv - uv * uv
    if determinant < 1e-6:
        return False
    crossing.across.x = (xu * vv - xv * uv) / determinant
    crossing.across.y = (yu * vv - yv * uv) / determinant
    crossing.down.x, crossing.down.y = (xv * uu - xu * uv) / determinant, (yv * uu - yu * uv) / determinant
    crossing.at.x, crossing.at.y = x, y
    crossing.at = moved(moved(crossing.at, crossing.across, -u), crossing.down, -v)
    return True


cdef inline bint look(Lattice* lattice, int row, int column, float slack) noexcept nogil:
    """Looks for a crossing near where it is placed, at the scale at which a cell is 14 to 28 pixels wide."""
    cdef Crossing* crossing = &lattice.crossings[row][column]
    cdef float pitch = sqrtf(fabsf(cross(crossing.across, crossing.down)))
    cdef int level = 0
    while level + 1 < lattice.depth and pitch > 28 * lattice.planes[level].scale:
        level += 1
    lattice.tries += 1
    cdef bint found = snap(&lattice.planes[level], lattice.polarity, crossing, slack)
    lattice.states[row][column] = FOUND if found else MISSED
    return found


cdef inline bint plant(Lattice* lattice, const Point* corners) noexcept nogil:
    """Begins with a cell's corners, which go clockwise. Gives whether lines cross at all four."""
    cdef Point[4] at = [corners[0], corners[1], corners[3], corners[2]]
    cdef Point across, down
    cdef Crossing* crossing
    cdef int corner
    clear(lattice)
    for _ in range(2):
        across = moved(moved(at[1], at[0], -1), moved(at[3], at[2], -1), 1)
        down = moved(moved(at[2], at[0], -1), moved(at[3], at[1], -1), 1)
        for corner in range(4):
            crossing = &lattice.crossings[SEED + corner // 2][SEED + corner % 2]
            crossing.at = at[corner]
            crossing.across, crossing.down = moved(across, across, -0.5), moved(down, down, -0.5)
            if not look(lattice, SEED + corner // 2, SEED + corner % 2, 0.15):
                return False
            at[corner] = crossing.at
    return True


cdef inline void encourage(float* support, int row, int column, const float* arms) noexcept nogil:
    """Lends support to the places round a crossing that was found, most of all where its lines lead."""
    cdef int[4] steps = [1, -1, SPAN, -SPAN]
    cdef bint[4] has_room = [column < SPAN - 1, column > 0, row < SPAN - 1, row > 0]
    cdef int near_row, near_column, arm
    for near_row in range(max(0, row - 2), min(SPAN, row + 3)):
        for near_column in range(max(0, column - 2), min(SPAN, column + 3)):
            support[near_row * SPAN + near_column] += 0.1
    for arm in range(4):
        if has_room[arm]:
            support[row * SPAN + column + steps[arm]] += 2 * clarity(arms[arm])


cdef inline int grow(Lattice* lattice) noexcept nogil:
    """Tries the best supported place until none is left. Gives the number of crossings found."""
    cdef float support[SPAN * SPAN]
    cdef float most
    cdef int place, row, column, found = 4, missed = 0
    for place in range(SPAN * SPAN):
        support[place] = 0
    for place in range(4):
        row, column = SEED + place // 2, SEED + place % 2
        encourage(support, row, column, lattice.crossings[row][column].arms)
    while missed < 8 + 2 * found:
        most = 0.35
        for place in range(SPAN * SPAN):
            if support[place] > most and lattice.states[place // SPAN][place % SPAN] == UNTRIED:
                most, row, column = support[place], place // SPAN, place % SPAN
        if lattice.states[row][column] != UNTRIED:
            break
        lattice.states[row][column] = MISSED
        if expect(lattice, row, column, 1) and look(lattice, row, column, 0.12):
            encourage(support, row, column, lattice.crossings[row][column].arms)
            found += 1
        else:
            missed += 1
    return found


cdef inline float clarity(float contrast) noexcept nogil:
    """From 0 to 1."""
    return contrast * contrast / (1 + contrast * contrast)


cdef inline float edge(const Lattice* lattice, int row, int column, bint is_upright) noexcept nogil:
    """The contrast of the line from a crossing to the next one below it, or else to its right."""
    cdef int next_row = row + is_upright, next_column = column + (not is_upright)
    if min(row, column) < 0 or max(next_row, next_column) >= SPAN:
        return 0
    cdef float onward = lattice.crossings[row][column].arms[2 * is_upright]
    return (onward + lattice.crossings[next_row][next_column].arms[2 * is_upright + 1]) / 2


cdef inline float divisions(const Lattice* lattice, Window grid, int index, bint of_row) noexcept nogil:
    """How clearly a row or a column of the grid is parted into cells."""
    cdef float total = 0
    cdef int line
    for line in range(1, grid.side):
        if of_row:
            total += clarity(edge(lattice, grid.top + index, grid.left + line, True))
        else:
            total += clarity(edge(lattice, grid.top + line, grid.left + index, False))
    return total / (grid.side - 1)


cdef inline float likeness(const Lattice* lattice, Window grid) noexcept nogil:
    """How much the window looks like a grid. Each clear line counts for it, and each missing one against."""
    cdef float contrast, total = 0
    cdef int line, cell, is_upright
    for line in range(grid.side + 1):
        for cell in range(grid.side):
            for is_upright in range(2):
                if is_upright:
                    contrast = edge(lattice, grid.top + cell, grid.left + line, True)
                else:
                    contrast = edge(lattice, grid.top + line, grid.left + cell, False)
                # A grid may have no frame, and a frame may be something else's.
                total += (clarity(contrast) - 0.45) * (1 if 0 < line < grid.side else 0.4)
                if grid.side == 9 and contrast:  # most often, every third line is heavy
                    total += log1pf(contrast) * (0.1 if line % 3 == 0 else -0.03)
    return total


cdef inline Window best_window(const Lattice* lattice, int least, int most) noexcept nogil:
    """Of those with the first cell in them, and a side from `least` to `most`."""
    cdef Window window, best = Window(SEED, SEED, least)
    cdef float score, best_score = -1e9
    cdef int side, top, left
    for side in range(least, most + 1):
        for top in range(SEED - side, SEED + 2):
            for left in range(SEED - side, SEED + 2):
                window = Window(top, left, side)
                score = likeness(lattice, window)
                if score > best_score:
                    best, best_score = window, score
    return best


cdef inline void settle(Lattice* lattice, Window grid) noexcept nogil:
    """Forgets what lies outside the grid, and looks again for each crossing, from the middle outwards."""
    cdef int row, column, ring, side = grid.side
    for row in range(SPAN):
        for column in range(SPAN):
            if not (0 < row - grid.top < side and 0 < column - grid.left < side):
                lattice.states[row][column] = MISSED
    for _ in range(2):
        for ring in range(side % 2, side + 1, 2):
            for row in range(side + 1):
                for column in range(side + 1):
                    if max(abs(2 * row - side), abs(2 * column - side)) == ring:
                        if expect(lattice, grid.top + row, grid.left + column, 2):
                            look(lattice, grid.top + row, grid.left + column, 0.08)
