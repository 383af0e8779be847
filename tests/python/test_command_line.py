"""The commands solve, count and convert, and what every command does with its inputs and its process."""

import fcntl
import json
import os
import pkgutil
import pty
import signal
import struct
import subprocess
import sys
import termios
import tomllib
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pytest
from click.testing import CliRunner

import ninefold
import oracle
from ninefold._cli import main, report
from ninefold._cli.processes import Processes
from ninefold._solving import packed
from oracle import INKALA, LEETCODE
from printers import framed

SOLVED = next(oracle.solutions(LEETCODE))
EMPTY = "." * 81
CLASHING = "55" + LEETCODE[2:]
UNSOLVABLE = "531" + LEETCODE[3:]
SEVERAL = LEETCODE[:72] + "." * 9
ENDLESS = ["count", "--limit=4000000000", EMPTY]


def run(*words, text=None):
    return CliRunner().invoke(main, words, input=text, catch_exceptions=False)


def table(result):
    return [line.split("\t") for line in result.stdout.splitlines()]


@contextmanager
def started(*words, **streams):
    environment = os.environ | {"PYTHONPATH": str(Path(ninefold.__file__).parent.parent)}
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
    command = [sys.executable, "-m", "ninefold", *words]
    # A test run in the background would pass on its own deafness to Ctrl-C.
    hear = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), "start_new_session": True}
    with subprocess.Popen(command, env=environment, **(hear | streams)) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def terminal():
    screen, device = pty.openpty()
    fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 24, 100, 0, 0))
    with open(screen, "rb", buffering=0) as reader, open(device, "wb") as writer:
        yield reader, writer


def test_solve_prints_every_status_in_order():
    result = run("solve", "-", text="\n".join([LEETCODE, SEVERAL, UNSOLVABLE, CLASHING] * 3))
    expected = [
        [SOLVED, "unique"],
        [min(oracle.solutions(SEVERAL)), "multiple"],
        [UNSOLVABLE, "unsolvable"],
        [CLASHING, "invalid"],
    ]
    assert (table(result), result.exit_code) == (expected * 3, 1)


def test_solve_as_json():
    result = run("solve", "--json", "-", text=f'{LEETCODE} "é" \\\n\n{CLASHING}\n{LEETCODE[1:]}')
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"line": 1, "label": '"é" \\', "puzzle": LEETCODE, "status": "unique", "solution": SOLVED},
        {"line": 3, "label": "", "puzzle": CLASHING, "status": "invalid", "solution": None},
        {"line": 4, "label": "", "status": "unreadable", "error": "line 4: 80 cells, not 81"},
    ]


def test_count():
    result = run("count", "--limit", "500", LEETCODE, SEVERAL, EMPTY, CLASHING)
    counts = ["1", str(oracle.count(SEVERAL, 500)), ">=500", "0"]
    assert ([row[1] for row in table(result)], result.exit_code) == (counts, 1)
    fields = json.loads(run("count", "--limit=1", "--json", LEETCODE).stdout)
    assert (fields["count"], fields["at_limit"]) == (1, True)


def test_inputs_are_files_puzzles_and_standard_input(tmp_path):
    (tmp_path / "grid").write_text(framed(INKALA))
    dashes = oracle.ANTI_BRUTE_FORCE.replace(".", "-")
    result = run("convert", str(tmp_path / "grid"), dashes, "-", framed(SEVERAL), text=LEETCODE)
    assert (result.stdout.split(), result.exit_code) == (
        [INKALA, oracle.ANTI_BRUTE_FORCE, LEETCODE, SEVERAL],
        0,
    )
    assert run("convert", text=LEETCODE).stdout == f"{LEETCODE}\n"


def test_convert_keeps_a_game_in_json_and_reads_its_own_output():
    printed = run("convert", "--json", f"53+4{LEETCODE[3:]}").stdout
    assert json.loads(printed)["entries"] == "..4" + EMPTY[3:]
    assert run("convert", text=printed).stdout == f"{LEETCODE}\n"


@pytest.mark.parametrize("command", ["solve", "count", "convert", "rate"])
def test_a_damaged_record_is_reported_in_its_place(command):
    result = run(command, "-", text="\n".join([LEETCODE] * 9 + [LEETCODE[:60]] + [LEETCODE] * 5))
    rows = table(result)
    assert rows.pop(9) == ["?", "unreadable", "line 10: 60 cells, not 81"]
    assert rows == [rows[0]] * 14
    assert (result.stderr, result.exit_code) == ("ninefold: standard input: line 10: 60 cells, not 81\n", 2)


