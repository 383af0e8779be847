"""The compiled solvers, at the widest vector width that this processor has."""

from ninefold._kernels import engine as portable

TYPE_CHECKING = False  # as typing's, which is slow to import in Pyodide
if TYPE_CHECKING or not portable.can_use_avx2():
    from ninefold._kernels.engine import Job
else:
    from ninefold._kernels.engine_avx2 import Job

__all__ = ["Job"]
