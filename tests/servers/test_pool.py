"""One pool with one real search process, whose calls go wrong."""

import os
import pickle
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from games.searches import pool as searches
from games.searches.process import Process


@pytest.fixture(scope="module")
def pool():
    pool = searches.Pool(1)
    yield pool
    psutil.Process(process_of(pool)).kill()


def process_of(pool):
    """Waits for it, if it is still starting."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(searches, "WAIT_SECONDS", 120)
        return pool.run(os.getpid)


def test_the_watchdog_spares_a_process_that_answered_in_time(pool, monkeypatch):
    monkeypatch.setattr(searches, "KILL_AFTER_SECONDS", 1)
    before = process_of(pool)
    time.sleep(1.2)
    assert process_of(pool) == before


def test_a_call_that_raises_is_refused_and_logged_and_costs_no_process(pool, caplog):
    before = process_of(pool)
    with pytest.raises(searches.NoSearch) as refusal:
        pool.run(divmod, 1, 0)
    assert refusal.value.code == "search-failed" and "ZeroDivisionError" in caplog.text
    assert process_of(pool) == before


def test_the_watchdog_kills_a_call_that_overruns_and_another_process_takes_over(pool, monkeypatch):
    before = process_of(pool)
    with monkeypatch.context() as patch, pytest.raises(searches.NoSearch) as refusal:
        patch.setattr(searches, "KILL_AFTER_SECONDS", 0.2)
        pool.run(time.sleep, 60)
    assert refusal.value.code == "search-failed" and not psutil.pid_exists(before)
    assert process_of(pool) != before


def test_a_process_ends_after_a_long_rest_and_another_comes_when_needed(monkeypatch):
    monkeypatch.setattr(searches, "REST_SECONDS", 0.2)
    stop = Process.stop
    # The next call comes while the pool still counts the process that has ended.
    monkeypatch.setattr(Process, "stop", lambda process: (stop(process), time.sleep(0.5)))
    pool = searches.Pool(1)
    first = psutil.Process(process_of(pool))
    assert psutil.wait_procs([first], timeout=20)[0] == [first]
    assert process_of(pool) != first.pid


def test_a_busy_process_ends_with_the_pipe_of_its_server():
    """Not by asking for its parent, whose id never changes on Windows."""
    process = Process(0)
    process.call(60, os.getpid)
    pipe = process._process.stdin
    pipe.write(pickle.dumps(pickle.dumps((time.sleep, (60,)))))
    pipe.close()
    assert process._process.wait(10) == 0


def test_the_pool_is_pressed_while_its_processes_are_taken(pool):
    process_of(pool)
    with ThreadPoolExecutor() as threads:
        call = threads.submit(pool.run, time.sleep, 0.5)
        time.sleep(0.2)
        assert pool.is_pressed and not call.done()
    assert not searches.Pool(1).is_pressed
