"""The compiled parts of the engine, by name. As a program, it compiles them all."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from filelock import FileLock

from games.engine.patience.compiled_games import COMPILED_GAMES
from games.engine.patience.parts import Advisor, Solver, needed
from games.engine.tricks import bots

TRICKS = "tricks"


def advisor_of(slug: str) -> str:
    return f"{slug}.advisor"


def solver_of(slug: str) -> str:
    return f"{slug}.solver"


def _warm(load: Callable[[], Solver | Advisor] | None) -> None:
    needed(load)().warm_up()


PARTS: dict[str, Callable[[], None]] = {
    **{advisor_of(game.slug): partial(_warm, game.parts.advisor) for game in COMPILED_GAMES},
    TRICKS: bots.warm_up,
    **{solver_of(game.slug): partial(_warm, game.parts.solver) for game in COMPILED_GAMES},
}
"""In the order in which they are compiled when nobody asks for one."""


def load_all() -> None:
    for warm_up in PARTS.values():
        warm_up()


def compile_part(name: str, wait: bool = True) -> bool:
    """Returns False if another process is at it, and this one shall not wait."""
    cache = Path(os.environ["NUMBA_CACHE_DIR"])
    cache.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(cache / f"{name}.lock", timeout=-1 if wait else 0):
            PARTS[name]()
    except TimeoutError:
        return False
    return True


if __name__ == "__main__":
    for left in [name for name in PARTS if not compile_part(name, wait=False)]:
        compile_part(left)
