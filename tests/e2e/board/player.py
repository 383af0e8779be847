"""The board as a person meets it: through roles, names and what the cells announce."""

import re
from contextlib import contextmanager, suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

import oracle
from steps import ROOT

PATIENCE_MS = 30_000
EMPTY = "." * 81
PUZZLE = oracle.LEETCODE
SOLUTION = next(oracle.solutions(PUZZLE))


def phone(width, height):
    return {"viewport": {"width": width, "height": height}, "has_touch": True, "is_mobile": True}


PHONE = phone(360, 640)


def edited(line, changes):
    return "".join(changes.get(cell, digit) for cell, digit in enumerate(line))


CLASHING = edited(PUZZLE, {1: "5"})
MISTYPED = edited(PUZZLE, {1: "1"})
AMBIGUOUS = edited(PUZZLE, {19: ".", 20: "."})


def link_to(puzzle, entries):
    return f"./#ninefold=1&p={puzzle}&e={edited(EMPTY, entries)}"


def digits_in(labels, kind="given|entered"):
    return "".join(found[1] if (found := re.search(rf", (\d), ({kind})", text)) else "." for text in labels)


NO_TIMINGS = "/site/timings/index.js", "export function mount() {}"
NO_PYODIDE = "/runtimes/pyodide.js", "export const bootPython = () => new Promise(() => {});"


def stub(context, path, script):
    context.route(f"**{path}", lambda route: route.fulfill(body=script, content_type="text/javascript"))


def without_timings(context):
    stub(context, *NO_TIMINGS)


def violations(page, within="html"):
    """What axe finds, in light and in dark. Only the colours differ between the two."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
    audit = """([within, only]) =>
        axe.run(within, { resultTypes: ["violations"], ...only }).then((result) => result.violations)"""
    found = []
    for scheme, only in [("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {})]:
        page.emulate_media(color_scheme=scheme)
        found += page.evaluate(audit, [within, only])
    return [(rule["id"], node["html"], node["failureSummary"]) for rule in found for node in rule["nodes"]]


def copied(player, button):
    """As in Safari, the clipboard takes a write only during the click."""
    player.page.evaluate(
        """() => {
            window.copied = "";
            const take = async (text) => {
                if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
                window.copied = await text;
            };
            navigator.clipboard.writeText = take;
            navigator.clipboard.write = ([item]) =>
                take(item.getType("text/plain").then((blob) => blob.text()));
        }"""
    )
    player.click(button)
    return player.page.wait_for_function("window.copied").json_value()


class Player:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        self.grid = page.get_by_role("grid")
        self.cells = page.get_by_role("gridcell")
        self.notices = page.locator("#notices")
        self.engine = page.locator("#play").get_by_label("Engine", exact=True)
        self.earlier_games = page.locator("#earlier-games li")
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error))

    def open(self, address="./"):
        self.page.goto(address)
        expect(self.cells).to_have_count(81)
        return self

    def clear(self):
        self.click("Clear")
        return self

    def resume(self, description):
        self.page.get_by_text("Earlier games").click()
        self.earlier_games.get_by_role("button", name=description).click()

    def reload(self):
        self.page.reload()
        expect(self.cells).to_have_count(81)

    def wait_for_python(self):
        expect(self.engine.locator("option").first).to_contain_text("wheel", timeout=4 * PATIENCE_MS)

    def button(self, name):
        return self.page.locator("#play, #notices").get_by_role("button", name=name, exact=True)

    def click(self, name):
        self.button(name).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, keys):
        """All in one frame, since painting is most of what a key costs."""
        self.page.evaluate(
            """(keys) => [...keys].forEach((key) => document.activeElement.dispatchEvent(
                new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }),
            ))""",
            keys,
        )

    def enter(self, cell, *keys):
        self.cells.nth(cell).click()
        self.press(*keys)

    def paste(self, text):
        self.page.evaluate(
            """(text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            }""",
            text,
        )

    def labels(self):
        return self.cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel)")

    def givens(self):
        return digits_in(self.labels(), "given")

    def digits(self):
        return digits_in(self.labels())

    def cells_saying(self, word):
        return [cell for cell, label in enumerate(self.labels()) if word in label]

    def sees_cells_saying(self, word, cells):
        """For what a worker finds: a variant's cells are marked some time after the move."""
        with suppress(PlaywrightTimeoutError):
            self.page.wait_for_function(
                """([word, cells]) => [...document.querySelectorAll("[role=gridcell]")]
                    .flatMap((cell, at) => (cell.ariaLabel.includes(word) ? [at] : []))
                    .join() === cells.join()""",
                arg=[word, cells],
            )
        assert self.cells_saying(word) == cells, self.labels()

    def sees(self, text):
        expect(self.status).to_contain_text(text)

    def is_told(self, text):
        expect(self.notices).to_contain_text(text)

    def start_game(self):
        """Leaves PUZZLE with an entry and two pencil marks, and returns what the cells then announce."""
        self.paste(PUZZLE)
        self.sees("One solution")
        self.enter(2, "4", "ArrowRight", "m", "2", "6", "m")
        return self.labels()

    def violations(self):
        return violations(self.page)


@contextmanager
def player_with_python(browser, browser_context_args):
    """A page in a context of its own, with Pyodide ready and no timings run."""
    with browser.new_context(**browser_context_args) as context:
        without_timings(context)
        player = Player(context.new_page()).open().clear()
        player.wait_for_python()
        yield player
