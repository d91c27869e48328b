"""No stale kernel ever runs, and a damaged cache mends itself."""

import os
import subprocess
import sys
from threading import Event

from games.searches import compiler, kernels
from tests.server import ROOT

KERNEL = """
from games.engine.compiled import kernel
from tiny.between import ANSWER

@kernel
def answer():
    return ANSWER

print(answer(), sum(answer.stats.cache_hits.values()))
"""


def test_a_changed_constant_and_a_damaged_file_each_cost_one_compilation(tmp_path):
    package, cache = tmp_path / "tiny", tmp_path / "no" / "such" / "folder"
    package.mkdir()
    (package / "kernel.py").write_text(KERNEL)
    (package / "between.py").write_text("from . import constants\nANSWER = constants.WON\n")
    settings = {"NUMBA_CACHE_DIR": str(cache), "PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}

    def answer_and_hits(won):
        # Of another length each time, since Python's own byte code goes by time and size.
        (package / "constants.py").write_text(f"WON = {won}\n")
        command = [sys.executable, "-c", "import tiny.kernel"]
        return subprocess.check_output(command, env=os.environ | settings, text=True).split()

    assert answer_and_hits(1) == ["1", "0"]
    assert answer_and_hits(22) == ["22", "0"]
    for index in cache.rglob("*.nbi"):
        index.write_bytes(b"")
    assert answer_and_hits(22) == ["22", "0"]
    assert answer_and_hits(22) == ["22", "1"]


def test_a_wanted_part_does_not_wait_for_the_others(monkeypatch):
    first, *_, last = kernels.KERNELS
    stuck = Event()

    class Process:
        def __init__(self, niceness):
            pass

        def call(self, seconds, function, name, wait):
            return name != first or stuck.wait()

        def stop(self):
            pass

    monkeypatch.setattr(compiler, "Process", Process)
    background = compiler.Compiler()
    background.start()
    assert background.wait_for([last], 10) and not background.wait_for([first], 0)
    stuck.set()
    assert background.all_done.wait(10)
