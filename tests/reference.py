"""Results of other people's solvers, read from beside the checkout where they are present."""

import csv
import os
from pathlib import Path

import pytest

FOLDER = Path(
    os.environ.get("SOLITAIRE_REFERENCE_DIR") or Path(__file__).resolve().parents[2] / "shared/data"
)


def reference_rows(name):
    if not (FOLDER / name).exists():
        pytest.skip(f"the outside reference data ({name}) is absent")
    with (FOLDER / name).open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
