"""Prints the kernels' answers, for build/aarch64.py to compare. It needs no other package."""

import json
import platform
from itertools import islice
from pathlib import Path

import boards
import oracle
from ninefold._kernels import Job
from ninefold._model.document import from_document
from ninefold._solving import general
from ninefold._solving.effort import Effort

print(platform.machine())
lines = boards.of_every_kind(600)
for algorithm in ("single", "sliced", "rescue"):
    job = Job("".join(lines).encode(), 50, algorithm)
    job.run(2**62)
    for place, line in enumerate(lines):
        print(job.counts[place], job.solutions[81 * place : 81 * place + 81].decode())
        assert place % 10 or min(job.counts[place], 2) == len(list(islice(oracle.solutions(line), 2))), line
for text in (Path(__file__).parents[1] / "puzzles" / "variants.jsonl").read_text("utf-8").splitlines():
    print(general.solve(from_document(json.loads(text)), Effort()))
