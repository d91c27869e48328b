"""Names that let Numba and the type checker agree about a kernel."""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np

Fields: TypeAlias = Any
"""One element of a structured array."""

word = cast(Callable[[Any], int], np.int64)
"""Numba compiles a function anew for each constant and each narrow integer that it is given."""
