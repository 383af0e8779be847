"""What the lesson takes from the source tree: quoted code, and the bitmask solver's variants."""

import re
from pathlib import Path
from textwrap import dedent

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_for_filename

import tricks
from excerpts import definition, redefined
from steps import ROOT

PAGE = ROOT / "site" / "lesson.html"
BITMASK = Path("worker/ladder/bitmask.js")
QUOTE = re.compile(r'<figure data-source="([^"#]+)#([^"]+)"(?: data-variant="([^"]+)")?></figure>')


def inputs() -> list[Path]:
    scripts = [ROOT / "build" / name for name in ("lesson.py", "excerpts.py", "tricks.py")]
    return [*scripts, *(ROOT / path for path, _, _ in QUOTE.findall(PAGE.read_text(encoding="utf-8")))]


def quoted(found: re.Match[str]) -> str:
    path, names, variant = found.groups()
    if variant:
        code = (tricks.JAVASCRIPT if path.endswith(".js") else tricks.CYTHON)[variant][names]
    else:
        source = (ROOT / path).read_text(encoding="utf-8")
        code = "\n\n".join(dedent(definition(source, name)) for name in names.split(","))
    marked = highlight(code, get_lexer_for_filename(path), HtmlFormatter(nowrap=True)).rstrip()
    caption = f"The {variant} variant has this instead" if variant else path
    return (
        f'<figure class="source"><figcaption>{caption}</figcaption><pre tabindex="0">{marked}</pre></figure>'
    )


def with_quotes(page: str) -> str:
    return QUOTE.sub(quoted, page)


def add_variants(assets: Path) -> None:
    """Each is a module of its own, as is the unchanged solver, so that the JIT treats them alike."""
    source = (ROOT / BITMASK).read_text(encoding="utf-8")
    for name, replacements in {"unchanged": {}, **tricks.JAVASCRIPT}.items():
        variant = assets / BITMASK.with_stem(f"bitmask-{name}")
        variant.write_text(redefined(source, replacements), encoding="utf-8")
