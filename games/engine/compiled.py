"""Numba's `njit`, typed and cached. Importing this loads Numba, so web workers must not."""

from collections.abc import Callable
from hashlib import sha256
from inspect import getfile
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit
from numba.extending import is_jitted
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def compiled(function: FunctionT) -> FunctionT:
    """Compiles on the first call, and keeps the result on disk."""
    return _jit(function)


def kernel(function: FunctionT) -> FunctionT:
    """`compiled` for code that creates no array: it runs without reference counting."""
    return _jit(function, _nrt=False)


def _jit(function: FunctionT, **options: bool) -> FunctionT:
    # Numba's cache watches only the function's own file, but is filed under its name.
    function.__qualname__ += _digest_of_imported_helpers(function)
    decorate = njit(cache=True, nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)
    return cast(FunctionT, decorate(function))


def _digest_of_imported_helpers(function: Callable[..., Any]) -> str:
    """Covers compiled functions that the module imports by name, and those that they import."""
    files, waiting = {getfile(function)}, [function]
    while waiting:
        for value in list(waiting.pop().__globals__.values()):
            if is_jitted(value) and getfile(value.py_func) not in files:
                files.add(getfile(value.py_func))
                waiting.append(value.py_func)
    sources = (Path(file).read_bytes() for file in sorted(files - {getfile(function)}))
    return "_" + sha256(b"".join(sources)).hexdigest()[:8]
