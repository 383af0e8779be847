# The last resort: the false candidates with the shortest proofs by contradiction. `variant` is the nesting,
# and `digits` is set if the proof keeps to one digit.
from libc.limits cimport INT_MAX
from libc.stdlib cimport free

from ninefold._explaining.classic.board cimport BY_ANY, CANDIDATES, Board, has_strong_link, is_open
from ninefold._explaining.classic.proof cimport ALL_SINGLES, ONE_DIGIT, Proof, Rules, refute
from ninefold._explaining.classic.search cimport NOTHING_FOUND, Finding, Search, draft, length_extra, offer


cdef enum:
    NESTED_PROOFS = 24  # nested proofs are slow to find, so the shortest of this many will do
    OUTGROWN = 16       # tenths: more than the length of such a proof adds


cdef inline void begin_proof(Proof* proof, const Board* board, Rules rules) noexcept nogil:
    proof.board, proof.rules, proof.facts = board, rules, NULL
    proof.size = proof.capacity = 0
    proof.most_nested = INT_MAX
    proof.singles_wait = proof.out_of_memory = False


cdef inline void argue(Search* search, Rules rules, int nesting, int most_nested, int enough) noexcept nogil:
    cdef const Board* board = &search.board
    cdef Proof proof
    cdef Finding* finding
    cdef int turn, candidate
    begin_proof(&proof, board, rules)
    proof.most_nested = most_nested
    # Ruling out one end of a strong link places the other, so those candidates go first.
    for turn in range(2 * CANDIDATES):
        candidate = turn % CANDIDATES
        if not enough:
            break
        if not is_open(board, candidate) or search.solution[candidate // 9] == c"1" + candidate % 9:
            continue
        if has_strong_link(board.grid, board.options, candidate, BY_ANY) != (turn < CANDIDATES):
            continue
        proof.size = 0
        if refute(&proof, board.options, candidate, nesting):
            # As Sudoku Explainer counts a length, what two branches have in common counts for each.
            finding = draft(search, length_extra(proof.size + proof.shared - 2), proof.size)
            finding.variant, finding.digits = nesting, (rules == ONE_DIGIT) << candidate % 9
            finding.removed[candidate % 9] = board.grid.only[candidate // 9]
            offer(search)
            enough -= 1
    search.out_of_memory |= proof.out_of_memory
    free(proof.facts)


cdef inline void contradictions_on_one_digit(Search* search, int _size) noexcept nogil:
    argue(search, ONE_DIGIT, 0, 0, CANDIDATES)


cdef inline void contradictions(Search* search, int _size) noexcept nogil:
    argue(search, ALL_SINGLES, 0, 0, CANDIDATES)


cdef inline void lightly_nested_contradictions(Search* search, int most_nested) noexcept nogil:
    """For rating: a puzzle is easier if short nested proofs are enough for it."""
    # Once a puzzle is past what this rung gives, the next one proves the same without so many failed tries.
    if search.floor < search.base + OUTGROWN:
        argue(search, ALL_SINGLES, 1, most_nested, NESTED_PROOFS)


cdef inline void nested_contradictions(Search* search, int _size) noexcept nogil:
    cdef int nesting, enough
    for nesting in range(1, 81):
        enough = NESTED_PROOFS if nesting == 1 else 1
        argue(search, ALL_SINGLES, nesting, INT_MAX, enough)
        if search.score != NOTHING_FOUND or search.out_of_memory:
            return
