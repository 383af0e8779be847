"""What a setter does on the page."""

import json

from playwright.sync_api import expect

import ninefold
from e2e.board.player import copied
from ninefold._model.document import to_document


def text(sudoku, title=""):
    return json.dumps(to_document(sudoku) | {"title": title})


def drag(player, *cells):
    player.page.evaluate("scrollTo(0, 0)")
    boxes = [player.cells.nth(cell).bounding_box() for cell in cells]
    for place, box in enumerate(boxes):
        player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        if not place:
            player.page.mouse.down()
    player.page.mouse.up()


def field(player, label):
    return player.page.locator("#play").get_by_label(label, exact=True)


def take(player, tool):
    field(player, "Tool").select_option(label=tool)


def begin_setting(player, side, tool, is_own=True):
    player.click("Set a variant")
    player.page.get_by_label("I am setting this puzzle").set_checked(is_own)
    if side != 9:
        field(player, "Size").select_option(str(side))
    expect(player.cells).to_have_count(side * side)
    take(player, tool)
    player.page.evaluate("scrollTo(0, 0)")


def on_the_board(player):
    return next(ninefold.read(copied(player, "Copy JSON"))).sudoku
