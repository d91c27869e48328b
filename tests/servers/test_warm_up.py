"""A kernel that is first compiled at somebody's turn overruns, and its process is killed."""

import subprocess
import sys

from tests.server import ROOT

_SCRIPT = """
import gc
from numba.core.dispatcher import Dispatcher
from games.engine.record import Record
from games.engine.tricks import bots
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.review import review_hand
from games.engine.tricks.solo import Solo

def loaded():
    kernels = [one for one in gc.get_objects() if isinstance(one, Dispatcher)]
    return {(one.__name__, types) for one in kernels for types in one.signatures}

bots.warm_up()
warm = loaded()
for deal, rules in enumerate([Solo("forced", 4), Herzblatt("forced", 2), Herzblatt(seats=5)], 1):
    for name in ("expert", "hurried"):
        record = Record(rules, deal)
        while (seat := record.state.course.turn) is not None:
            record = record.play(bots.choose(name, rules, rules.view(record.state, seat)))
    review_hand(record, 0, lively=False)
assert warm and loaded() == warm, loaded() - warm
"""


def test_warming_up_reaches_every_kernel_of_the_expert():
    done = subprocess.run([sys.executable, "-c", _SCRIPT], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
