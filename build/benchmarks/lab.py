"""Whether the Timings panel can be trusted, and how much its quick run costs the page.

First an engine is entered twice more into the quick run's own line-up and plan: once as it is, and once
with a fifth more puzzles that it gets no credit for. Then the real page is loaded and watched. Last,
on Linux, comes the resident memory that each Pyodide worker adds.
"""

import argparse
import re
import sys
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser

from browser import chromium, flask_server, open_backend, static_server

SUBJECTS = ["sliced-wheel-worker", "bitmask-js-main", "sliced-bare-worker", "sliced-js-worker"]

ENTER_TWICE = """async ([subject, alone]) => {
    const load = (name) => import(`${assets}site/${name}.js`);
    const { measure } = await load("lib/measuring/sampler");
    const { judge } = await load("lib/measuring/judgement");
    const { contenderFor } = await load("lib/measuring/contender");
    const { fullPlan } = await load("timings/runs/run");
    const { QUICK_PLAN, QUICK_SERIES, quickRows } = await load("timings/runs/quick");
    globalThis.host ??= (await load("lib/measuring/page-host")).pageHost();

    const { series, workload, perLane, limits } = QUICK_SERIES.find((job) => job.engines.includes(subject));
    const isSubject = (row) => `${row.algorithm}-${row.runtime}-${row.placement}` === subject;
    const rows = quickRows(backend).filter((row) => row.series === series && (!alone || isSubject(row)));
    const enter = (row) => contenderFor(backend, row, row.threads, perLane);
    const contenders = rows.map(enter);
    const at = rows.findIndex(isSubject);
    let padded = new Uint8Array();
    const heavier = {
        ...contenders[at],
        solve(puzzles, options) {
            const length = 81 * Math.round((1.2 * puzzles.length) / 81);
            if (padded.length !== length) {
                padded = new Uint8Array(length);
                padded.set(puzzles);
                padded.set(puzzles.subarray(0, length - puzzles.length), puzzles.length);
            }
            return contenders[at].solve(padded, options);
        },
    };
    const field = [...contenders, enter(rows[at]), heavier];
    const plan = alone ? fullPlan(field) : { ...QUICK_PLAN, ...limits };
    const results = await measure(field, await workload(), { ...plan, host });
    const [twin, more] = results.slice(-2).map((result) => judge(results[at], result));
    return { twin, more, rounds: results[at].samples.length };
}"""

WATCH = """
    globalThis.seen = { stallMs: 0 };
    let last;
    requestAnimationFrame(function frame() {
        const now = performance.now();
        const status = document.querySelector(".run-status")?.textContent ?? "";
        const bars = document.querySelectorAll(".glance .fill").length;
        if (last) seen.stallMs = Math.max(seen.stallMs, now - last);
        if (status) last = now;
        if (bars >= 3) seen.glance ??= now;
        if (bars === 4) seen.wheel ??= now;
        if (status.includes("finished")) Object.assign(seen, { end: now, status });
        else requestAnimationFrame(frame);
    });
    addEventListener("load", async () => {
        const main = document.querySelector("script[src$='main.js']").src;
        const { Backend } = await import(new URL("../worker/api/backend.js", main));
        const { status } = Backend.prototype;
        Backend.prototype.status = function (runtime) {
            if (status.call(this, "wheel").state === "ready") seen.ready ??= performance.now();
            return status.call(this, runtime);
        };
    });
"""


def check_verdicts(browser: Browser, url: str, runs: int, alone: bool) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        open_backend(page, url)
        right: Counter[str] = Counter()
        for subject in islice(cycle(SUBJECTS), runs):
            found = page.evaluate(ENTER_TWICE, [subject, alone])
            twin, more = found["twin"], found["more"]
            told_apart = more["certainty"] == "firm" and more["speedUp"] < 1
            right.update(twin=int(twin["certainty"] == "unclear"), more=int(told_apart))
            print(
                f"  {subject:20} {found['rounds']:3} rounds"
                f"   twin {1 / twin['speedUp']:.2f}x {twin['certainty']:8}"
                f"   20% more {1 / more['speedUp']:.2f}x {more['certainty']}",
                flush=True,
            )
    print(f"  the same engine twice is no clear difference: {right['twin']} of {runs}")
    print(f"  20% more work is told apart: {right['more']} of {runs}")


def watch_quick_run(browser: Browser, url: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        page.goto(url)
        page.wait_for_function("seen.end", polling=500, timeout=120_000)
        seen: dict[str, Any] = page.evaluate("seen")
    print(
        f"  JavaScript's bars at {seen['glance'] / 1000:.1f} s, the wheel's at {seen['wheel'] / 1000:.1f} s;"
        f" Pyodide ready at {seen['ready'] / 1000:.1f} s,"
        f" ended {(seen['end'] - seen['ready']) / 1000:.1f} s after that;"
        f" longest stall {seen['stallMs']:.0f} ms. {seen['status']}",
        flush=True,
    )


def resident_bytes(browser: Browser) -> int:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    statuses = (
        Path(f"/proc/{each['id']}/status").read_text() for each in processes if each["type"] == "renderer"
    )
    return sum(1024 * int(size) for status in statuses for size in re.findall(r"VmRSS:\s+(\d+)", status))


def weigh_workers(browser: Browser, url: str) -> None:
    with browser.new_context() as context:
        page = context.new_page()
        open_backend(page, url)
        sizes = []
        for workers in (0, 1, 4):
            if workers:
                pool = "{ runtime: 'wheel', placement: 'pool' }"
                page.evaluate(f"backend.prepare({pool}, {{ poolSize: {workers} }})")
            page.wait_for_timeout(3000)
            sizes.append(resident_bytes(browser) / 1e6)
    first, further = sizes[1] - sizes[0], (sizes[2] - sizes[1]) / 3
    print(f"  {first:.0f} MB for the first, {further:.0f} MB for each further one")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=10, help="runs with an engine entered twice")
    parser.add_argument("--loads", type=int, default=1, help="page loads on each server")
    parser.add_argument("--isolated", action="store_true", help="give those runs the finer clock")
    parser.add_argument("--alone", action="store_true", help="only those three, with the full run's plan")
    options = parser.parse_args()
    with chromium() as browser, flask_server() as isolated, static_server() as plain:
        print(f"Verdicts, {'with' if options.isolated else 'without'} isolation")
        check_verdicts(browser, isolated if options.isolated else plain, options.runs, options.alone)
        for name, url in (("with", isolated), ("without", plain)):
            print(f"The quick run, {name} isolation")
            for _ in range(options.loads):
                watch_quick_run(browser, url)
    if sys.platform == "linux":
        print("Resident memory of Pyodide workers")
        with chromium() as browser, flask_server() as url:
            weigh_workers(browser, url)


if __name__ == "__main__":
    main()
