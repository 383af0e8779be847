"""Straightens a grid, and takes from it what is needed of each cell."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.math cimport ceilf, fabsf, hypotf, sqrt
from libc.stdint cimport uint8_t

from ninefold._vision.planes cimport Plane, Point, between, brightness, clamped, shade_at

from math import isqrt

from ninefold._vision import model


cdef enum:
    MOST_LINES = 17

cdef int PITCH = model.PITCH, MARGIN = model.MARGIN, PATCH = model.DIGITS.size


def flatten(bytes pixels not None):
    cdef const uint8_t* colours = pixels
    cdef Py_ssize_t place, size = len(pixels) // 4 * 4
    cdef int channel, backdrop, opacity, least = 255
    cdef double light = 0, cover = 0
    for place in range(3, size, 4):
        least = min(least, colours[place])
    if least == 255:
        return pixels
    for place in range(0, size, 4):
        light += brightness(colours + place) * colours[place + 3]
        cover += colours[place + 3]
    backdrop = 0 if light > 170 * cover else 255
    flat = bytearray(size)
    cdef uint8_t* target = flat
    for place in range(0, size, 4):
        opacity, target[place + 3] = colours[place + 3], 255
        for channel in range(3):
            target[place + channel] = (colours[place + channel] * opacity + backdrop * (255 - opacity)) // 255
    return bytes(flat)


cdef inline Point on_mesh(const Point* mesh, int side, float x, float y) noexcept nogil:
    """Where a point of the straightened picture comes from."""
    x, y = (x - MARGIN) / PITCH, (y - MARGIN) / PITCH
    cdef int column = <int>clamped(x, 0, side - 1), row = <int>clamped(y, 0, side - 1)
    cdef const Point* upper = mesh + (side + 1) * row + column
    cdef const Point* lower = upper + side + 1
    x -= column
    return between(between(upper[0], upper[1], x), between(lower[0], lower[1], x), y - row)


cdef inline void add_colour(
    const uint8_t* colours, int width, int height, Point at, float* sums
) noexcept nogil:
    cdef float x = clamped(at.x - <float>0.5, 0, width - 1), y = clamped(at.y - <float>0.5, 0, height - 1)
    cdef int channel, column = min(<int>x, width - 2), row = min(<int>y, height - 2)
    cdef const uint8_t* upper = colours + 4 * (row * width + column)
    cdef const uint8_t* lower = upper + 4 * width
    cdef float above, below
    for channel in range(3):
        above = upper[channel] + (upper[channel + 4] - upper[channel]) * (x - column)
        below = lower[channel] + (lower[channel + 4] - lower[channel]) * (x - column)
        sums[channel] += above + (below - above) * (y - row)


cdef int quantile(const int* counts, float share) noexcept:
    """Of the 256 levels that were counted."""
    cdef int level
    cdef float wanted = 0
    for level in range(256):
        wanted += share * counts[level]
    for level in range(256):
        wanted -= counts[level]
        if wanted <= 0:
            break
    return level


cdef class Straight:
    cdef readonly int side, width
    cdef readonly bytearray pixels
    cdef Plane plane

    def __cinit__(self, bytes pixels not None, int width, int height, points):
        cdef int lines = isqrt(len(points))
        if min(width, height) < 2 or len(pixels) != 4 * <long long>width * height:
            raise ValueError("expected RGBA pixels, at least 2 by 2")
        if not 2 <= lines <= MOST_LINES:
            raise ValueError(f"expected the crossings of 2 to {MOST_LINES} lines each way")
        cdef Point[MOST_LINES * MOST_LINES] mesh
        for place in range(lines * lines):
            mesh[place].x, mesh[place].y = points[place].real, points[place].imag
        self.side = lines - 1
        self.width = self.plane.width = self.plane.height = self.side * PITCH + 2 * MARGIN
        self.pixels = bytearray(4 * self.width * self.width)
        self.plane.scale = 1
        self.plane.shades = <float*>PyMem_Malloc(self.width * self.width * sizeof(float))
        if not self.plane.shades:
            raise MemoryError
        # Enough samples to a side that none of the picture's pixels is passed over.
        pitch = abs(points[0] - points[lines * lines - 1]) / self.side / 2 ** 0.5
        self.fill(pixels, width, height, mesh, <int>clamped(ceilf(pitch / PITCH / 1.4), 1, 3))

    def __dealloc__(self):
        PyMem_Free(self.plane.shades)

    cdef void fill(self, const uint8_t* colours, int width, int height, const Point* mesh, int samples):
        cdef uint8_t* target = self.pixels
        cdef float step = 1.0 / samples
        cdef float[3] sums
        cdef Point at
        cdef int x, y, across, down, channel
        for y in range(self.width):
            for x in range(self.width):
                sums[:] = [0, 0, 0]
                for down in range(samples):
                    for across in range(samples):
                        at.x, at.y = x + (across + <float>0.5) * step, y + (down + <float>0.5) * step
                        add_colour(colours, width, height, on_mesh(mesh, self.side, at.x, at.y), sums)
                for channel in range(3):
                    target[channel] = <uint8_t>(sums[channel] * step * step + <float>0.5)
                target[3], self.plane.shades[y * self.width + x] = 255, brightness(target)
                target += 4

    def patch(self, centre, float span, int size, int turns=0):
        cdef float middle_x = MARGIN + PITCH * centre.real, middle_y = MARGIN + PITCH * centre.imag
        cdef float step = span * PITCH / size, right, below, total
        cdef int x, y, sample
        cdef Point at
        shades = bytearray(size * size)
        cdef uint8_t* target = shades
        for y in range(size):
            for x in range(size):
                right, below, total = x - (size - 1) / <float>2, y - (size - 1) / <float>2, 0
                for _ in range(turns):
                    right, below = below, -right
                for sample in range(4):
                    at.x = middle_x + step * (right + <float>0.4 * (sample % 2) - <float>0.2)
                    at.y = middle_y + step * (below + <float>0.4 * (sample // 2) - <float>0.2)
                    total += shade_at(&self.plane, at)
                target[y * size + x] = <uint8_t>((total + 2) / 4)
        return bytes(shades)

    def colours(self, int cell):
        if not 0 <= cell < self.side * self.side:
            raise IndexError(cell)
        cdef int half = PITCH // 2, width = self.width
        cdef int middle = (MARGIN + half + cell // self.side * PITCH) * width
        middle += MARGIN + half + cell % self.side * PITCH
        cdef const uint8_t* pixels = self.pixels
        cdef const uint8_t* colour
        cdef const float* shade
        cdef int[3][256] round_it
        cdef int[256] within
        cdef int[3] paper
        cdef float[3] stain = [0, 0, 0]
        cdef int x, y, channel, level, strongest, ring = 0
        cdef float total, depth, mass = 0, rim = 1
        for level in range(256):
            within[level] = round_it[0][level] = round_it[1][level] = round_it[2][level] = 0
        for y in range(-half, half):
            for x in range(-half, half):
                if 0.3 * PITCH < max(fabsf(x + 0.5), fabsf(y + 0.5)) < 0.39 * PITCH:
                    ring += 1
                    for channel in range(3):
                        round_it[channel][pixels[4 * (middle + y * width + x) + channel]] += 1
        for channel in range(3):
            paper[channel] = quantile(round_it[channel], 0.5)
        cdef float lightness = (77 * paper[0] + 150 * paper[1] + 29 * paper[2]) / 256.0
        for y in range(-(PITCH * 3 // 10), PITCH * 3 // 10):
            for x in range(-(PITCH // 4), PITCH // 4):
                colour = pixels + 4 * (middle + y * width + x)
                shade = self.plane.shades + middle + y * width + x
                depth = fabsf(shade[0] - lightness)
                within[<int>depth] += 1
                if depth > 8:
                    mass, rim = mass + depth, rim + hypotf(shade[1] - shade[-1], shade[width] - shade[-width])
                for channel in range(3):
                    stain[channel] += colour[channel] - paper[channel]
        # Blur and compression spread a stroke's colour but keep its sum. Its strength comes from its core.
        strongest = quantile(within, 0.98)
        total = max(1, abs(77 * stain[0] + 150 * stain[1] + 29 * stain[2]) / 256)
        ink = [paper[channel] + stain[channel] * strongest / total for channel in range(3)]
        return tuple(paper), tuple(ink), 4 * mass / rim / PITCH, round_it[1][paper[1]] / <float>ring


cdef double correlation(const uint8_t* one, const uint8_t* other, int width, int height) noexcept:
    cdef int x, y, a, b, count = width * height
    cdef double sum_a = 0, sum_b = 0, aa = 0, ab = 0, bb = 0
    for y in range(height):
        for x in range(width):
            a, b = one[y * PATCH + x], other[y * PATCH + x]
            sum_a, sum_b, aa, ab, bb = sum_a + a, sum_b + b, aa + a * a, ab + a * b, bb + b * b
    aa, ab, bb = count * aa - sum_a * sum_a, count * ab - sum_a * sum_b, count * bb - sum_b * sum_b
    return ab / sqrt((aa + 1) * (bb + 1))


def likeness(bytes one not None, bytes other not None):
    if len(one) != PATCH * PATCH or len(other) != PATCH * PATCH:
        raise ValueError("expected two patches")
    cdef int right, below, reach = PATCH // 8, width = PATCH // 2, height = PATCH * 5 // 8
    cdef int corner = (PATCH - height) // 2 * PATCH + (PATCH - width) // 2
    cdef const uint8_t* still = <const uint8_t*>one + corner
    cdef const uint8_t* moving = <const uint8_t*>other + corner
    cdef double best = 0
    for below in range(-reach, reach + 1):
        for right in range(-reach, reach + 1):
            best = max(best, correlation(still, moving + below * PATCH + right, width, height))
    return best
