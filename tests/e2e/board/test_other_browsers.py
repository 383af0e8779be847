"""The main jobs in Firefox and in WebKit, Safari's engine, on a host that sends no special headers."""

import re

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e.board import drivers
from e2e.board.player import MISTYPED, PUZZLE, SOLUTION, digits_in, edited, link_to
from oracle import ANTI_BRUTE_FORCE, INKALA

pytestmark = pytest.mark.sweep

PATIENCE_SECONDS = 120
STATUS = "[role=status]"


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def text(self, selector):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return " ".join(self.driver.execute_script(script, selector).split())

    def until(self, condition, what):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.2).until(lambda _: condition(), what)

    def sees(self, pattern, selector=STATUS):
        self.until(lambda: re.search(pattern, self.text(selector)), f"{selector} never said {pattern}")

    def find(self, path):
        shown = self.driver.find_elements
        return self.until(lambda: next((e for e in shown(By.XPATH, path) if e.is_displayed()), None), path)

    def click(self, name):
        self.find(f"//*[@id='play']//button[normalize-space()='{name}']").click()

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def follow(self, link):
        self.driver.get(self.url + link.removeprefix("./"))

    def board(self):
        script = "return [...document.querySelectorAll('[role=gridcell]')].map((cell) => cell.ariaLabel)"
        labels = self.driver.execute_script(script)
        return digits_in(labels, "given"), digits_in(labels)


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def visitor(request, static_url):
    """One page for all the tests, since Pyodide is slow to start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SE_OFFLINE", "true")
        patch.setenv("SE_AVOID_STATS", "true")
        with getattr(drivers, request.param)() as driver:
            driver.set_window_size(1280, 900)
            driver.get(static_url)
            visitor = Visitor(driver, static_url)
            visitor.sees("An example")
            yield visitor


def test_the_timings_fill_in(visitor):
    visitor.sees(r"(\d\s[nµm]?s.*){4}", "#glance")
    # The rest of the run, and another at each reload, would only slow the tests that follow.
    visitor.driver.execute_script(
        """const panel = document.querySelector("#timings");
        [...panel.querySelectorAll("button")].find((button) => button.textContent === "Cancel")?.click();
        [...panel.querySelectorAll("label")].find((label) => /page opens/.test(label.textContent)).click();"""
    )


def test_types_mends_and_solves_with_the_wheel_in_the_pool(visitor):
    visitor.click("Clear")
    visitor.type(MISTYPED)
    visitor.sees("No solution")
    visitor.find("//*[@aria-label='Repairs']//button[contains(., 'Likeliest')]").click()
    visitor.click("Solve")
    visitor.sees("Unique solution.*Wasm wheel · worker pool")
    assert visitor.board() == (PUZZLE, SOLUTION)


def test_follows_a_hint(visitor):
    visitor.follow(link_to(PUZZLE, {2: "4"}))
    visitor.sees("50 cells")
    for step in ("Hint", "Which technique?", "Why?", "Apply"):
        visitor.click(step)
    visitor.sees("49 cells")
    assert all(digit in (".", right) for digit, right in zip(visitor.board()[1], SOLUTION, strict=True))


def test_cancels_a_slow_solve(visitor):
    visitor.follow(link_to(ANTI_BRUTE_FORCE, {}))
    visitor.find("//option[@value='naive-js-pool']").click()
    visitor.click("Solve")
    visitor.sees("nodes visited", "#solving")
    visitor.click("Cancel")
    visitor.sees("Cancelled")
    visitor.find("//select[@id='engine']/option[1]").click()
    assert visitor.board()[1] == ANTI_BRUTE_FORCE


def test_solves_a_file(visitor, tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text(f"{PUZZLE}\n{MISTYPED}\n{INKALA}\n")
    visitor.driver.find_element(By.CSS_SELECTOR, "#batch input[type=file]").send_keys(str(path))
    visitor.sees("(?i)unique.*(unsolvable|no solution).*unique", "#batch tbody")


def test_games_outlast_a_reload(visitor):
    visitor.follow(link_to(PUZZLE, {2: "4", 3: "6"}))
    visitor.sees("49 cells")
    visitor.follow(link_to(INKALA, {}))
    visitor.sees("21 givens")
    visitor.driver.refresh()
    visitor.sees("21 givens")
    visitor.click("Undo")
    assert visitor.board() == (PUZZLE, edited(PUZZLE, {2: "4", 3: "6"}))
