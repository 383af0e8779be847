# A picture's brightness at one scale. Points are in the picture's pixels, with (0, 0) at its top left corner.
from libc.math cimport fabsf
from libc.stdint cimport uint8_t


cdef struct Point:
    float x
    float y


cdef struct Plane:
    float* shades  # from 0 to 255, by rows
    int width      # at least 2, as is the height
    int height
    float scale    # how many of the picture's pixels lie along one of its own
    float noise    # the usual difference between pixels that are near each other


cdef inline Point moved(Point start, Point step, float times) noexcept nogil:
    cdef Point end
    end.x, end.y = start.x + step.x * times, start.y + step.y * times
    return end


cdef inline Point between(Point start, Point end, float share) noexcept nogil:
    return moved(start, moved(end, start, -1), share)


cdef inline float cross(Point a, Point b) noexcept nogil:
    return a.x * b.y - a.y * b.x


cdef inline float clamped(float value, float least, float most) noexcept nogil:
    """Gives `least` for what is not a number."""
    return min(value, most) if value > least else least


cdef inline float brightness(const uint8_t* colour) noexcept nogil:
    return (77 * colour[0] + 150 * colour[1] + 29 * colour[2]) / <float>256


cdef inline bint holds(const Plane* plane, Point point) noexcept nogil:
    return 0 <= point.x <= plane.width * plane.scale and 0 <= point.y <= plane.height * plane.scale


cdef inline float shade_at(const Plane* plane, Point point) noexcept nogil:
    cdef float shrink = 1 / plane.scale  # exact, as the scale is a power of two
    cdef float x = clamped(point.x * shrink - <float>0.5, 0, plane.width - 1)
    cdef float y = clamped(point.y * shrink - <float>0.5, 0, plane.height - 1)
    cdef int column = min(<int>x, plane.width - 2), row = min(<int>y, plane.height - 2)
    cdef const float* upper = plane.shades + row * plane.width + column
    cdef const float* lower = upper + plane.width
    cdef float above = upper[0] + (upper[1] - upper[0]) * (x - column)
    cdef float below = lower[0] + (lower[1] - lower[0]) * (x - column)
    return above + (below - above) * (y - row)


cdef inline void halve(const Plane* plane, Plane* half) noexcept nogil:
    cdef int x, y
    cdef const float* upper
    cdef const float* lower
    for y in range(half.height):
        upper = plane.shades + 2 * y * plane.width
        lower = upper + plane.width
        for x in range(half.width):
            half.shades[y * half.width + x] = (
                upper[2 * x] + upper[2 * x + 1] + lower[2 * x] + lower[2 * x + 1]
            ) / 4


cdef inline float noise_in(const Plane* plane) noexcept nogil:
    """The lower quartile of the second differences, which a slope leaves alone and print seldom reaches."""
    cdef int counts[256]
    cdef int place, eighths, total = 0
    cdef const float* shades = plane.shades
    for eighths in range(256):
        counts[eighths] = 0
    for place in range(2, plane.width * plane.height - 2, 7):
        counts[min(255, <int>(8 * fabsf(shades[place - 2] + shades[place + 2] - 2 * shades[place])))] += 1
        total += 1
    total //= 4
    for eighths in range(256):
        total -= counts[eighths]
        if total <= 0:
            break
    return eighths / 8.0
