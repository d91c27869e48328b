"""One pool with one real search process, whose calls go wrong."""

import os
import time

import psutil
import pytest

from games.searches import pool as searches


@pytest.fixture(scope="module")
def pool():
    pool = searches.Pool(1)
    pool.start()
    assert pool.warm.wait(400)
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
