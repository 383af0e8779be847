from libc.stdint cimport int32_t


cdef class Program:
    cdef readonly object board
    cdef readonly list domains, roles
    cdef list helpers  # the variables that -1, -2 and so on stand for
    cdef int32_t* words
    cdef Py_ssize_t size, room, records, edges
    cdef dict pairs, graphs, paths
    cdef list path_words  # where each path names its graph

    cdef int named(self, int cell) except -1
    cdef int32_t* record(self, int kind, int guard, Py_ssize_t size) except NULL
    cpdef int variable(self, mask, role) except -1
    cpdef add(self, int kind, int guard, tuple words)
    cdef add_sum(self, tuple cells, tuple weights, int total, int guard)
    cdef relate(self, tuple cells, tuple table)
    cpdef spell(self, tuple cells, bytes graph, int guard)
    cdef require_any(self, literals)
    cdef finish(self)
