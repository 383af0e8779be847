"""The names by which techniques and their families are asked for."""

from collections.abc import Iterable
from functools import cache

Names = str | Iterable[str]

_SYNONYMS = {"als": "almost locked sets", "aic": "Alternating Inference Chain"}


def _key(name: str) -> str:
    """Letter case, punctuation, a plural and American spelling make no difference."""
    name = _SYNONYMS.get(name.strip().lower(), name).lower().replace("colour", "color")
    return "".join(filter(str.isalnum, name)).removesuffix("s")


@cache
def _tables() -> list[tuple[str, tuple[str, ...]]]:
    from ninefold._explaining.classic.table import TECHNIQUES as CLASSIC
    from ninefold._explaining.general.table import TECHNIQUES as GENERAL

    return [(each.name, each.families) for each in CLASSIC] + [
        (n, each.families) for n, each in GENERAL.items()
    ]


def families() -> list[str]:
    return list(dict.fromkeys(family for _, own in _tables() for family in own))


def keys(names: Names) -> frozenset[str]:
    """Commas separate names too. A name from either table will do for any puzzle."""
    asked = [name.strip() for name in ",".join([names] if isinstance(names, str) else names).split(",")]
    for name in filter(None, asked):
        known = [*families(), *(each for each, _ in _tables())]
        if _key(name) not in map(_key, known):
            raise ValueError(_unknown(name, known))
    return frozenset(map(_key, filter(None, asked)))


def is_among(wanted: frozenset[str], technique: str, own_families: Iterable[str]) -> bool:
    return bool(wanted) and not wanted.isdisjoint(map(_key, (technique, *own_families)))


def _unknown(name: str, known: list[str]) -> str:
    from difflib import get_close_matches

    spelt = {each.lower(): each for each in known}
    close = "".join(f"Did you mean {spelt[match]!r}? " for match in get_close_matches(name.lower(), spelt, 1))
    return f"no technique or family is called {name!r}. {close}The families are {', '.join(families())}"
