"""With text at twice its size, a 360 px screen never scrolls sideways."""

from playwright.sync_api import expect

from e2e.board.player import AMBIGUOUS, PATIENCE_MS, PUZZLE, Player

STICKING_OUT = """[...document.querySelectorAll("body *")]
    .filter((part) => part.scrollWidth > part.clientWidth && getComputedStyle(part).overflowX === "visible")
    .map((part) => `${part.localName}#${part.id}.${part.classList} ${part.scrollWidth}`).join("\\n")"""


def large_text(page):
    """As the browser's own setting does it, which media queries see too."""
    page.set_viewport_size({"width": 360, "height": 640})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})


def assert_fits(page):
    page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360, page.evaluate(STICKING_OUT)


def test_no_part_of_the_page_is_wider_than_the_screen(page, timings_on_load):
    large_text(page)
    player = Player(page).open()
    assert_fits(page)
    assert page.locator("#verdict-title").bounding_box()["height"] < 100
    expect(page.locator("#glance .fill")).not_to_have_count(0)
    page.locator("#timings").get_by_role("button", name="Cancel").dispatch_event("click")

    player.paste(PUZZLE)
    player.enter(0, "1")
    player.is_told("is a given")
    assert page.locator("#notices .notice").bounding_box()["x"] >= 0
    player.wait_for_python()
    player.click("Show every step")
    expect(page.locator("#hints").get_by_role("slider")).to_be_visible()
    assert_fits(page)

    player.paste(AMBIGUOUS)
    expect(page.get_by_role("list", name="Repairs", exact=True)).to_be_visible()
    page.get_by_role("button", name="Try a sample").click()
    expect(page.locator("#batch tbody tr").first).to_be_visible(timeout=4 * PATIENCE_MS)
    expect(page.locator("#timings table").first).to_be_visible()
    assert_fits(page)
