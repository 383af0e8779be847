import pytest

from excerpts import definition, redefined

JAVASCRIPT = """\
const twice = (x) => add(x, x);
class Sums {
  total(x) {
    return add(x, 1);
  }

  other() {}
}
export function add(
  x,
) {

  return x;
}
add(1);
"""
CYTHON = (
    "cdef inline uint8_t* first(int x) nogil:\n    x += 1\n\n    return x\n\n\ncdef int second():\n    pass\n"
)


@pytest.mark.parametrize(
    ("code", "name", "expected"),
    [
        (JAVASCRIPT, "twice", "const twice = (x) => add(x, x);"),
        (JAVASCRIPT, "total", "  total(x) {\n    return add(x, 1);\n  }"),
        (JAVASCRIPT, "add", "export function add(\n  x,\n) {\n\n  return x;\n}"),
        (CYTHON, "first", "cdef inline uint8_t* first(int x) nogil:\n    x += 1\n\n    return x"),
    ],
)
def test_a_definition_is_quoted_whole_and_alone(code, name, expected):
    assert definition(code, name) == expected


def test_a_variant_of_a_renamed_function_stops_the_build():
    with pytest.raises(LookupError, match="no definition of third"):
        redefined(CYTHON, {"third": "pass"})
