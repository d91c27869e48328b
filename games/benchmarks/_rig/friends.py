"""People at trick tables, who poll and think as real ones do."""

import re
import time
from random import Random

from games.benchmarks._rig.browser import Browser
from games.benchmarks._rig.crowd import Crowd

_NAMES = ("Ada", "Ben", "Cem", "Dora")
_POLL_SECONDS, _ON_TURN_SECONDS = 0.8, 3  # As in static/js/news.js.
THINKING_SECONDS = (0.5, 2.5)
_TO_LAY = re.compile(r'name="card"\s+value="(\w+)"')
_OFFERED = re.compile(r'<button\s[^>]*(?: playable|id="(?:pass|bid-.|next)")[^>]*value="([\w-]+)"')


def gather(people: list[Browser]) -> list[Browser]:
    """Experts take the seats that are left of four."""
    host, *guests = people
    host.open("/solo/")
    opening = host.find(r'<form id="friends"[^>]* action="([^"]+)')
    host.post(opening, htmx=False, name=_NAMES[0])
    link = host.address
    for guest, name in zip(guests, _NAMES[1:], strict=False):
        guest.open(link)
        guest.post(link, name=name)
    host.post(link, seats="4", hands="24", variant="redeal", lively="on")
    for guest in guests:
        guest.open(link)
    return people


def sit(person: Browser, crowd: Crowd) -> None:
    """The page goes on polling while its player thinks."""
    person.hang_up()
    dice, end, considered, polled = crowd.dice, crowd.end, "", time.monotonic()
    next_poll, next_move = time.monotonic() + dice.uniform(0, _POLL_SECONDS), end
    while (due := min(next_poll, next_move)) < end:
        time.sleep(max(0, due - time.monotonic()))
        with crowd.noting_errors(person):
            if due == next_poll:
                next_poll = time.monotonic() + _POLL_SECONDS
                if "data-on-turn" not in person.page or due - polled >= _ON_TURN_SECONDS:
                    polled = due
                    poll(person, crowd)
            else:
                next_move, considered = end, ""
                crowd.moves.append(person.play(choose(person, dice)))
        is_new, considered = person.page is not considered, person.page
        if is_new and next_move == end and choose(person, dice):
            next_move = time.monotonic() + dice.uniform(*THINKING_SECONDS)


def poll(person: Browser, crowd: Crowd) -> None:
    news = person.renewed_news or person.find(r'data-news="([^"]+)')
    person.page = person.fetch(news, htmx=True) or person.page
    crowd.polls.append(person.seconds)


def choose(person: Browser, dice: Random) -> str:
    """Any move that the page offers."""
    if to_lay := _TO_LAY.findall(person.page):
        return "-".join(dice.sample(to_lay, 2))
    return str(dice.choice(_OFFERED.findall(person.page) or [""]))
