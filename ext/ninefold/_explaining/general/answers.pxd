# What readings have already said. Suppositions put the same masks to a reading again and again.
# A question is known by a 64-bit hash, and a new answer takes the place of whatever was in its slot.
from libc.stdint cimport uint32_t, uint64_t

from ninefold._explaining.general.world cimport Answer, Reading, World, allot


cdef enum:
    SLOT_BITS = 16
    MOST_KEPT = 13  # masks in an answer


cdef inline int start_keeping(World* world) except -1:
    if not world.answers:
        world.answers = <Answer*>allot(world, 1 << SLOT_BITS, sizeof(Answer))
    return 0


cdef inline uint64_t mixed(uint64_t question, uint64_t word) noexcept:
    question = (question ^ word) * <uint64_t>0x9E3779B97F4A7C15ULL
    return question ^ question >> 29


cdef inline uint64_t question_of(
    const World* world, const Reading* reading, int kind, const uint32_t* local
) noexcept:
    """`local` has a mask for each of the reading's cells."""
    cdef uint64_t question = mixed(<uint64_t>world.patience << 32, (reading - world.readings) << 8 | kind)
    cdef int place
    for place in range(reading.shown):
        question = mixed(question, local[place])
    return question


cdef inline Answer* slot_for(const World* world, uint64_t question) noexcept:
    return &world.answers[question >> (64 - SLOT_BITS)]
