# A node of the sliced kernel while it is not in slices. A byte for each cell makes text and guesses cheap:
#
#     byte   0 ... 80          81 ... 91           92
#            digits 1 to 8     digit 9, a bit      where to guess,
#            of each cell      for each cell       as row << 4 | column
from libc.stdint cimport uint8_t, uint16_t
from libc.string cimport memcpy

from ninefold._kernels.vector cimport (
    bytes16,
    bytes_load,
    bytes_look_up,
    bytes_store,
    bytes_top_bits,
    quad,
)


cdef enum:
    RECORD_BYTES = 96


cdef struct Record:
    uint8_t cells[81]
    uint8_t nines[11]
    uint8_t choice
    uint8_t doublings  # each of its solutions stands for two to this power
    uint8_t unused[2]


cdef inline bytes16 _table(const char* entries) noexcept nogil:
    return bytes_load(<const uint8_t*>entries)


cdef inline void read_record(Record* record, const uint8_t* text) noexcept nogil:
    # By a character's last four bits, which are 0 for '0' and 14 for '.'.
    cdef bytes16 digits = _table(b"\xff\x01\x02\x04\x08\x10\x20\x40\x80\0\0\0\0\0\xff\0")
    cdef bytes16 nine = _table(b"\xff\0\0\0\0\0\0\0\0\xff\0\0\0\0\xff\0")
    cdef bytes16 chunk
    cdef uint16_t nines
    cdef int part
    for part in range(5):
        chunk = bytes_load(text + 16 * part) & 15
        bytes_store(record.cells + 16 * part, bytes_look_up(digits, chunk))
        nines = bytes_top_bits(bytes_look_up(nine, chunk))
        memcpy(record.nines + 2 * part, &nines, 2)
    chunk = bytes_load(text + 65) & 15
    bytes_store(record.cells + 65, bytes_look_up(digits, chunk))
    record.nines[10], record.doublings = bytes_top_bits(bytes_look_up(nine, chunk)) >> 15, 0


cdef inline void write_record(const Record* record, uint8_t* text) noexcept nogil:
    """The record must be solved. A cell with none of the first eight digits is a 9."""
    cdef bytes16 by_low_half = _table(b"912.3...4.......")
    cdef bytes16 less_by_high_half = _table(b"\0\4\3.\2...\1.......")
    cdef bytes16 chunk, low, high
    cdef int part, first
    for part in range(6):
        first = min(16 * part, 65)
        chunk = bytes_load(record.cells + first)
        low = chunk & 15
        high = <bytes16>(<quad>chunk >> 4) & 15
        bytes_store(text + first, bytes_look_up(by_low_half, low) - bytes_look_up(less_by_high_half, high))


cdef inline void split_record(Record* record, Record* child) noexcept nogil:
    """The child takes the chosen cell's lowest digit, and the record keeps the others."""
    cdef unsigned int cell = 9 * (record.choice >> 4) + (record.choice & 15)
    cdef uint8_t digits = record.cells[cell], nines = record.nines[cell >> 3]
    child[0] = record[0]
    record.cells[cell] = digits & (digits - 1)
    child.cells[cell] = digits & -digits
    child.nines[cell >> 3] = nines & ~(1 << (cell & 7))
