"""Titles, labels and keys that name a variant, whose givens would otherwise pass for a classic puzzle."""

import re
from functools import lru_cache

KINDS = (
    "killer|jigsaw|samurai|diagonal|hyper|irregular|squiggly|thermo(?:meter)?|arrow|sandwich|kropki|consecutive"
    "|greater.than|even.odd|odd.even|miracle|palindrome|renban|whispers?|xv|disjoint|skyscrapers?|inequality"
    "|quadruples?|clone|argyle|asterisk|girandola|cent(?:er|re).dot|extra.regions?|between|zipper|entropic"
    "|anti.?(?:knight|king|queen)|fortress|battenburg|toroidal|nabner|modular|lockout|knight"
)
# Many of these words also name a difficulty, a symmetry or a person, so alone they prove nothing.
_WITH_SUDOKU = (
    rf"(?<![a-z])(?:(?:non)?(?:{KINDS}|x|nrc|offset)[ _-]?su ?doku"
    r"|sudoku[ _-]?(?:xv?|dg|nc)(?![a-z]|.wing| ?\d)|windoku)"
)
_ANYWHERE = rf"{_WITH_SUDOKU}|anti[ _-]?k(?:night|ing)|knight\W?s move|non[ _-]?consecutive"
# These take milliseconds to compile, and a file of bare lines needs neither.
_IN_LABEL = rf"{_ANYWHERE}| -(?:c|-constraint)[= ][\"']?\w+(?:[:\s\"']|$)"
_IN_HEADING = (
    rf"{_ANYWHERE}|king\W?s move|sukaku|kropki|(?:both|two main) diagonals"
    # A whole title, but for the names of a difficulty and of a technique.
    rf"|^\W*(?!killer|skyscraper)(?:{KINDS})\W*$"
    rf"|\b(?:variant|type|kind|rules?)\W{{1,4}}(?:{KINDS}|x)\b(?!.wing)"
    # A key, with or without its value.
    rf"|^\W*(?:is|has)?_?(?:(?:{KINDS}|dot|inequalitie)s?|(?:{KINDS}|odd|even)_?(?:line|cell|clue|sum)s)"
    r"(?=\W+(?:true|yes)\W*$)"
    r"|^\W*(?:(?:killer.?)?cages?|constraints|regions|thermo(?:meter)?s?|arrows|diagonals?[+-]?)"
    r"(?=\W*(?:$|true|yes|:\s*[\d\[]))"
    # A clue with its cells, and a rule in a sentence.
    r"|^\W*(?:r\dc\d\W*){2,}(?:[=:] ?\d+\s*)?$"
    r"|^\W*(?:(?:[a-i]\d\W+)+[a-i]\d ?= ?\d+|\d+ ?= ?[a-i]\d(?:\W+[a-i]\d)+)\s*$"
    r"|^\W*(?:(?:thermo|arrow|cage|killer|renban|whisper|palindrome|odd|even|(?:white|black) dot|kropki)"
    r"\w*\W+|\w+~)(?:\d+\W+)?r\dc\d"
    r"|^(?=.*\b(?:digits|cells|numbers)\b).*?\b((?:along|on|in|within|by) (?:\w+ ){0,3}"
    r"(?:thermo\w*|arrows?|cages?|diagonals?|(?:white|black) dots?"
    r"|(?:green|purple|pink|blue|gr[ae]y) lines?)\b)"
)
# Most labels and headings of a file differ only in their numbers.
_WITHOUT_NUMBERS = bytes.maketrans(b"123456789", b"000000000")


def in_label(labels: str) -> str:
    """The variant that a label names, or that any does of thousands with a line each."""
    # Far quicker than the pattern. A character is sought first, which is quicker yet.
    if not any(
        sign[0] in labels and sign in labels for sign in ("ku", "KU", "nti", "NTI", "-c", "nig", "NIG")
    ):
        return ""
    kinds = set(labels.lower().encode(errors="replace").translate(_WITHOUT_NUMBERS).decode().split("\n"))
    return next((found[0].strip(" :") for kind in kinds if (found := re.search(_IN_LABEL, kind))), "")


@lru_cache(256)
def _is_heading(kind: bytes) -> bool:
    return bool(kind and re.search(_IN_HEADING, kind.decode()))


def in_heading(text: str) -> str:
    """Likewise for a heading, a column's name or a `key: value` pair."""
    text = text[:1000].lower()
    is_one = _is_heading(text.encode(errors="replace").translate(_WITHOUT_NUMBERS))
    found = is_one and re.search(_IN_HEADING, text)
    return (found[1] or found[0]).strip(" #[-*=") if found else ""
