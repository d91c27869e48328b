"""A table of friends whose members reach it through different servers."""

import time
from collections import Counter

from games.friends import formats
from games.friends.table import MAX_MEMBERS
from games.players.rates import TABLES
from tests.servers.overlap import at_once, press


def opened(site, guests):
    host, *others = (site.servers[at % 2].visitor() for at in range(guests + 1))
    host.open("/solo/")
    link = host.submit("friends", name="Ada").address
    for guest in others:
        guest.open(link)
    return link, host, others


def stored(site, link):
    [(data,)] = site.sql(f"SELECT data FROM games_friendstable WHERE token = '{link[7:-1]}'")
    return formats.load(data)


def errors(pages):
    return Counter(page.error for page in pages)


def test_guests_who_join_at_once_fill_the_table_and_no_more(site):
    link, _, guests = opened(site, MAX_MEMBERS + 1)
    pages = at_once(*(press(guest, "join", name=f"Guest {at}") for at, guest in enumerate(guests)))
    assert errors(pages) == {None: MAX_MEMBERS - 1, "table-full": 2}
    seated = {f"Guest {at}" for at, page in enumerate(pages) if not page.error}
    assert {member.name for member in stored(site, link).members} == {"Ada", *seated}


def test_of_guests_who_take_one_name_at_once_one_gets_it(site):
    _, _, guests = opened(site, 4)
    pages = at_once(*(press(guest, "join", name="Ben") for guest in guests))
    assert errors(pages) == {None: 1, "name-taken": 3}


def test_of_simultaneous_moves_one_takes_effect_and_the_computers_move_once(site):
    link, host, [guest] = opened(site, 1)
    guest.submit("join", name="Ben")
    twin = site.servers[1].visitor(host.client.cookies.jar)
    twin.open(link)
    starts = at_once(*(press(tab, "start", seats=4, strength="casual") for tab in (host, twin)))
    assert errors(starts) == {None: 1, "match-running": 1}
    turns = 0
    while host.open(link).status == "playing":
        mover = host if host.page.board.get("data-title") else guest
        tabs = [server.visitor(mover.client.cookies.jar) for server in site.servers[:2]]
        tabs[0].page = tabs[1].page = mover.open(link)
        moves = [mover.simple_move(), *mover.page.offered]
        before = stored(site, link).match.hands[0].moves
        pages = at_once(press(tabs[0], move=moves[0]), press(tabs[1], move=moves[-1]))
        [winner] = (at for at, page in enumerate(pages) if not page.error)
        assert pages[1 - winner].error in ("stale", "duplicate")
        after = stored(site, link).match.hands[0].moves
        assert after[: len(before)] == before
        assert sorted(after[len(before)].split("-")) == sorted(moves[-winner].split("-"))
        assert set(pages[0].cards) == set(pages[1].cards)
        turns += 1
    assert stored(site, link).revision == 1 + turns
    guest.open(link)
    at_once(press(host, move="next"), press(guest, move="next"))
    assert len(stored(site, link).match.hands) == 2


def test_the_rate_limit_holds_across_servers(site):
    tabs = site.tabs(*["/solo/"] * 2)
    tabs += [server.visitor(tabs[0].client.cookies.jar) for server in site.servers[:2] * 5]
    for tab in tabs:
        tab.page = tabs[0].page
    # The count starts anew on the hour.
    if (left := -time.time() % TABLES.seconds) < 10:
        time.sleep(left)
    pages = at_once(*(press(tab, "friends", name="Ada") for tab in tabs))
    assert Counter(page.code for page in pages) == {200: TABLES.per_player, 429: 2}
