"""Contestants that run in this process."""

import ctypes
from array import array
from pathlib import Path
from time import perf_counter

import ninefold
from contest import Contestant, Run
from ninefold._kernels import Job, engine


def library(threads: int = 1) -> Contestant:
    def run(puzzles: bytes) -> Run:
        began = perf_counter()
        solutions, counts = ninefold.solve_packed(puzzles, threads=threads)
        return Run(perf_counter() - began, solutions, counts)

    return run


def kernel(algorithm: str, *, portable: bool = False) -> Contestant:
    def run(puzzles: bytes) -> Run:
        began = perf_counter()
        job = (engine.Job if portable else Job)(puzzles, 2, algorithm)
        job.run(2**62)
        return Run(perf_counter() - began, job.solutions, job.counts)

    return run


def outsider(path: Path) -> Contestant:
    solve = ctypes.CDLL(str(path.resolve())).solve_packed

    def run(puzzles: bytes) -> Run:
        size = len(puzzles) // 81
        solutions, counts = ctypes.create_string_buffer(len(puzzles)), (ctypes.c_int32 * size)()
        began = perf_counter()
        solve(puzzles, solutions, counts, size, 2)
        return Run(perf_counter() - began, solutions.raw, array("I", bytes(counts)))

    return run
