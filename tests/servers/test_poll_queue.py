from math import inf

from solitaire_site.poll_queue import HEAD_START_SECONDS, LONGEST_WAIT_SECONDS, PollQueue


def test_polls_go_one_by_one_and_after_a_move():
    queue = PollQueue()
    queue.hold("first", 0)
    queue.hold("second", 0)
    assert queue.release(0) == "first"
    queue.began("move", 0.001)
    queue.ended("first")
    assert queue.release(0.002) is None
    queue.ended("move")
    assert queue.release(0.003) == "second"
    assert queue.next_due == inf


def test_a_request_that_waits_for_a_search_holds_no_poll_up():
    queue = PollQueue()
    queue.began("hint", 0)
    queue.hold("poll", 0.01)
    assert queue.next_due == HEAD_START_SECONDS
    assert queue.release(HEAD_START_SECONDS) == "poll"


def test_moves_without_end_starve_no_poll():
    queue = PollQueue()
    queue.hold("first", 0)
    queue.hold("second", 0)
    queue.began("move", LONGEST_WAIT_SECONDS - 0.01)
    assert queue.release(LONGEST_WAIT_SECONDS - 0.01) is None
    assert queue.release(LONGEST_WAIT_SECONDS) == "first"
    assert queue.release(LONGEST_WAIT_SECONDS) is None
