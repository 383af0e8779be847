"""Runs a network that model.py describes."""

from cpython.mem cimport PyMem_Calloc, PyMem_Free
from libc.math cimport sqrtf
from libc.stdint cimport uint8_t

from struct import unpack

from ninefold._vision.model import FLATNESS


cdef enum:
    MOST_VALUES = 8192  # between two layers
    # So many outputs are summed at once, in registers. A last block may run past its layer's outputs.
    BLOCK = 16


cdef struct Layer:
    int inputs
    int outputs
    int kernel
    int stride
    int padding


cdef struct Term:
    float value
    int weights  # where those of its outputs begin


cdef inline void add_up(
    const Term* term, const float* weights, const float* biases, float* target
) noexcept nogil:
    """The terms end with a zero. Given their number, gcc would vectorise the wrong loop."""
    cdef float sums[BLOCK]
    cdef const float* factors
    cdef int output
    for output in range(BLOCK):
        sums[output] = biases[output]
    while term.value != 0:
        factors = weights + term.weights
        for output in range(BLOCK):
            sums[output] += term.value * factors[output]
        term += 1
    for output in range(BLOCK):
        target[output] = sums[output]


cdef int convolve(
    Layer layer, const float* weights, const float* source, int side, float* target
) noexcept nogil:
    """Both `source` and `target` go by row, column and channel. Gives the target's side."""
    cdef int new_side = (side + 2 * layer.padding - layer.kernel) // layer.stride + 1
    cdef const float* biases = weights + layer.kernel * layer.kernel * layer.inputs * layer.outputs
    cdef const float* values
    cdef int place, top, left, row, first, last, term, start, block, output, count
    cdef Term terms[MOST_VALUES]
    for place in range(new_side * new_side):
        top = place // new_side * layer.stride - layer.padding
        left = place % new_side * layer.stride - layer.padding
        first, last, count = max(0, -left), min(layer.kernel, side - left), 0
        for row in range(max(0, -top), min(layer.kernel, side - top)):
            values = source + ((top + row) * side + left + first) * layer.inputs
            start = (row * layer.kernel + first) * layer.inputs
            # The rectifier leaves most values at zero. Listing the others first avoids a branch for each.
            for term in range((last - first) * layer.inputs):
                terms[count] = Term(values[term], (start + term) * layer.outputs)
                count += values[term] != 0
        terms[count].value = 0
        for block in range((layer.outputs + BLOCK - 1) // BLOCK):
            output = block * BLOCK
            add_up(terms, weights + output, biases + output, target + place * layer.outputs + output)
    return new_side


cdef int size_of(Layer layer) noexcept nogil:
    return (layer.kernel * layer.kernel * layer.inputs + 1) * layer.outputs


cdef class Network:
    cdef float* weights
    cdef Layer[16] layers
    cdef int depth, size
    cdef float[2][MOST_VALUES] values

    def __cinit__(self, model, bytes weights not None):
        cdef int place, count = 0
        self.size = model.size
        for shape in model.layers:
            self.layers[self.depth] = shape._asdict()
            count += size_of(self.layers[self.depth])
            self.depth += 1
        self.weights = <float*>PyMem_Calloc(count + BLOCK, sizeof(float))
        if not self.weights:
            raise MemoryError
        for place, weight in enumerate(unpack(f"<{count}e", weights)):
            self.weights[place] = weight

    def __dealloc__(self):
        PyMem_Free(self.weights)

    def outputs(self, bytes patch not None):
        cdef const uint8_t* shades = patch
        cdef const float* weights = self.weights
        cdef float* source = self.values[0]
        cdef float* target = self.values[1]
        cdef int place, level, side = self.size
        cdef float mean = 0, variance = 0, spread
        if len(patch) != side * side:
            raise ValueError(f"expected {side} by {side} pixels")
        for place in range(side * side):
            mean += shades[place]
        mean /= side * side
        for place in range(side * side):
            variance += (shades[place] - mean) * (shades[place] - mean)
        spread = sqrtf(variance) / side + FLATNESS
        for place in range(side * side):
            source[place] = (shades[place] - mean) / spread
        for level in range(self.depth):
            if level:
                for place in range(side * side * self.layers[level].inputs):
                    source[place] = max(source[place], 0)
            side = convolve(self.layers[level], weights, source, side, target)
            weights += size_of(self.layers[level])
            source, target = target, source
        return [source[place] for place in range(self.layers[self.depth - 1].outputs)]
