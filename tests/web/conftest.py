import pytest

from games.searches.pool import pool
from tests.visitor import Visitor


@pytest.fixture
def visitor(db):
    return Visitor()


@pytest.fixture(scope="session")
def searches():
    pool.start()
    assert pool.warm.wait(timeout=400)
