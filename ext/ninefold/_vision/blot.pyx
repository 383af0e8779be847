"""Lifts what is written in a cell off its paper and its lines, and draws it in the middle of a patch."""

from libc.math cimport sqrtf
from libc.stdint cimport uint8_t

from ninefold._vision.planes cimport Plane, Point, shade_at

from ninefold._vision import model


cdef enum:
    SIDE = 72  # the cell, and a little of its neighbours


cdef float lower_quartile(const float* depths, int stride) noexcept:
    cdef int[256] counts
    cdef int place, wanted = SIDE // 4
    for place in range(256):
        counts[place] = 0
    for place in range(SIDE):
        counts[min(255, <int>depths[place * stride])] += 1
    for place in range(256):
        wanted -= counts[place]
        if wanted <= 0:
            break
    return place


cdef void remove_lines(float* depths) noexcept:
    """A line runs right across, and a stroke does not. Blurred and leaning, it reaches a pixel further."""
    cdef float[SIDE] rows, columns
    cdef int x, y, near
    cdef float line
    for x in range(SIDE):
        rows[x], columns[x] = lower_quartile(depths + x * SIDE, 1), lower_quartile(depths + x, SIDE)
    for y in range(SIDE):
        for x in range(SIDE):
            line = 0
            for near in range(-1, 2):
                line = max(line, rows[min(max(y + near, 0), SIDE - 1)])
                line = max(line, columns[min(max(x + near, 0), SIDE - 1)])
            depths[y * SIDE + x] = max(0, depths[y * SIDE + x] - <float>1.3 * line)


cdef class Blot:
    cdef float[SIDE * SIDE] depths
    cdef Point centre
    cdef float reach
    cdef readonly float strength, size, height

    def __cinit__(self, straight, int cell, paper):
        if not 0 <= cell < straight.side ** 2:
            raise IndexError(cell)
        cdef const uint8_t* pixels = straight.pixels
        cdef const uint8_t* colour
        cdef int x, y, channel, width = straight.width, start = model.MARGIN + (model.PITCH - SIDE) // 2
        cdef int top = start + cell // straight.side * model.PITCH
        cdef int left = start + cell % straight.side * model.PITCH
        cdef float[3] base = [paper[0], paper[1], paper[2]]
        cdef float total
        for y in range(SIDE):
            for x in range(SIDE):
                colour, total = pixels + 4 * ((top + y) * width + left + x), 0
                for channel in range(3):
                    total += (colour[channel] - base[channel]) * (colour[channel] - base[channel])
                self.depths[y * SIDE + x] = sqrtf(total / 3)
        remove_lines(self.depths)
        self.strength = 1
        for y in range(SIDE // 4, SIDE * 3 // 4):
            for x in range(SIDE // 4, SIDE * 3 // 4):
                self.strength = max(self.strength, self.depths[y * SIDE + x])
        self.centre, self.reach = Point(SIDE / 2.0, SIDE / 2.0), SIDE / 3.0
        for _ in range(3):
            self.close_in()
        self.size, self.height = self.size / model.PITCH, self.height / model.PITCH

    cdef void close_in(self) noexcept:
        """Moves to the middle of the ink within reach, and measures it."""
        cdef float right, below, weight, total = 1e-3, across = 0, down = 0, wide = 0, tall = 0
        cdef int x, y
        for y in range(7, SIDE - 7):
            for x in range(7, SIDE - 7):
                right, below = x + <float>0.5 - self.centre.x, y + <float>0.5 - self.centre.y
                weight = min(self.depths[y * SIDE + x] / self.strength, <float>0.7) - <float>0.35
                if weight > 0 and right * right + below * below < self.reach * self.reach:
                    total, across, down = total + weight, across + weight * right, down + weight * below
                    wide, tall = wide + weight * right * right, tall + weight * below * below
        across, down = across / total, down / total
        self.centre = Point(self.centre.x + across, self.centre.y + down)
        # An even stroke is the root of 12 times as long as its standard deviation.
        self.height = sqrtf(12 * max(tall / total - down * down, 1))
        self.size = max(self.height, sqrtf(12 * max(wide / total - across * across, 1)))
        self.reach = 0.75 * self.size + 2

    def patch(self, int size, float zoom=1):
        cdef Plane plane
        plane.shades, plane.width, plane.height, plane.scale = self.depths, SIDE, SIDE, 1
        cdef float step = 1.45 * self.size * model.PITCH / zoom / size, total
        cdef int x, y, sample
        cdef Point at
        shades = bytearray(size * size)
        for y in range(size):
            for x in range(size):
                total = 0
                for sample in range(4):
                    at.x = self.centre.x + step * (x - size / 2.0 + 0.25 + 0.5 * (sample % 2))
                    at.y = self.centre.y + step * (y - size / 2.0 + 0.25 + 0.5 * (sample // 2))
                    total += shade_at(&plane, at)
                shades[y * size + x] = <int>min(255, 60 * total / self.strength)
        return bytes(shades)
