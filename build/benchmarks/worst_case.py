"""The slowest board in wasm, alone and inside a batch, under symmetries.

Takes files in which the first run of 81 digits and dots on a line is a board.
"""

import random
import re
import sys
from pathlib import Path

from contest import BUNDLED, grids, packed, print_table
from contest.in_browser import arena
from mining import random_disguise
from ninefold._kernels import Job

DISGUISES = 200
SUSPECTS = 40
COMPANY = 500


def nodes(board: str) -> int:
    job = Job(board.encode(), 2)
    job.run(2**62)
    return job.nodes


def main(paths: list[Path]) -> None:
    rng = random.Random(0)
    lines = (line for path in paths for line in path.read_text().splitlines())
    originals = [found[0] for line in lines if (found := re.search(r"[0-9.]{81}", line))]
    boards = originals + [random_disguise(rng)(board) for board in originals for _ in range(DISGUISES)]
    easy = grids(packed(BUNDLED[0]))[:COMPANY].tobytes()
    with arena() as browser:
        wheel = browser.contestant("product", algorithm="auto", runtime="wheel")

        def milliseconds(puzzles: bytes) -> float:
            return 1000 * min(wheel(puzzles).seconds for _ in range(3))

        # Time follows nodes, which are quick to count natively, so only the boards with most are timed.
        suspects = [board.encode() for board in sorted(boards, key=nodes)[-SUSPECTS:]]
        alone = max(map(milliseconds, suspects))
        inside = max(milliseconds(easy + board + easy) for board in suspects)
    row = [len(boards), nodes(suspects[-1].decode()), alone, inside]
    print_table(
        "Slowest", ["boards", "most nodes", "ms alone", f"ms among {2 * COMPANY} easy"], {"wheel": row}
    )


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or BUNDLED[-1:])
