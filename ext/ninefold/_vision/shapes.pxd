# Four-sided areas that lines close in. Any of them may be a cell or a box, and so the seed of a lattice.
from libc.math cimport fabsf
from libc.stdint cimport uint8_t

from ninefold._vision.planes cimport Plane, Point, cross, moved


cdef enum:
    REACH = 3  # a line stands out from the mean of the pixels this near


cdef inline void mark_open(const Plane* plane, int polarity, uint8_t* is_open, float* sums) noexcept nogil:
    """Marks the pixels that are no part of a line. `polarity` is 1 for dark lines and -1 for light ones.

    The rim is left closed, so that a flood needs no bounds. `sums` has room for a row.
    """
    cdef int x, y, near, width = plane.width, side = 2 * REACH + 1
    cdef float total, least = 0.6 + 0.7 * plane.noise
    cdef const float* row
    for x in range(width * plane.height):
        is_open[x] = 0
    for y in range(REACH, plane.height - REACH):
        row = plane.shades + y * width
        for x in range(width):
            total = 0
            for near in range(-REACH, REACH + 1):
                total += row[near * width + x]
            sums[x] = total
        for x in range(REACH, width - REACH):
            total = 0
            for near in range(-REACH, REACH + 1):
                total += sums[x + near]
            is_open[y * width + x] = polarity * (total / (side * side) - row[x]) < least


cdef inline int close_run(uint8_t* is_open, int place, int* members) noexcept nogil:
    """As `flood`, along one row."""
    cdef int count = 0
    if is_open[place]:
        while is_open[place - 1]:
            place -= 1
    while is_open[place + count]:
        members[count], is_open[place + count] = place + count, 0
        count += 1
    return count


cdef inline int flood(uint8_t* is_open, int width, int start, int* members) noexcept nogil:
    """Closes the area round `start`, lists its pixels and gives their number."""
    cdef int done = 0, count = close_run(is_open, start, members)
    while done < count:
        count += close_run(is_open, members[done] - width, members + count)
        count += close_run(is_open, members[done] + width, members + count)
        done += 1
    return count


cdef inline Point centre_of(int place, int width) noexcept nogil:
    cdef Point point
    point.x, point.y = place % width + 0.5, place // width + 0.5
    return point


cdef inline float square(Point step) noexcept nogil:
    return step.x * step.x + step.y * step.y


cdef inline Point furthest_from(Point start, const int* members, int count, int width) noexcept nogil:
    cdef Point point, best = start
    cdef int member
    for member in range(count):
        point = centre_of(members[member], width)
        if square(moved(point, start, -1)) > square(moved(best, start, -1)):
            best = point
    return best


cdef inline bint find_corners(const int* members, int count, int width, Point* corners) noexcept nogil:
    """Whether the area is roughly a square, seen from some angle. Its corners go clockwise."""
    cdef Point point, diagonal
    cdef float aside, left = 0, right = 0
    cdef float[4] sides
    cdef int member, side
    corners[0] = furthest_from(centre_of(members[0], width), members, count, width)
    corners[2] = furthest_from(corners[0], members, count, width)
    corners[1] = corners[3] = corners[0]
    diagonal = moved(corners[2], corners[0], -1)
    for member in range(count):
        point = centre_of(members[member], width)
        aside = cross(diagonal, moved(point, corners[0], -1))
        if aside < left:
            left, corners[1] = aside, point
        elif aside > right:
            right, corners[3] = aside, point
    for side in range(4):
        sides[side] = square(moved(corners[side], corners[(side + 1) % 4], -1))
    return (
        0.5 < count / max(1, (right - left) / 2) < 1.5
        and fabsf(sides[0] - sides[2]) < 0.3 * (sides[0] + sides[2])
        and fabsf(sides[1] - sides[3]) < 0.3 * (sides[1] + sides[3])
        and right - left > 0.55 * square(diagonal)
    )
