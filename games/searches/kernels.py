"""The compiled parts of the engine, by name. As a program, it compiles them all."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import FileLock

from games.engine.patience.catalog import PARTS
from games.engine.patience.parts import Advisor, Solver
from games.engine.tricks import bots

TRICKS = "tricks"


def for_hints(slug: str) -> str:
    return f"{slug}.advisor"


def for_solving(slug: str) -> str:
    return f"{slug}.solver"


def _warm(load: Callable[[], Solver | Advisor]) -> None:
    load().warm_up()


KERNELS: dict[str, Callable[[], None]] = {
    **{for_hints(slug): partial(_warm, of.advisor) for slug, of in PARTS.items() if of.advisor},
    TRICKS: bots.warm_up,
    **{for_solving(slug): partial(_warm, of.solver) for slug, of in PARTS.items() if of.solver},
}
"""In the order in which they are compiled when nobody asks for one."""


def load(name: str) -> None:
    KERNELS[name]()


def compile_part(name: str, wait: bool = True) -> bool:
    """Returns False if another process is at it, and this one shall not wait."""
    cache = Path(os.environ["NUMBA_CACHE_DIR"])
    cache.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(cache / f"{name}.lock", timeout=-1 if wait else 0):
            KERNELS[name]()
    except TimeoutError:
        return False
    return True


if __name__ == "__main__":
    for left in [name for name in KERNELS if not compile_part(name, wait=False)]:
        compile_part(left)
