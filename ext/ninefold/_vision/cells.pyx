"""Straightens a grid, and takes from it what is needed of each cell."""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.math cimport ceilf, fabsf, hypotf, sqrt
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from ninefold._vision.planes cimport Plane, Point, between, brightness, clamped, shade_at

from math import isqrt

from ninefold._vision import model


cdef enum:
    MOST_LINES = 17
    MOST_SAMPLES = 3
    FINE = 1024  # steps to a pixel
    WIDEST = 1200  # a straightened picture, in pixels

cdef int PITCH = model.PITCH, MARGIN = model.MARGIN, PATCH = model.DIGITS.size
assert (MOST_LINES - 1) * PITCH + 2 * MARGIN <= WIDEST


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


cdef struct Place:
    int cell  # the nearest, so in the margin the share is outside 0 to 1
    float share


cdef inline Place place_of(int sample, int samples, int side) noexcept nogil:
    """Along one axis of the straightened picture, which has `samples` to each pixel."""
    cdef float cells = ((sample + <float>0.5) / samples - MARGIN) / PITCH
    cdef int cell = <int>clamped(cells, 0, side - 1)
    return Place(cell, cells - cell)


cdef struct Mixture:
    uint64_t red_and_blue  # 32 bits each, so that one product serves both
    uint32_t green


cdef inline void mix_in(Mixture* total, const uint8_t* colour, uint32_t weight) noexcept nogil:
    total.red_and_blue += (colour[0] | <uint64_t>colour[2] << 32) * weight
    total.green += colour[1] * weight


cdef inline void add_colour(
    const uint8_t* colours, int width, int height, Point at, Mixture* total
) noexcept nogil:
    """The weights of its four pixels add to FINE squared."""
    cdef uint32_t x = min(<int>(FINE * clamped(at.x - <float>0.5, 0, width)), FINE * (width - 1) - 1)
    cdef uint32_t y = min(<int>(FINE * clamped(at.y - <float>0.5, 0, height)), FINE * (height - 1) - 1)
    cdef const uint8_t* upper = colours + 4 * (y // FINE * width + x // FINE)
    x, y = x % FINE, y % FINE
    mix_in(total, upper, (FINE - x) * (FINE - y))
    mix_in(total, upper + 4, x * (FINE - y))
    mix_in(total, upper + 4 * width, (FINE - x) * y)
    mix_in(total, upper + 4 * width + 4, x * y)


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
        self.fill(pixels, width, height, mesh, <int>clamped(ceilf(pitch / PITCH / 1.4), 1, MOST_SAMPLES))

    def __dealloc__(self):
        PyMem_Free(self.plane.shades)

    cdef void fill(self, const uint8_t* colours, int width, int height, const Point* mesh, int samples):
        cdef uint8_t* target = self.pixels
        cdef Place[MOST_SAMPLES * WIDEST] places
        cdef Point[MOST_SAMPLES][MOST_LINES] cuts  # where each row of samples meets the grid's lines
        cdef const Point* upper
        cdef Place place
        cdef Point at
        cdef Mixture total
        cdef float each = 1.0 / (samples * samples * FINE * FINE)
        cdef int x, y, across, down, line, lines = self.side + 1
        for x in range(samples * self.width):
            places[x] = place_of(x, samples, self.side)
        for y in range(self.width):
            for down in range(samples):
                place = places[samples * y + down]
                upper = mesh + lines * place.cell
                for line in range(lines):
                    cuts[down][line] = between(upper[line], upper[lines + line], place.share)
            for x in range(self.width):
                total = Mixture(0, 0)
                for down in range(samples):
                    for across in range(samples):
                        place = places[samples * x + across]
                        at = between(cuts[down][place.cell], cuts[down][place.cell + 1], place.share)
                        add_colour(colours, width, height, at, &total)
                target[0] = <uint8_t>(<uint32_t>total.red_and_blue * each + <float>0.5)
                target[1] = <uint8_t>(total.green * each + <float>0.5)
                target[2] = <uint8_t>(<uint32_t>(total.red_and_blue >> 32) * each + <float>0.5)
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
