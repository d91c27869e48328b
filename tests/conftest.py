import pytest
from django.utils import translation
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=25, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def german_again():
    """A request to an English page leaves its language active in the thread."""
    yield
    translation.deactivate()
