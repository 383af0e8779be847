"""Finds lattices of lines in a picture."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport uint8_t

from ninefold._vision.lattice cimport (
    FOUND, LEAST_SIDE, MOST_SIDE, Lattice, Window, best_window, clear, divisions, expect, grow, look, plant,
    settle
)
from ninefold._vision.planes cimport Plane, Point, brightness, halve, noise_in
from ninefold._vision.shapes cimport find_corners, flood, mark_open

from math import isqrt


cdef enum:
    MOST_PLANES = 12
    SMALLEST_PLANE = 48
    # Of a shape's pixels. A larger one is found in a smaller plane.
    LEAST_AREA = 40
    MOST_AREA = 10000
    FEWEST_CROSSINGS = 20
    FEWEST_OF_CLASSIC = 30


cdef void* allocate(size_t size) except NULL:
    cdef void* memory = PyMem_Malloc(size)
    if not memory:
        raise MemoryError
    return memory


cdef class Finder:
    cdef Plane planes[MOST_PLANES]
    cdef Lattice lattice, spare
    cdef uint8_t* is_open
    cdef int* members
    cdef float* sums

    def __cinit__(self, bytes pixels not None, int width, int height):
        if min(width, height) < 2 or len(pixels) != 4 * <long long>width * height:
            raise ValueError("expected RGBA pixels, at least 2 by 2")
        cdef const uint8_t* colours = pixels
        cdef Plane* plane = self.planes
        cdef int place, level = 0
        self.lattice.planes = self.planes
        self.is_open = <uint8_t*>allocate(width * height)
        self.members = <int*>allocate(width * height * sizeof(int))
        self.sums = <float*>allocate(width * sizeof(float))
        while level == 0 or (level < MOST_PLANES and min(width, height) >= SMALLEST_PLANE):
            plane = &self.planes[level]
            plane.width, plane.height, plane.scale = width, height, 1 << level
            plane.shades = <float*>allocate(width * height * sizeof(float))
            if level:
                halve(plane - 1, plane)
            else:
                for place in range(width * height):
                    plane.shades[place] = brightness(colours + 4 * place)
            plane.noise = noise_in(plane)
            width, height, level = width // 2, height // 2, level + 1
        self.lattice.depth = level

    def __dealloc__(self):
        for level in range(MOST_PLANES):
            PyMem_Free(self.planes[level].shades)
        PyMem_Free(self.is_open)
        PyMem_Free(self.members)
        PyMem_Free(self.sums)

    @property
    def depth(self):
        return self.lattice.depth

    @property
    def tries(self):
        return self.lattice.tries

    def shapes(self, int level, int polarity):
        if not 0 <= level < self.lattice.depth:
            raise IndexError(level)
        cdef const Plane* plane = &self.planes[level]
        cdef Point[4] corners
        cdef int place, count
        found = []
        mark_open(plane, polarity, self.is_open, self.sums)
        for place in range(plane.width * plane.height):
            if self.is_open[place]:
                count = flood(self.is_open, plane.width, place, self.members)
                if not LEAST_AREA <= count <= MOST_AREA:
                    continue
                if find_corners(self.members, count, plane.width, corners):
                    found.append([complex(corners[at].x, corners[at].y) * plane.scale for at in range(4)])
        return found

    def follow(self, cell, int polarity):
        cdef Point[4] corners
        cdef int corner, found
        for corner in range(4):
            corners[corner] = point_of(cell[corner])
        self.lattice.polarity = polarity
        found = grow(&self.lattice) if plant(&self.lattice, corners) else 0
        if found < FEWEST_CROSSINGS:
            return []
        cdef int most = min(<int>MOST_SIDE, isqrt(found) + 1)
        cdef Window best = best_window(&self.lattice, LEAST_SIDE, most)
        grids = [grid_at(&self.lattice, best, &self.spare)]
        if best.side != 9 and found >= FEWEST_OF_CLASSIC:
            grids.append(grid_at(&self.lattice, best_window(&self.lattice, 9, 9), &self.spare))
        elif best.side == 9 and min(grids[0][1]) < 0.02:  # the liking for a 9x9 has taken in a blank row
            grids.append(grid_at(&self.lattice, best_window(&self.lattice, LEAST_SIDE, 8), &self.spare))
        return grids

    def fit(self, points, int polarity):
        cdef int row, column, lines = isqrt(len(points))
        if not LEAST_SIDE < lines <= MOST_SIDE + 1:
            raise ValueError(f"expected a grid with a side from {LEAST_SIDE} to {MOST_SIDE}")
        self.lattice.polarity = polarity
        clear(&self.lattice)
        for row in range(lines):
            for column in range(lines):
                self.lattice.crossings[row][column].at = point_of(points[row * lines + column])
                self.lattice.states[row][column] = FOUND
        for row in range(lines):
            for column in range(lines):
                expect(&self.lattice, row, column, 1)
        for row in range(lines):
            for column in range(lines):
                look(&self.lattice, row, column, 0.2)
        return grid_at(&self.lattice, Window(0, 0, lines - 1), &self.spare)


cdef tuple grid_at(const Lattice* grown, Window grid, Lattice* lattice):
    """Works on a copy in `lattice`, as settling one window spoils the others."""
    cdef Point at
    cdef int row, column
    lattice[0] = grown[0]
    beyond = [divisions(lattice, grid, index, of_row) for of_row in range(2) for index in (-1, grid.side)]
    settle(lattice, grid)
    within = [divisions(lattice, grid, index, of_row) for of_row in range(2) for index in range(grid.side)]
    points = []
    for row in range(grid.top, grid.top + grid.side + 1):
        for column in range(grid.left, grid.left + grid.side + 1):
            at = lattice.crossings[row][column].at
            points.append(complex(at.x, at.y))
    return points, within, beyond


cdef Point point_of(point):
    cdef Point converted
    converted.x, converted.y = point.real, point.imag
    return converted
