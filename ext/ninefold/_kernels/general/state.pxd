# What a search of the general kernel holds, and the one way in which it changes: `narrow`.
#
# A variable is a cell, or a helper, such as which set of digits a cage holds. Its domain is a mask of the
# values that are left, where bit 0 is the program's lowest. Every narrowing goes on the trail with its
# reason. The trail is the queue of work to do, the record by which guesses are undone, and the evidence from
# which a dead end is explained. After the domains come the rules' notes, which the trail also restores.
#
# A search is one block of memory: a Search, and then the arrays that it points to. Those hold only offsets,
# so a copy of the block needs nothing but `lay_out` to carry on.
from libc.stdint cimport int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from ninefold._kernels.vector cimport highest_bit, lanes, lowest_bit


cdef enum:
    MOST_VALUES = 32
    MOST_CELLS = 2048
    MOST_RULES = 1 << 16
    NOTE_ROOM = 1 << 15  # on the trail
    NONE = -1
    LANES = 16
    DEPTHS = 32
    MOST_KNOWN = 4
    NOGOOD_WORDS = 1 << 20
    STACK_WORDS = 1 << 19


cdef enum:  # of a rule, in the order in which waiting rules run
    HOUSE
    SETS
    SUM
    PATH
    SAME
    COUNT
    JOINED
    REGIONS
    KINDS


cdef enum:  # a reason is one of these, plus TAGS times the index of its rule, cell, arc or nogood
    BY_RULE
    BY_FLOOR    # a sum whose other terms cannot be smaller
    BY_CEILING  # or larger
    BY_PEER
    BY_ARC
    BY_NOGOOD
    BY_GUARD    # a rule that failed when it was tried
    BY_CHOICE   # or anything else that is never explained
    TAGS


cdef struct Rule:
    int32_t kind
    int32_t first     # where its variables are listed in `words`: `size` terms, then any others
    int32_t size
    int32_t scope     # how many in all
    int32_t data      # where its table is in `words`
    int32_t count     # of that table's entries
    int32_t selector  # a variable with a value for each entry, or NONE
    int32_t extra     # as the kind has it
    int32_t guard     # a variable that must be yes for it to apply, or NONE
    bint implied      # by the others, so that it may be skipped


cdef struct Arc:  # one direction of a rule on two cells
    int32_t source, target
    int32_t table, back  # offsets in `words`, for this direction and the other


cdef struct Wake:  # some of the rules that read a variable
    uint64_t bits
    int32_t word


cdef struct Change:
    int32_t variable, reason
    uint32_t before, after


cdef struct Literal:  # "this variable has one of these values"
    int32_t variable
    uint32_t mask


cdef struct Step:  # of the path from the root: a guess, or what was left once a guess was exhausted
    int32_t variable
    uint32_t mask
    int32_t height  # of the trail before a guess; NONE for what was left


cdef struct Room:  # how many of each thing a search has memory for, or has used
    int32_t variables, notes, rules, words, arcs, peers, wakes, nodes, edges, longest, nogoods


cdef struct Learner:  # the search that takes one node at a time; see learner.pxd
    Step* path
    int32_t steps, level   # level counts the guesses on the path
    bint learning          # or else it only backtracks
    uint64_t dead_ends, restart_at, restarts
    uint32_t* blame        # for each variable, its recent share in dead ends
    uint32_t blame_step
    uint32_t* last_value
    uint32_t* needed       # for each variable, the lost values that a dead end rests on
    uint32_t* at_level
    Literal* lesson
    int32_t most_fleeting  # nogoods, before half are forgotten


cdef struct Branch:  # how a node of the sweeper came about
    uint32_t share   # of the whole tree, by estimate, in parts of 2 ** 31
    uint16_t move    # twice the variable guessed at, plus 1 if the guess was a digit's place
    uint16_t before  # how many values were left in all, before that guess


cdef struct Sweeper:  # the search that takes sixteen nodes at a time; see sweep/search.pxd
    bint started, may_restart
    lanes* domains
    lanes* absent    # for each selector, the digits that its cells may be without
    lanes* rare      # for each cell, the digits with at most two places in one of its houses
    lanes* views
    lanes* scratch
    uint16_t* peers  # those that share no house with a cell
    int32_t* first_peer
    uint16_t* stack  # untried nodes, each a Branch and then the domains of the choices
    int32_t height
    uint32_t busy    # bit 2 * i for lane i
    Branch branches[LANES]
    int32_t left[LANES]  # values in all, after the last sweep
    uint64_t sweeps, dead_ends, restart_at, done

    uint32_t* blame  # see sweep/ranking.pxd
    int32_t* impact
    int32_t usual_impact[DEPTHS]
    uint16_t* rank
    int32_t* worth   # for each rule and side, how much it has lately done


