import pytest

from tests.friends.evening import gather


@pytest.fixture
def table(db):
    return gather(["Ada", "Ben", "Cem"], seats=4)
