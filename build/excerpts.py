"""Finds a definition in JavaScript, Python or Cython source, by its name and its indentation."""

import re
from itertools import takewhile


def definition(code: str, name: str) -> str:
    """The lines that define a function, a method or a JavaScript constant."""
    keyword = r"(?:(?:export )?(?:async )?function |const |c?def (?:[\w*]+ )*|(?=\w+\(.*\) \{$))"
    found = re.search(rf"^( *){keyword}{name}(?=\(| =).*", code, re.MULTILINE)
    if not found:
        raise LookupError(f"the source has no definition of {name}, which the lesson quotes")
    inside = re.compile(rf"$|{found[1]}[ )\]}}]")
    body = takewhile(inside.match, code[found.end() + 1 :].splitlines())
    return "\n".join([found[0], *body]).rstrip()


def redefined(code: str, replacements: dict[str, str]) -> str:
    for name, replacement in replacements.items():
        code = code.replace(definition(code, name), replacement)
    return code
