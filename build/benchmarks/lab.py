"""Whether the Timings panel can be trusted, and how much its quick run costs the page.

First an engine is entered twice more into the quick run's own line-up and plan: once as it is, and once
with a fifth more puzzles that it gets no credit for. Then the real page is loaded and watched.
"""

import argparse
from collections import Counter
from itertools import cycle, islice
from typing import Any

from playwright.sync_api import Browser

from browser import chromium, flask_server, open_backend, static_server

SUBJECTS = ["sliced-wheel-worker", "bitmask-js-main", "sliced-bare-main", "sliced-js-worker"]

ENTER_TWICE = """async ([subject, alone]) => {
    const load = (name) => import(`${assets}site/timings/${name}.js`);
    const { measure } = await load("measure/sampler");
    const { compareMeasurements } = await load("measure/measurement");
    const { contenderFor } = await load("runs/run");
    const { QUICK_PLAN, fullPlan } = await load("runs/plans");
    const { quickRows, quickWorkload } = await load("runs/quick");
    globalThis.host ??= (await load("measure/page-host")).pageHost();

    const isSubject = (row) => `${row.algorithm}-${row.runtime}-${row.placement}` === subject;
    const rows = quickRows(backend).filter((row) => !alone || isSubject(row));
    const contenders = rows.map((row) => contenderFor(backend, row));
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
    const field = [...contenders, contenderFor(backend, rows[at]), heavier];
    const plan = alone ? fullPlan(field) : QUICK_PLAN;
    const results = await measure(field, await quickWorkload(), { ...plan, host });
    const [twin, more] = results.slice(-2).map((result) => compareMeasurements(results[at], result));
    return { twin, more, rounds: results[at].samples.length };
}"""

WATCH = """
    globalThis.seen = { stallMs: 0 };
    let last;
    requestAnimationFrame(function frame() {
        const now = performance.now();
        const status = document.querySelector(".run-status")?.textContent ?? "";
        if (last) seen.stallMs = Math.max(seen.stallMs, now - last);
        if (status) last = now;
        if (document.querySelector(".headline .fill")) seen.firstRow ??= now;
        if (status.includes("finished")) Object.assign(seen, { end: now, status });
        else requestAnimationFrame(frame);
    });
    addEventListener("load", async () => {
        const main = document.querySelector("script[src$='main.js']").src;
        const { Backend } = await import(new URL("../worker/backend.js", main));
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
            right.update(twin=int(twin["verdict"] == "unclear"), more=int(more["verdict"] == "slower"))
            print(
                f"  {subject:20} {found['rounds']:3} rounds"
                f"   twin {1 / twin['speedUp']:.2f}x {twin['verdict']:8}"
                f"   20% more {1 / more['speedUp']:.2f}x {more['verdict']}",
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
        f"  first row at {seen['firstRow'] / 1000:.1f} s, Pyodide ready at {seen['ready'] / 1000:.1f} s,"
        f" ended {(seen['end'] - seen['ready']) / 1000:.1f} s after that;"
        f" longest stall {seen['stallMs']:.0f} ms. {seen['status']}",
        flush=True,
    )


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


if __name__ == "__main__":
    main()
