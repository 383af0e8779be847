"""What one call may spend: threads, and time."""

from time import monotonic

from ninefold._solving.packed import thread_count


class Effort:
    def __init__(self, threads: int | None = 1, time_budget: float | None = None) -> None:
        if time_budget is not None and not time_budget > 0:
            raise ValueError(f"the time budget must be more than 0 seconds, not {time_budget}")
        self.threads = thread_count(threads)
        self.time_budget = time_budget
        self._deadline = monotonic() + (time_budget or float("inf"))

    def check(self) -> None:
        if monotonic() > self._deadline:
            raise TimeoutError(f"the time budget of {self.time_budget:g} s ran out")
