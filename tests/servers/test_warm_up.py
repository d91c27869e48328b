"""A kernel that is first compiled at somebody's turn overruns, and its process is killed."""

import subprocess
import sys

import pytest

from tests.server import ROOT

_LOADED = """
import gc
from numba.core.dispatcher import Dispatcher
from games.engine.record import Record

def loaded():
    kernels = [one for one in gc.get_objects() if isinstance(one, Dispatcher)]
    return {(one.__module__, one.__name__, types) for one in kernels for types in one.signatures}
"""
_PATIENCE = """
from games.engine.patience.playing import play
from games.engine.patience.review import review_round
from games.engine.patience.solving import solve
from games.engine.patience.{0}.rules import {1} as Game
from games.searches import kernels

kernels.load(kernels.for_hints(Game.slug))
kernels.load(kernels.for_solving(Game.slug))
warm = loaded()
assert {{module.split(".")[3] for module, *_ in warm if module.count(".") > 3}} == {{"{0}"}}
for deal, rules in enumerate(map(Game, Game.variants), 1):
    review_round(Record(rules, deal, play(rules, "advisor", deal).moves))
solve(Record(Game(), 6))  # In Klondike, it outgrows the first table.
"""
_TRICKS = """
from games.engine.tricks import bots
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.review import review_hand
from games.engine.tricks.solo import Solo

bots.warm_up()
warm = loaded()
for deal, rules in enumerate([Solo("forced", 4), Herzblatt("forced", 2), Herzblatt(seats=5)], 1):
    for name in ("expert", "hurried"):
        record = Record(rules, deal)
        while (seat := record.state.course.turn) is not None:
            record = record.play(bots.choose(name, rules, rules.view(record.state, seat)))
    review_hand(record, 0, lively=False)
"""


@pytest.mark.parametrize("game", ["tricks", "Klondike", "FreeCell", "TriPeaks"])
def test_warming_up_reaches_every_kernel_of_a_game_and_no_other(game):
    work = _TRICKS if game == "tricks" else _PATIENCE.format(game.lower(), game)
    script = f"{_LOADED}{work}assert warm and loaded() == warm, loaded() - warm"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
