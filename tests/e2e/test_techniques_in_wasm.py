import json

import pytest

from ninefold._bridge import techniques
from showcase import SHOWCASE

# As text, since Playwright is slow to carry a large object.
CALL = """async ([name, givens]) =>
    JSON.stringify((await backend.python(`techniques.${name}`, { givens })).value)"""


@pytest.mark.parametrize("name", ["explain", "rate", pytest.param("steps", marks=pytest.mark.sweep)])
def test_the_browser_reasons_exactly_as_native_code_does(shared_backend_page, name):
    for puzzle in SHOWCASE:
        native = json.loads(json.dumps(getattr(techniques, name)(puzzle)))
        assert json.loads(shared_backend_page.evaluate(CALL, [name, puzzle])) == native
