# Proofs by contradiction: suppose a candidate, follow the singles, and reach a constraint with no option.
#
# A proof is a list of facts, each resting on earlier ones. Where the singles run out, a nested proof may rule
# out one more candidate under the supposition, so with enough nesting every false candidate has a proof.
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t
from libc.stdlib cimport realloc
from libc.string cimport memcpy

from ninefold._explaining.classic.board cimport (
    ALL_NINE,
    BY_ANY,
    CANDIDATES,
    CONSTRAINTS,
    Board,
    Grid,
    has_strong_link,
    lowest,
    pop_bit,
    several,
)


cdef enum Reason:
    SUPPOSED    # the candidate is true, for the sake of argument
    FORCED      # it is true, as the last option of the constraint
    RULED_OUT   # it is false, as the rival of a true one
    REFUTED     # it is false, by the nested proof that ends just before
    IMPOSSIBLE  # the constraint has no option left


# Which singles a proof may follow.
cdef enum Rules:
    ONE_DIGIT
    ALL_SINGLES


cdef enum:
    MET = 512  # set in a constraint's options once one of them is true


cdef struct Fact:
    uint8_t reason, parent_count
    uint8_t needed     # by `trim`: 1 if the last elimination rests on it, 2 if another does, 3 if both
    int16_t candidate, constraint
    int moved_to
    int parents[9]


cdef struct Proof:
    const Board* board
    Rules rules
    int most_nested    # the most facts that a nested proof may have
    bint singles_wait  # whether the board may have singles that are yet to be placed
    Fact* facts
    int size, capacity
    int shared         # how many facts the last `trim` found needed twice
    bint out_of_memory
    int fact_against[CANDIDATES]  # read only for candidates that the current supposition has ruled out


# The board under a supposition.
cdef struct World:
    uint16_t options[CONSTRAINTS]
    int waiting, done
    uint16_t queue[CONSTRAINTS]   # constraints that are down to one option


cdef inline bint make_room(Proof* proof) noexcept nogil:
    """Room for a fact about every candidate, which is the most that following singles can add."""
    cdef Fact* facts
    if proof.size + CANDIDATES + 2 > proof.capacity:
        facts = <Fact*>realloc(proof.facts, 2 * (proof.capacity + CANDIDATES) * sizeof(Fact))
        if facts:
            proof.facts, proof.capacity = facts, 2 * (proof.capacity + CANDIDATES)
        else:
            proof.out_of_memory = True
    return not proof.out_of_memory


cdef inline int note(Proof* proof, Reason reason, int candidate, int constraint, int parent) noexcept nogil:
    cdef Fact* fact = &proof.facts[proof.size]
    fact.reason, fact.candidate, fact.constraint, fact.needed = reason, candidate, constraint, 0
    fact.parents[0], fact.parent_count = parent, parent >= 0
    proof.size += 1
    return proof.size - 1


cdef inline int note_exhausted(
    Proof* proof, const World* world, Reason reason, int candidate, int constraint
) noexcept nogil:
    """Note a fact that rests on every option that the constraint has lost."""
    cdef Fact* fact = &proof.facts[note(proof, reason, candidate, constraint, -1)]
    cdef uint32_t lost = proof.board.options[constraint] & ~world.options[constraint]
    cdef const uint16_t* members = proof.board.grid.members[constraint]
    while lost:
        fact.parents[fact.parent_count] = proof.fact_against[members[pop_bit(&lost)]]
        fact.parent_count += 1
    return proof.size - 1


cdef inline bint rule_out(
    Proof* proof, World* world, Reason reason, int candidate, int parent
) noexcept nogil:
    """This and the next two functions return whether the proof has reached its contradiction."""
    cdef const Grid* grid = proof.board.grid
    cdef int home, constraint, left
    proof.fact_against[candidate] = note(proof, reason, candidate, -1, parent)
    for home in range(proof.rules == ONE_DIGIT, 4):
        constraint = grid.homes[candidate][home]
        left = world.options[constraint] = world.options[constraint] & ~grid.bits[candidate][home]
        if not left:
            note_exhausted(proof, world, IMPOSSIBLE, candidate, constraint)
            return True
        if not several(left):
            world.queue[world.waiting] = constraint
            world.waiting += 1
    return False


