"""Time and memory with rounds and a history of ten times the usual size."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from games.benchmarks import Reading, ratio
from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.lines import USUAL_MOVES, long_round
from games.benchmarks._rig.server import ServerProcess
from games.benchmarks._rig.sites import cpu_seconds, peak_megabytes, veteran
from games.benchmarks._timing import medians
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
        usual, large = medians(partial(_seconds, prepare), cases, repeats)
        yield ratio(f"ten times: {name}, time", large, usual, "ms", _IN_PROPORTION)
        usual, large = (peak_megabytes(case.browser, prepare(case)) for case in cases)
        yield ratio(f"ten times: {name}, memory", large, usual, "MB", _IN_PROPORTION)


def _seconds(prepare: Callable[[Case], Work], case: Case) -> float:
    return cpu_seconds(case.browser, prepare(case))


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
