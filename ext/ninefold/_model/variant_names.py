"""Titles, labels and keys that name a variant, whose givens would otherwise pass for a classic puzzle."""

import re

_KINDS = (
    "killer|jigsaw|samurai|diagonal|hyper|irregular|squiggly|thermo(?:meter)?|arrow|sandwich|kropki|consecutive"
    "|greater.than|even.odd|odd.even|miracle|palindrome|renban|whispers?|xv|disjoint|skyscrapers?|inequality"
    "|quadruples?|clone|argyle|asterisk|girandola|cent(?:er|re).dot|extra.regions?|between|zipper|entropic"
    "|anti.?(?:knight|king|queen)|fortress|battenburg|toroidal|nabner|modular|lockout"
)
# Many of these words also name a difficulty, a symmetry or a person, so alone they prove nothing.
_WITH_SUDOKU = (
    rf"(?<![a-z])(?:(?:non)?(?:{_KINDS}|x)[ _-]?su ?doku|sudoku[ _-]?xv?(?![a-z]|.wing| ?\d)|windoku)"
)
_IN_LABEL = re.compile(rf"{_WITH_SUDOKU}|anti[ _-]?k(?:night|ing)| -(?:c|-constraint)[= ]\w+(?:[:\s]|$)")
_IN_HEADING = re.compile(
    rf"{_WITH_SUDOKU}|anti[ _-]?(?:knight|king)|(?:knight|king)\W?s move|non[ _-]?consecutive|sukaku|kropki"
    r"|(?:both|two main) diagonals|^\W*(?:r\dc\d\W*){2,}[=:] ?\d+\s*$"
    rf"|^\W*(?:jigsaw|samurai)\W*$|\b(?:variant|type|rules?)\W{{1,4}}(?:{_KINDS}|x)\b(?!.wing)"
    r"|^\W*(?:(?:killer.?)?cages?|constraints|regions|thermo(?:meter)?s?|arrows|diagonals?[+-]?)"
    r"(?=\W*(?:$|true|yes|:\s*[\d\[r]))"
)


def _may_name_one(text: str) -> bool:
    """Far quicker than the pattern. Each sign has a character that is sought first, which is quicker yet."""
    return any(sign[-1] in text and sign in text for sign in ("oku", "OKU", "nti", "NTI", "-c"))


def in_label(label: str) -> str:
    found = _IN_LABEL.search(label.lower()) if _may_name_one(label) else None
    return found[0].strip(" :") if found else ""


def in_any_label(lines: str) -> bool:
    """As `in_label` for thousands at once. Most labels differ only in their numbers."""
    if not _may_name_one(lines):
        return False
    return any(map(in_label, set(lines.translate(str.maketrans("123456789", "0" * 9)).split("\n"))))


def in_heading(text: str) -> str:
    """Likewise for a heading, a column's name or a `key: value` pair."""
    found = _IN_HEADING.search(text[:1000].lower())
    return found[0].strip(" #[-*=") if found else ""
