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