cdef inline bint make_true(Proof* proof, World* world, int fact) noexcept nogil:
    cdef const Grid* grid = proof.board.grid
    cdef int home, constraint, candidate = proof.facts[fact].candidate
    cdef uint32_t rivals
    for home in range(4):
        world.options[grid.homes[candidate][home]] |= MET
    for home in range(proof.rules == ONE_DIGIT, 4):
        constraint = grid.homes[candidate][home]
        rivals = world.options[constraint] & ALL_NINE & ~grid.bits[candidate][home]
        while rivals:
            if rule_out(proof, world, RULED_OUT, grid.members[constraint][pop_bit(&rivals)], fact):
                return True
    return False


cdef inline bint follow_singles(Proof* proof, World* world) noexcept nogil:
    cdef int constraint, candidate
    while world.done < world.waiting:
        constraint = world.queue[world.done]
        world.done += 1
        if not world.options[constraint] & MET:
            candidate = proof.board.grid.members[constraint][lowest(world.options[constraint])]
            if make_true(proof, world, note_exhausted(proof, world, FORCED, candidate, constraint)):
                return True
    return False


cdef inline void trim(Proof* proof, int start) noexcept nogil:
    """Of the facts from `start` on, keep those that the last one rests on."""
    cdef Fact* facts = proof.facts
    cdef int index, slot, parent, last = proof.size - 1
    for index in range(start, last):
        facts[index].needed = 0
    for slot in range(facts[last].parent_count):
        parent = facts[last].parents[slot]
        facts[parent].needed = 1 if parent == last - 1 else 2
    for index in range(last - 1, start, -1):
        for slot in range(facts[index].parent_count if facts[index].needed else 0):
            facts[facts[index].parents[slot]].needed |= facts[index].needed
    facts[last].needed = 2
    proof.size, proof.shared = start, 0
    for index in range(start, last + 1):
        if facts[index].needed:
            facts[index].moved_to = proof.size
            proof.size += 1
            proof.shared += facts[index].needed == 3
            for slot in range(facts[index].parent_count):
                if facts[index].parents[slot] >= start:
                    facts[index].parents[slot] = facts[facts[index].parents[slot]].moved_to
    for index in range(start, last + 1):
        if facts[index].needed:
            facts[facts[index].moved_to] = facts[index]


cdef inline bint refute_within(Proof* proof, World* world, int nesting) noexcept nogil:
    """Rule out candidates by nested proofs until the world breaks or none is left to rule out.

    Cheap and useful ones go first: the least nested, and of those the ones that force another candidate.
    """
    cdef int effort = 0, candidate, options, start
    cdef bint progressed
    while effort < 2 * nesting:
        progressed = False
        for candidate in range(CANDIDATES):
            options = world.options[candidate // 9]
            if options & MET or not options >> candidate % 9 & 1:
                continue
            if has_strong_link(proof.board.grid, world.options, candidate, BY_ANY) == effort % 2:
                continue
            start = proof.size
            if not refute(proof, world.options, candidate, effort // 2) or not make_room(proof):
                continue
            if proof.size - start > proof.most_nested:
                proof.size = start
            else:
                if rule_out(proof, world, REFUTED, candidate, proof.size - 1) or follow_singles(proof, world):
                    return True
                progressed = True
                if effort > 1:
                    break
        effort = 0 if progressed else effort + 1
    return False


cdef inline bint refute(Proof* proof, const uint16_t* options, int candidate, int nesting) noexcept nogil:
    """Add a proof that `candidate` is false where `options` are open, if `nesting` levels allow one."""
    cdef World world
    cdef int constraint, start = proof.size
    if not make_room(proof):
        return False
    memcpy(world.options, options, sizeof(world.options))
    world.waiting = world.done = 0
    for constraint in range(CONSTRAINTS if proof.singles_wait and not start else 0):
        if options[constraint] and not several(options[constraint]):
            world.queue[world.waiting] = constraint
            world.waiting += 1
    if (
        make_true(proof, &world, note(proof, SUPPOSED, candidate, -1, -1))
        or follow_singles(proof, &world)
        or refute_within(proof, &world, nesting)
    ):
        trim(proof, start)
        return True
    proof.size = start
    return False
