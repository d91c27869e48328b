"""What a test does when a program that it needs is absent."""

import os

import pytest


def lacking(what):
    if os.environ.get("SOLITAIRE_TEST_EVERYTHING"):
        pytest.fail(f"{what} is needed, and was not found")
    pytest.skip(f"{what} was not found")