@pytest.mark.parametrize(
    ("words", "function"),
    [
        (["rate"], "ninefold.rate"),
        (["count", "--time-budget=60"], "ninefold.count"),
        (["dedupe"], "ninefold._collecting.forms.canonical"),
        (["shuffle", "--seed=1"], "ninefold._collecting.forms.shuffles"),
        (["neighbours", "--remove=1", "--add=0"], "ninefold._collecting.neighbours.without"),
    ],
)
def test_an_internal_error_costs_one_record_and_has_its_own_status(monkeypatch, words, function):
    working, others = pkgutil.resolve_name(function), [LEETCODE, oracle.ANTI_BRUTE_FORCE]
    before, after = (table(run(*words, puzzle)) for puzzle in others)

    def faulty(puzzle, *rest, **options):
        if getattr(puzzle, "puzzle", puzzle) == INKALA:
            raise OverflowError("too much")
        return working(puzzle, *rest, **options)

    monkeypatch.setattr(function, faulty)
    result = run(*words, others[0], INKALA, others[1])
    assert table(result) == [*before, [INKALA, "?", "internal error: OverflowError('too much')"], *after]
    assert (result.exit_code, "argument 2: line 1: internal error" in result.stderr) == (3, True)


def test_a_variant_that_fails_does_not_end_a_batch(monkeypatch):
    monkeypatch.setattr("ninefold.solve", lambda *_, **__: 1 // 0)
    result = run("solve", "--json", LEETCODE, '{"side": 4, "constraints": []}', LEETCODE)
    assert [json.loads(line).get("status") for line in result.stdout.splitlines()] == [
        "unique",
        None,
        "unique",
    ]
    assert result.exit_code == 3


def test_an_internal_error_outside_any_record_has_that_status_too(monkeypatch):
    monkeypatch.setattr("ninefold._cli.setting.batches", lambda *_: 1 // 0)
    result = run("generate")
    assert (result.exit_code, "ZeroDivisionError" in result.stderr) == (3, True)


def test_damage_survives_a_pipe_between_commands():
    converted = run("convert", text=f"{LEETCODE}\n{LEETCODE[1:]}\n{LEETCODE}").stdout
    assert [row[1] for row in table(run("solve", text=converted))] == ["unique", "unreadable", "unique"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([LEETCODE[1:]], "80 cells"),
        (["-"], "no puzzle found"),
        ([LEETCODE, "missing.txt"], "neither a file nor a puzzle"),
        (["0000000000000000001.txt"], "neither a file nor a puzzle"),
        (["."], "is a folder"),
        (["--jobs=0", LEETCODE], "--jobs"),
    ],
)
def test_bad_input_prints_only_its_cause(words, cause):
    result = run("solve", *words, text="")
    assert (result.stdout, result.exit_code) == ("", 2)
    assert cause in result.stderr


def test_jobs_change_nothing_in_a_long_output(monkeypatch):
    monkeypatch.setattr(report, "_ALONE_SECONDS", 0)
    monkeypatch.setattr(packed, "processors", lambda: 3)
    lines = [LEETCODE, CLASHING, SEVERAL, "1234567890", UNSOLVABLE]
    for command, text in [
        ("solve", "\n".join([*lines[:3] * 20, *lines] * 300)),
        ("rate", "\n".join(lines * 9)),
    ]:
        alone, shared = (run(command, f"--jobs={jobs}", text=text) for jobs in (1, 3))
        assert alone.stdout == shared.stdout
        assert len(table(shared)) == text.count("\n") + 1


@pytest.mark.parametrize(
    ("head", "row"), [("", "{}"), ("", "7,{}"), ("id,code\n", '7,"{}"'), ("", '{{"puzzle": "{}"}}')]
)
def test_each_answer_comes_before_the_next_line_is_written(head, row):
    with started("solve", "-") as process:
        process.stdin.write(head.encode())
        for _ in range(6):
            process.stdin.write(f"{row.format(LEETCODE)}\n".encode())
            process.stdin.flush()
            assert process.stdout.readline() == f"{SOLVED}\tunique\n".encode()


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    (tmp_path / "many").write_text(f"{LEETCODE}\n" * 50_000)
    with started("solve", str(tmp_path / "many")) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(60), process.stderr.read()) == (141, b"")


