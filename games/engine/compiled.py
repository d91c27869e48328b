"""Numba's `njit`, typed and cached. Importing this loads Numba, so web workers must not."""

import ast
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from inspect import getfile
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def compiled(function: FunctionT) -> FunctionT:
    """Compiles on the first call, and keeps the result on disk."""
    return _jit(function)


def kernel(function: FunctionT) -> FunctionT:
    """`compiled` for code that creates no array: it runs without reference counting."""
    return _jit(function, _nrt=False)


class _MendingCache(FunctionCache):  # type: ignore[misc]
    """A damaged file, as a power cut leaves it, or a full disk only costs a compilation."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def _jit(function: FunctionT, **options: bool) -> FunctionT:
    # Numba freezes imported functions and constants into a kernel, but watches only the time and
    # size of its own file. The cache is filed under the function's name, so that carries the rest.
    source = Path(getfile(function))
    function.__qualname__ += _digest(source, source.parents[function.__module__.count(".")])
    dispatcher = njit(nogil=True, error_model="numpy", no_cfunc_wrapper=True, **options)(function)
    dispatcher._cache = _MendingCache(function)
    return cast(FunctionT, dispatcher)


@cache
def _digest(source: Path, root: Path) -> str:
    """Of this file and of all that it imports from the same tree, however indirectly."""
    files, waiting = {source}, [source]
    while waiting:
        found = set(_imported_by(waiting.pop(), root)) - files
        files |= found
        waiting += found
    return "_" + sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()[:12]


@cache
def _imported_by(file: Path, root: Path) -> list[Path]:
    paths = (root.joinpath(*name.split(".")) for name in _imported_names(file, root))
    candidates = (one for path in paths for one in (path.with_suffix(".py"), path / "__init__.py"))
    return [one for one in candidates if one.is_file()]


def _imported_names(file: Path, root: Path) -> Iterator[str]:
    """At the top level alone: what a function imports cannot reach a kernel."""
    for node in ast.parse(file.read_bytes()).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = file.relative_to(root).parts[: -node.level] if node.level else ()
            module = ".".join((*package, *filter(None, [node.module])))
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
