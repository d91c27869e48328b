"""Time and memory with rounds and a history of ten times the usual size."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple

from games.benchmarks import Reading
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.lines import USUAL_MOVES, long_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import cpu_seconds, veteran
from games.benchmarks.moves.cost import RESULTS

# Exact proportion is 10. The rest is room for sorting, and for lists that grow in steps.
_IN_PROPORTION = 12
_LAST_MOVES = 20

Work = Callable[[], object]


class Case(NamedTuple):
    browser: Browser
    length: int
    dice: Random


def at_ten_times(server: ServerProcess, quick: bool) -> Iterator[Reading]:
    results, repeats = (RESULTS // 10, 3) if quick else (RESULTS, 7)
    cases = [
        Case(veteran(server, results * size, size), USUAL_MOVES * size, Random(size))
        for size in (1, 10)
    ]
    for name, prepare in _TASKS.items():
        # Turn about, so that a busy moment of the machine falls on both.
        times = [[cpu_seconds(one.browser, prepare(one)) for one in cases] for _ in range(repeats)]
        yield _row(
            f"{name}, time", "ms", [1000 * median(each) for each in zip(*times, strict=True)]
        )
        yield _row(f"{name}, memory", "MB", [_peak_mb(one.browser, prepare(one)) for one in cases])


def _row(name: str, unit: str, figures: list[float]) -> Reading:
    usual, large = figures
    note = f"{usual:.3g} to {large:.4g} {unit}"
    return Reading(f"ten times: {name}", large / usual, "times", at_most=_IN_PROPORTION, note=note)


def _peak_mb(browser: Browser, work: Work) -> float:
    browser.fetch("/probe/peak/")
    work()
    return int(browser.fetch("/probe/peak/")) / 1e6


def _link(deal: object, moves: tuple[str, ...]) -> str:
    return f"/aces-up/spiel/{deal}/?variant=any-pile&moves={','.join(moves)}"


def _open_a_link(case: Case) -> Work:
    record = long_round(case.length, case.dice)
    return partial(case.browser.open, _link(record.deal, record.moves))


def _play_the_last_moves(case: Case) -> Work:
    record = long_round(case.length, case.dice)
    case.browser.open(_link(record.deal, record.moves[:-_LAST_MOVES]))
    return lambda: [case.browser.play(move) for move in record.moves[-_LAST_MOVES:]]


_TASKS: dict[str, Callable[[Case], Work]] = {
    f"{_LAST_MOVES} moves": _play_the_last_moves,
    "a link with moves": _open_a_link,
    "statistics": lambda case: partial(case.browser.open, "/statistik/"),
    "export": lambda case: partial(case.browser.open, "/statistik/export/"),
}
