"""The real settings, with the minimal game and a data folder that belongs to the tests."""

import os
from pathlib import Path

# It stays between runs, so that the compiled search kernels do too.
os.environ["SOLITAIRE_DATA_DIR"] = str(Path(__file__).resolve().parents[1] / ".test_cache")

from tests.minimal.settings import *  # noqa: F403
