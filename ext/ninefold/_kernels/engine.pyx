"""The kernels' Python host."""

from cpython.bytes cimport PyBytes_AS_STRING, PyBytes_FromStringAndSize
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.exc cimport PyErr_CheckSignals
from cpython.mem cimport PyMem_Free, PyMem_Malloc
from cpython.unicode cimport PyUnicode_AsUTF8AndSize, PyUnicode_DecodeASCII
from libc.stdint cimport uint8_t, uint32_t, uint64_t, uintptr_t
from libc.string cimport memchr, memset

cimport ninefold._kernels.classic.automatic as automatic
cimport ninefold._kernels.vector as vector
from ninefold._kernels.batch cimport Batch
from ninefold._kernels.kernels cimport Kernel, find_kernel
from ninefold._kernels.packed cimport first_stray_byte

from array import array

from ninefold._board.errors import PuzzleError

VECTOR_BITS = vector.VECTOR_BITS
cdef object ZERO = array("I", [0])


cdef enum:
    NODES_WITH_THE_GIL = 8  # letting go of it would take much of their time
    NODES_PER_TURN = 50000


cdef inline void* aligned(void* memory) noexcept:
    return <void*>((<uintptr_t>memory + 63) & ~<uintptr_t>63)


def can_use_avx2():
    return vector.processor_has_avx2()


def can_use_avx512():
    return vector.processor_has_avx2() and vector.processor_has_avx512()


cdef check_packed(const uint8_t* text, size_t length):
    cdef size_t stray = first_stray_byte(text, length)
    if stray < length:
        raise PuzzleError(
            f"puzzle {stray // 81 + 1} has {text[stray:stray + 1]!r} in cell {stray % 81 + 1}: "
            "packed puzzles hold only the characters 1 to 9, and . or 0 for a blank, with no separators"
        )
    if length % 81:
        raise PuzzleError(f"packed puzzles take 81 bytes each, but the last one has {length % 81}")


def solve_line(puzzle, bint smallest):
    cdef Py_ssize_t length = 0
    cdef const uint8_t* text
    if type(puzzle) is not str or len(<str>puzzle) != 81:
        return None
    try:
        text = <const uint8_t*>PyUnicode_AsUTF8AndSize(puzzle, &length)
    except UnicodeError:
        return None
    if first_stray_byte(text, 81) < 81 or (memchr(text, c"0", 81) and memchr(text, c".", 81)):
        return None
    cdef uint8_t solution[81]
    cdef uint32_t found = 0
    cdef Batch batch
    memset(&batch, 0, sizeof(batch))
    batch.puzzles, batch.solutions, batch.counts = text, solution, &found
    batch.size, batch.limit, batch.any_solution = 1, 2, not smallest
    cdef void* memory = PyMem_Malloc(sizeof(automatic.Automatic) + 63)
    if not memory:
        raise MemoryError
    try:
        batch.state = aligned(memory)
        automatic.start(&batch)
        automatic.advance(&batch, NODES_WITH_THE_GIL)
        while not batch.finished:
            with nogil:
                automatic.advance(&batch, batch.nodes + NODES_PER_TURN)
            PyErr_CheckSignals()
    finally:
        PyMem_Free(memory)
    return found, PyUnicode_DecodeASCII(<char*>solution, 81, NULL)


cdef class Job:
    cdef Batch batch
    cdef Kernel kernel
    cdef void* memory
    cdef Py_buffer puzzle_view, count_view
    cdef bytes packed_solutions
    cdef readonly object counts
    cdef Job whole             # of which this is a part, and which owns its buffers
    cdef size_t done_by_parts

    def __init__(self, puzzles, uint32_t limit, str algorithm="auto"):
        self.kernel = find_kernel(algorithm.encode())
        if not self.kernel.state_bytes:
            raise ValueError(f"there is no algorithm named {algorithm!r}")
        if limit < 1:
            raise ValueError("the limit must be at least 1")
        PyObject_GetBuffer(puzzles, &self.puzzle_view, PyBUF_SIMPLE)
        self.batch.puzzles = <const uint8_t*>self.puzzle_view.buf
        check_packed(self.batch.puzzles, self.puzzle_view.len)
        self.batch.size = self.puzzle_view.len // 81
        self.batch.limit = limit
        self.packed_solutions = PyBytes_FromStringAndSize(NULL, self.puzzle_view.len)
        self.batch.solutions = <uint8_t*>PyBytes_AS_STRING(self.packed_solutions)
        self.counts = ZERO * self.batch.size
        # Holding a view keeps the array from being resized under the kernel.
        PyObject_GetBuffer(self.counts, &self.count_view, PyBUF_SIMPLE)
        self.batch.counts = <uint32_t*>self.count_view.buf
        self.start()

    cdef start(self):
        self.memory = PyMem_Malloc(self.kernel.state_bytes + 63)
        if not self.memory:
            raise MemoryError
        self.batch.state = aligned(self.memory)
        self.kernel.start(&self.batch)

    def __dealloc__(self):
        PyMem_Free(self.memory)
        PyBuffer_Release(&self.puzzle_view)
        PyBuffer_Release(&self.count_view)

    def part(self, size_t first, size_t size):
        if first >= self.batch.size:
            raise IndexError(f"there is no puzzle {first}")
        cdef Job part = Job.__new__(Job)
        part.whole, part.kernel, part.batch.limit = self, self.kernel, self.batch.limit
        part.batch.puzzles = self.batch.puzzles + 81 * first
        part.batch.solutions = self.batch.solutions + 81 * first
        part.batch.counts = self.batch.counts + first
        part.batch.size = min(size, self.batch.size - first)
        part.start()
        return part

    def run(self, uint64_t budget):
        cdef size_t before = self.batch.finished
        with nogil:
            self.kernel.advance(&self.batch, self.batch.nodes + min(budget, ~self.batch.nodes))
        if self.whole is not None:
            self.whole.done_by_parts += self.batch.finished - before
        return self.batch.finished == self.batch.size

    @property
    def size(self):
        return self.batch.size

    @property
    def nodes(self):
        return self.batch.nodes

    @property
    def finished(self):
        return self.batch.finished

    @property
    def solutions(self):
        if self.batch.size in (self.batch.finished, self.done_by_parts):
            return self.packed_solutions
        cdef size_t final = 81 * self.batch.finished
        return self.packed_solutions[:final] + self.batch.puzzles[final:81 * self.batch.size]
