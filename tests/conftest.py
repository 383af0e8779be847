import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    """The folder of public puzzle sets, which is not part of the project."""
    if not os.environ.get("NINEFOLD_CORPUS"):
        pytest.skip("NINEFOLD_CORPUS is not set")
    return Path(os.environ["NINEFOLD_CORPUS"])


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        folder = item.path.relative_to(Path(__file__).parent).parts[0]
        if "corpus" in item.fixturenames or folder != "python" or item.get_closest_marker("sweep"):
            item.add_marker(pytest.mark.slow)