def test_one_puzzle_on_a_terminal_is_a_grid():
    with terminal() as (screen, device), started("solve", LEETCODE, stdout=device) as process:
        assert process.wait(60) == 0
        device.close()
        shown = b""
        with suppress(OSError):  # how Linux ends a terminal's output
            while piece := screen.read(4096):
                shown += piece
    assert [record.puzzle for record in ninefold.read(shown)] == [SOLVED]
    assert b"+-------+" in shown
    assert b"unique" in shown


def test_long_work_shows_progress_and_ctrl_c_ends_it_quietly():
    with terminal() as (screen, device), started(*ENDLESS, stderr=device) as process:
        shown = b""
        while b"puzzles" not in shown:
            shown += screen.read(4096)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.wait(60), process.stdout.read()) == (130, b"")
        assert b"Traceback" not in shown + screen.read(4096)


@contextmanager
def rating(tmp_path):
    """A long run of `rate`, and its workers."""
    (tmp_path / "many").write_text(f"{LEETCODE}\n" * 200_000)
    with started("rate", "--jobs=2", str(tmp_path / "many")) as process:
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
        if packed.processors() < 2 or not children.exists():
            pytest.skip("needs two processors, and Linux's list of a process's children")
        while len(workers := children.read_text().split()) < 2:
            assert process.stdout.readline()
        yield process, [int(worker) for worker in workers]


def test_a_killed_worker_ends_the_command_with_a_message(tmp_path):
    with rating(tmp_path) as (process, workers):
        os.kill(workers[-1], signal.SIGKILL)
        complaint = process.communicate(timeout=60)[1].decode()
    assert (process.returncode, complaint.count("\n")) == (2, 1)
    assert "worker process was killed" in complaint


def test_what_a_worker_raises_is_not_taken_for_its_death():
    with closing(Processes(int, 2)) as processes:
        results = processes.map(["1", "2", "three", "4"])
        assert (next(results), next(results)) == (1, 2)
        with pytest.raises(ValueError, match=r"(?s)'three'.*In a worker process"):
            next(results)


@pytest.mark.parametrize(
    ("sign", "status"), [(signal.SIGTERM, -15), (signal.SIGKILL, -9), (signal.SIGINT, 130)]
)
def test_workers_end_quietly_with_the_command(tmp_path, sign, status):
    with rating(tmp_path) as (process, _):
        process.send_signal(sign)
        # The pipes stay open for as long as any worker lives.
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", status)


@pytest.mark.parametrize("piped", [False, True])
def test_a_command_does_not_feed_on_its_own_output(tmp_path, piped):
    path = tmp_path / "set"
    path.write_text(f"{LEETCODE}\n")
    with (
        path.open("a") as output,
        path.open() as source,
        started("convert", "-" if piped else str(path), stdin=source, stdout=output) as process,
    ):
        assert (process.wait(20), b"where the output goes" in process.stderr.read()) == (2, True)
    assert path.read_text() == f"{LEETCODE}\n"


def test_the_version_of_a_checkout():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert run("--version").stdout == f"ninefold {project['version']}\n"


def test_skipped_prose_is_counted():
    result = run("convert", text=f"{LEETCODE}\n\nsome words\n{INKALA}\n")
    assert (result.stdout.split(), result.exit_code) == ([LEETCODE, INKALA], 0)
    assert "Skipped 1 line of text" in result.stderr


def test_the_corpus_of_tables(corpus):
    for name, records in json.loads((corpus / "tables" / "expected.json").read_text()).items():
        result = run("convert", "--json", str(corpus / "tables" / name))
        assert [json.loads(line).get("puzzle") for line in result.stdout.splitlines()] == records, name
        assert result.exit_code == (2 if None in records else 0)


def test_closed_streams_cause_no_traceback():
    with started("convert", LEETCODE[1:], LEETCODE, preexec_fn=lambda: os.close(2)) as process:
        assert (process.stdout.read().decode().split("\n")[1:], process.wait(60)) == ([LEETCODE, ""], 2)
    with started("convert", LEETCODE, preexec_fn=lambda: os.close(1)) as process:
        assert (b"output is closed" in process.stderr.read(), process.wait(60)) == (True, 2)
