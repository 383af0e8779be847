"""What the pages point to exists: files, headings and Make targets."""

import re

import pytest
from markdown_it import MarkdownIt

import clue_table
from examples import PAGES
from ninefold import clues
from steps import ROOT

each_document = pytest.mark.parametrize(
    "document", PAGES, ids=lambda document: document.relative_to(ROOT).as_posix()
)


def tokens(document):
    return MarkdownIt().enable("table").parse(document.read_text("utf-8"))


def spans(document):
    return [span for token in tokens(document) for span in token.children or []]


def anchors(document):
    """As GitHub names them."""
    found = tokens(document)
    titles = [found[at + 1].content for at, token in enumerate(found) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(document):
    addresses = (span.attrGet("href") or span.attrGet("src") for span in spans(document))
    for address in filter(None, addresses):
        if "://" not in address:
            path, _, anchor = address.partition("#")
            yield (document.parent / path).resolve() if path else document, anchor


@each_document
def test_links_lead_somewhere(document):
    for target, anchor in links(document):
        assert target.exists()
        assert not anchor or anchor in anchors(target), f"{target.name} has no heading #{anchor}"


@each_document
def test_make_targets_exist(document):
    code = [
        part.content
        for part in [*tokens(document), *spans(document)]
        if part.type in ("fence", "code_inline")
    ]
    named = re.findall(r"^(?:\$ |\w+=\S+ )*make ([a-z_][\w-]*)", "\n".join(code), re.MULTILINE)
    rules = re.findall(r"^([\w -]+):(?!=)", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert {*named} <= {*" ".join(rules).split()}


def test_the_table_of_clues_is_current_and_names_every_class():
    page = clue_table.PAGE.read_text("utf-8")
    assert clue_table.with_table(page) == page
    assert {*clues.__all__} <= {*re.findall(r"`(\w+)[`(]", page)}


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    assert not {*PAGES} - {readme, *(target for target, _ in links(readme))}
