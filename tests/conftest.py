import gc

import pytest
from django.utils import translation
from hypothesis import settings

from games.searches.pool import pool
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")

# The files of a group share one process, and with it their servers, browser and database. These
# take longest, so they start first. Every other file is a group of its own.
_LONG_GROUPS = {
    "patience": tuple(
        f"browser/test_{name}" for name in ("patience", "handling", "coach", "instant", "engines")
    ),
    "browser": ("browser/",),
    "servers": ("servers/",),
}


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """xdist reads the marks, and pytest-django sorts too: so mark before them, and sort after."""
    places = {}
    for item in items:
        file = item.nodeid.partition("::")[0].removeprefix("tests/")
        long = [name for name, starts in _LONG_GROUPS.items() if file.startswith(starts)]
        item.add_marker(pytest.mark.xdist_group(long[0] if long else file))
        places[id(item)] = [*_LONG_GROUPS].index(long[0]) if long else len(_LONG_GROUPS)
    yield
    items.sort(key=lambda item: places[id(item)])


def pytest_collection_finish():
    # What is loaded by now stays, so the garbage collector need not search it again and again.
    gc.freeze()


@pytest.fixture(autouse=True)
def german_again():
    """A request to an English page leaves its language active in the thread."""
    yield
    translation.deactivate()


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture(scope="session")
def searches():
    pool.start()
    assert pool.warm.wait(timeout=400)
