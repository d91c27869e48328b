"""People at a table of friends."""

from dataclasses import replace

from games.friends import formats
from games.models import FriendsTable
from tests.visitor import Visitor


def gather(names, **choice):
    """The host comes first. With a choice, the match is started."""
    host = Visitor()
    host.open("/solo/")
    link = host.submit("friends", name=names[0]).address
    people = [host, *(arrive(link, name) for name in names[1:])]
    if choice:
        host.open(link)
        host.submit("start", **{"strength": "casual"} | choice)
    return link, people


def arrive(link, name):
    person = Visitor()
    person.open(link)
    person.submit("join", name=name)
    return person


def stored():
    return formats.load(FriendsTable.objects.get().data)


def aged(text, seconds):
    table = formats.load(text)
    return formats.dump(
        replace(
            table,
            moved_at=table.moved_at - seconds,
            seen={member: time - seconds for member, time in table.seen.items()},
            talk=tuple(replace(one, at=one.at - seconds) for one in table.talk),
        )
    )


def later(seconds):
    """As if that long had passed without a request."""
    FriendsTable.objects.update(data=aged(FriendsTable.objects.get().data, seconds))


def play_one_move(link, people):
    mover = people[stored().awaited[0].number - 1]
    mover.open(link)
    mover.play(mover.simple_move())


def play_hand(link, people):
    while not stored().match.settlement:
        play_one_move(link, people)


def play_match(link, people):
    play_hand(link, people)
    while stored().is_running:
        people[0].open(link)
        people[0].press(do="deal")
        play_hand(link, people)