cdef struct Search:
    int32_t cells
    int32_t lowest, width  # a cell's values: the least, and how many bits they take
    uint32_t no, yes       # the values 1 and 2
    uint32_t digits        # those of the first house, and so of all that derived rules are made from
    int32_t side           # how many they are
    bint is_plain          # whether it has only what the sweeper knows
    Room room, used
    int32_t program_words  # the program stays at the start of `words`

    int32_t* words
    Rule* rules            # in order of kind
    int32_t first_rule[KINDS + 1]
    int32_t guard          # of the rules that are being made
    bint trying            # whether `narrow` only says if it would fail
    uint32_t* domains
    uint32_t* at_root      # the domains as they were before the first guess
    int32_t terms          # the program's own variables, which come first
    int32_t* choices       # those that the cells decide, and the selectors
    int32_t* free          # those that they do not; see learner.pxd
    uint8_t* is_free
    int32_t choice_count, free_count

    uint64_t* sees         # for each cell, a bitset of `cell_words` words: the cells that differ from it
    int32_t cell_words
    uint16_t* peers        # the same as lists, from first_peer[cell] to first_peer[cell + 1]
    int32_t* first_peer
    Arc* arcs              # likewise by source
    int32_t* first_arc
    Wake* wakes            # likewise by variable; see waking.pxd
    int32_t* first_wake
    uint64_t* waiting
    int32_t rule_words, quick_words, last_slow
    int32_t* scratch       # for whichever rule is running
    uint8_t* reached       # scratch for paths, all zero between uses
    int32_t* crossed

    Change* trail
    int32_t height, served  # the changes before `served` have had their consequences queued
    Change failure          # the narrowing that left nothing; `after` is what it allowed
    Literal* causes         # of one change, as its rule explains it
    int32_t cause_count
    uint64_t reasons_checked, reasons_unsound  # see auditing.pxd

    int32_t* nogoods        # see nogoods.pxd
    int32_t* watches
    uint64_t* watched
    int32_t lasting_words, fleeting

    Learner learner
    Sweeper sweeper
    bint derived           # whether the implied rules have been added
    int64_t credit         # how much work the learner may do before the sweeper has its turn
    bint wants_candidates  # only a solution with an unseen digit is then of interest
    bint finished
    uint64_t nodes, count, limit
    uint8_t* solutions     # the latest, and then the first `known`, a value a cell
    int32_t known
    uint32_t* seen         # for each cell, the digits that solutions have had


cdef inline uint32_t lowest(uint32_t mask) noexcept nogil:
    return mask & -mask


cdef inline uint32_t highest(uint32_t mask) noexcept nogil:
    """The mask must not be zero."""
    return <uint32_t>1 << highest_bit(mask)


cdef inline bint is_single(uint32_t mask) noexcept nogil:
    return not mask & (mask - 1)


cdef inline uint32_t first_values(int count) noexcept nogil:
    return (<uint64_t>1 << count) - 1


cdef inline int digit_total(uint32_t mask) noexcept nogil:
    cdef int total = 0
    while mask:
        total += lowest_bit(mask) + 1
        mask &= mask - 1
    return total


cdef inline bint differ(const Search* s, int first, int second) noexcept nogil:
    """Whether two variables are cells that cannot hold the same digit."""
    if first >= s.cells or second >= s.cells:
        return False
    return s.sees[first * s.cell_words + (second >> 6)] >> (second & 63) & 1


cdef inline bint narrow(Search* s, int variable, uint32_t allowed, int reason) noexcept nogil:
    """False if that leaves no value."""
    cdef uint32_t before = s.domains[variable]
    if not before & ~allowed:
        return True
    if not before & allowed:
        s.failure = Change(variable, reason, before, allowed)
        return False
    if s.trying:
        return True
    s.domains[variable] = before & allowed
    s.trail[s.height] = Change(variable, reason, before, before & allowed)
    s.height += 1
    return True


cdef inline bint fail(Search* s, int reason) noexcept nogil:
    """For a dead end that is no one variable's: it empties the spare one that follows the terms."""
    return narrow(s, s.terms, 0, reason)


cdef inline int with_clue(int reason, int cell) noexcept nogil:
    """A rule's reason may name a cell, from which its explanation is to start."""
    return reason + TAGS * MOST_RULES * cell


cdef inline void take_note(Search* s, int note, uint32_t value) noexcept nogil:
    """Notes only save work, so one for which the trail has no room is dropped."""
    if value != s.domains[note] and s.height < NOTE_ROOM:
        s.trail[s.height] = Change(note, BY_CHOICE, s.domains[note], value)
        s.domains[note] = value
        s.height += 1


cdef inline void undo(Search* s, int height) noexcept nogil:
    cdef int place
    for place in range(s.height - 1, height - 1, -1):
        s.domains[s.trail[place].variable] = s.trail[place].before
    s.height = s.served = height


cdef inline void cite(Search* s, int variable, uint32_t values) noexcept nogil:
    """Adds to an explanation that the variable has lost whichever of these values it has lost."""
    values &= s.at_root[variable] & ~s.domains[variable]
    s.causes[s.cause_count] = Literal(variable, values)
    s.cause_count += values != 0


cdef inline void cite_all(
    Search* s, const int32_t* variables, int count, uint32_t values, int but
) noexcept nogil:
    cdef int place
    for place in range(count):
        if variables[place] != but:
            cite(s, variables[place], values)


cdef inline int32_t* new_words(Search* s, int count) noexcept nogil:
    s.used.words += count
    return s.words + s.used.words - count


cdef inline int new_variable(Search* s, int values) noexcept nogil:
    s.domains[s.used.variables] = first_values(values)
    s.used.variables += 1
    return s.used.variables - 1


cdef inline int new_choice(Search* s, int values) noexcept nogil:
    s.choices[s.choice_count] = new_variable(s, values)
    s.choice_count += 1
    return s.used.variables - 1


cdef inline Rule* new_rule(Search* s, int kind, const int32_t* terms, int size) noexcept nogil:
    cdef Rule* rule = s.rules + s.used.rules
    cdef int place
    s.used.rules += 1
    rule[0] = Rule(kind, s.used.words, size, 0, 0, 0, NONE, NONE, s.guard, s.derived)
    for place in range(size):
        add_to_scope(s, rule, terms[place])
    return rule


cdef inline void add_to_scope(Search* s, Rule* rule, int variable) noexcept nogil:
    """Only while nothing else has been put in `words` since the rule was made."""
    new_words(s, 1)[0] = variable
    rule.scope += 1
