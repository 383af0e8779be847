"""The compiled solvers, in the quickest build that this processor can run."""

from ninefold._kernels import engine as portable

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING or not portable.can_use_avx2():
    from ninefold._kernels.engine import Job, solve_line
elif portable.can_use_avx512():
    from ninefold._kernels.engine_avx512 import Job, solve_line
else:
    from ninefold._kernels.engine_avx2 import Job, solve_line

__all__ = ["Job", "solve_line"]
