# Sums, for sixteen nodes at once. Only the low end of a mask is cheap to find, so each variable has two
# views, the second mirrored, and a sum's ceiling is its floor in the other view.
from libc.stdint cimport int32_t
from libc.stdlib cimport abs

from ninefold._kernels.general.state cimport Rule, Search
from ninefold._kernels.general.sums cimport Group
from ninefold._kernels.general.sweep.masks cimport (
    is_zero, lowests, mirrored, powers_of_two, sizes, totals, up_to_highest,
)
from ninefold._kernels.vector cimport highest_bit, lanes, lanes_above, lanes_splat, lanes_top_bits


cdef struct View:  # one of the two is zero in each lane
    lanes open, placed


cdef inline void open_views(View* views, lanes domain) noexcept nogil:
    cdef lanes single = is_zero(domain & (domain - 1)), mirror = mirrored(domain)
    views[0].open, views[0].placed = domain & ~single, domain & single
    views[1].open, views[1].placed = mirror & ~single, mirror & single


cdef inline lanes close_views(const View* views) noexcept nogil:
    return views[0].placed | views[0].open & mirrored(views[1].open)


cdef inline lanes sweep_sum(const Search* s, const Rule* rule, int upward, lanes* effect) noexcept nogil:
    """From one side, as `run_sum` does from both. `effect` is not zero in the lanes where it acted."""
    cdef View* views = <View*>s.sweeper.views
    cdef lanes* ends = s.sweeper.scratch  # for each group, the digits at which a run of taken ones ends
    cdef const int32_t* variable = s.words + rule.first
    cdef const Group* groups = <const Group*>(s.words + rule.data)
    cdef View* side
    cdef View* view
    cdef lanes none = lanes_splat(0), least = none, offered, placed, free, slack, scale, step, trimmed = none
    cdef int group, place, weight, size, mirror, total = -rule.extra if upward else rule.extra
    for group in range(rule.count):
        weight, size = groups[group].weight, groups[group].size
        mirror = upward ^ (weight < 0)
        side, weight = views + mirror, abs(weight)
        total += 17 * weight * size * mirror
        if size == 1:
            view = side + 2 * variable[0]
            free = lowests(view.open | view.placed)
            ends[group] = ~free
            step = sizes(free ^ (free - 1))
        else:
            offered = placed = none
            for place in range(size):
                offered |= side[2 * variable[place]].open
                placed |= side[2 * variable[place]].placed
            free = offered = offered & ~placed
            for place in range(size):
                step = side[2 * variable[place]].open
                free ^= lowests(free & (step | -step))
            ends[group] = free | ~up_to_highest(offered ^ free)
            step = totals(offered ^ free | placed)
        least += step if weight == 1 else step * lanes_splat(weight)
        variable += size
    slack = lanes_splat(total) - least
    if lanes_top_bits(lanes_above(lanes_splat(s.width - 1), slack)) or rule.size < 8:
        variable, step = s.words + rule.first, powers_of_two(slack)
        for group in range(rule.count):
            weight, size = groups[group].weight, groups[group].size
            side = views + (upward ^ (weight < 0))
            scale = step if abs(weight) == 1 else powers_of_two(slack >> highest_bit(abs(weight)))
            for place in range(size):
                view = side + 2 * variable[place]
                free = view.open & -(lowests(ends[group] & (view.open | -view.open)) * scale)
                view.open ^= free
                trimmed |= free
            variable += size
    effect[0] = trimmed | lanes_above(none, slack)
    return lanes_above(none, slack)
