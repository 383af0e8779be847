# Cython sees each vector type as an integer, so & | ^ ~ + - << >> act on every element at once.
# It will not notice a scalar mixed up with a vector; the C compiler will.
from libc.stdint cimport uint8_t, uint32_t, uint64_t


cdef extern from "vector.h" nogil:
    enum: VECTOR_BITS

    ctypedef uint32_t quad    # four 32-bit elements; the kernels keep the last one zero
    ctypedef uint32_t wide    # as many 32-bit elements as the build's widest vector holds
    ctypedef uint8_t bytes16

    int popcount(uint32_t word)
    int popcount64(uint64_t word)
    int lowest_bit(uint32_t word)    # the word must not be zero
    int highest_bit(uint32_t word)   # nor here
    int lowest_bit64(uint64_t word)  # 64 if the word is zero

    int rolled(int count)  # hides a count from the compiler, so that it leaves that loop a loop

    uint32_t element(quad vector, int index)  # also of a `wide`

    wide wide_splat(uint32_t word)
    wide wide_mask(uint32_t word)  # likewise, for a constant that a loop uses often
    wide unmerged(wide x)          # the same, but hidden from the compiler in wasm
    quad quad_of(uint32_t a, uint32_t b, uint32_t c)
    quad quad_of_four(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
    quad quad_rotate(quad x)       # (a, b, c) becomes (b, c, a)
    bint quad_any(quad x)
    quad zip_low(quad a, quad b)   # interleaves the first eight bytes of each
    quad zip_high(quad a, quad b)  # and the last eight
    wide wide_zip_low(wide a, wide b)   # likewise, in each sixteen bytes
    wide wide_zip_high(wide a, wide b)
    wide wide_gather(uint8_t** rows, int at)  # sixteen bytes from rows[0], the next from rows[128], and so on
    void wide_scatter(uint8_t** rows, int at, wide x)

    bytes16 bytes_load(const uint8_t* source)
    void bytes_store(uint8_t* target, bytes16 x)
    bytes16 bytes_splat(uint8_t byte)
    bytes16 bytes_equal(bytes16 a, bytes16 b)  # 0xFF where true
    bytes16 bytes_below(bytes16 a, bytes16 b)  # unsigned
    uint32_t bytes_top_bits(bytes16 x)         # bit i is the top bit of byte i
    bytes16 bytes_look_up(bytes16 table, bytes16 places)  # each place must be below 16
    const bytes16 ONE_BIT_EACH                 # byte i has bit i % 8

    ctypedef uint32_t lanes  # sixteen 16-bit elements; a comparison gives 0xFFFF where it is true
    lanes lanes_splat(uint32_t word)
    lanes lanes_equal(lanes a, lanes b)
    lanes lanes_above(lanes a, lanes b)         # signed
    lanes lanes_least(lanes a, lanes b)         # unsigned
    lanes lanes_most(lanes a, lanes b)
    uint32_t lanes_union(lanes x)               # the bits that some lane has
    uint32_t lanes_top_bits(lanes x)            # of a comparison: bit 2 * i is set where lane i is true
    lanes lanes_table(const void* source)       # sixteen bytes, for lanes_look_up
    lanes lanes_look_up(lanes table, lanes x)   # replaces each byte, which must be below 16, by that entry

    bint processor_has_avx2()
    bint processor_has_avx512()
