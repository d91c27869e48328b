"""Overlapping requests across two servers lose no acknowledged move, and apply none twice."""

from collections import Counter
from functools import partial

from tests.rounds import recorded
from tests.servers.overlap import at_once, press

GOLF, ACES_UP = recorded("golf"), recorded("aces-up")


def errors(pages):
    assert {page.code for page in pages} == {200}
    return Counter(page.error for page in pages)


def test_a_double_tap_plays_once(site):
    tabs = site.tabs(*[GOLF.address] * 4)
    for played, move in enumerate(GOLF.moves[:8], 1):
        pages = at_once(*(press(tab, move=move) for tab in tabs))
        assert errors(pages) == {None: 1, "duplicate": 3}
        assert {page.moves for page in pages} == {GOLF.moves[:played]}
    [result] = tabs[0].export().json()["results"]
    assert not result["retried"]


def test_of_two_tabs_with_different_moves_one_wins_and_the_other_sees_it(site):
    one, other = site.tabs(GOLF.address, GOLF.address)
    for _ in range(6):
        one.play("deal")
        before = other.open(GOLF.address).moves
        dealt, undone = at_once(press(one, move="deal"), press(other, move="undo"))
        assert errors([dealt, undone]) == {None: 1, "stale": 1}
        expected = before[:-1] if dealt.error else (*before, "deal")
        assert dealt.moves == undone.moves == expected


def test_four_games_of_one_session_keep_every_move(site):
    rounds = [recorded(slug) for slug in ("aces-up", "golf", "pyramid", "accordion")]
    tabs = site.tabs(*(one.address for one in rounds))
    for at in range(12):
        pairs = zip(tabs, rounds, strict=True)
        assert errors(at_once(*(press(tab, move=one.moves[at]) for tab, one in pairs))) == {None: 4}
    for one in rounds:
        assert tabs[0].open(one.address).moves == one.moves[:12]


def test_the_very_first_writes_meet_in_one_session(site):
    for _ in range(6):
        tabs = site.tabs(GOLF.address, ACES_UP.address)
        assert errors(at_once(*(press(tab, move="deal") for tab in tabs))) == {None: 2}
        stored = tabs[0].export().json()
        assert (len(stored["rounds"]), len(stored["results"])) == (2, 2)


def test_a_double_tap_against_the_computer_plays_once(site):
    one, other = site.tabs("/solo/", "/solo/")
    one.submit("start", strength="casual")
    other.open("/solo/")
    while one.page.status == "playing":
        move = one.simple_move()
        pages = at_once(press(one, move=move), press(other, move=move))
        assert errors(pages) == {None: 1, "duplicate": 1}
    assert len(one.export().json()["results"]) == 1


def test_a_hint_beside_a_move_loses_neither(site):
    site.servers[0].wait_until_warm()
    for deal in range(1, 4):
        address = f"/golf/spiel/{deal}/"
        asker, mover, _, elsewhere = site.tabs(address, address, address, ACES_UP.address)
        hint, move, _ = at_once(
            press(asker, ask="hint"),
            press(mover, move="deal"),
            partial(elsewhere.play, *ACES_UP.moves[:4]),
        )
        assert hint.error in (None, "stale") and not move.error
        assert asker.get(address).moves == ("deal",)
        assert asker.get(ACES_UP.address).moves == ACES_UP.moves[:4]
        [line] = (line for line in asker.export().json()["rounds"] if line.startswith("golf|"))
        assert line.split("|")[5] == ("" if hint.error else "h")


def test_a_hint_keeps_the_moves_that_were_made_while_it_searched(site):
    site.servers[0].wait_until_warm()
    asker, mover = site.tabs(GOLF.address, ACES_UP.address)
    hint, _ = at_once(press(asker, ask="hint"), partial(mover.play, *ACES_UP.moves[:8]))
    assert hint.values("#follow", "value")
    assert asker.get(ACES_UP.address).moves == ACES_UP.moves[:8]
    assert {line.split("|")[5] for line in asker.export().json()["rounds"]} == {"", "h"}
