"""Contestants that run in this process."""

import ctypes
from array import array
from importlib import import_module
from pathlib import Path
from time import perf_counter

import ninefold
from contest import Contestant, Run
from ninefold._kernels import Job, engine


def library(threads: int = 1, smallest: bool = True) -> Contestant:
    def run(puzzles: bytes) -> Run:
        began = perf_counter()
        solutions, counts = ninefold.solve_packed(puzzles, threads=threads, smallest=smallest)
        return Run(perf_counter() - began, solutions, counts)

    return run


def kernel(algorithm: str, build: str | None = None) -> Contestant:
    """`build` is the end of an engine's name, such as "_avx2". By default it is the one that was picked."""
    job_type = Job if build is None else import_module(engine.__name__ + build).Job

    def run(puzzles: bytes) -> Run:
        began = perf_counter()
        job = job_type(puzzles, 2, algorithm)
        job.run(2**62)
        return Run(perf_counter() - began, job.solutions, job.counts)

    return run


def one_by_one(smallest: bool) -> Contestant:
    def run(puzzles: bytes) -> Run:
        lines = [puzzles[start : start + 81].decode() for start in range(0, len(puzzles), 81)]
        solve, statuses, solutions = ninefold.solve, [], []
        began = perf_counter()
        for line in lines:
            status, solution = solve(line, smallest=smallest)
            statuses.append(status)
            solutions.append(solution or line)
        seconds, counts = perf_counter() - began, {"unique": 1, "multiple": 2}
        return Run(seconds, "".join(solutions).encode(), [counts.get(status, 0) for status in statuses])

    return run


def outsider(path: Path, limit: int = 2) -> Contestant:
    solve = ctypes.CDLL(str(path.resolve())).solve_packed

    def run(puzzles: bytes) -> Run:
        size = len(puzzles) // 81
        solutions, counts = ctypes.create_string_buffer(len(puzzles)), (ctypes.c_int32 * size)()
        began = perf_counter()
        solve(puzzles, solutions, counts, size, limit)
        return Run(perf_counter() - began, solutions.raw, array("I", bytes(counts)))

    return run
