"""Who sits at a trick table, as the others see them."""

from collections.abc import Sequence
from typing import NamedTuple

from games.boards.wording.players import computer_names, own_name

_LABEL_LENGTH = 10
_FACES, _COLOURS = 4, 6


class Occupant(NamedTuple):
    name: str
    face: str
    """A drawing in templates/tricks/faces.svg."""
    colour: int = 0
    is_computer: bool = False
    """Also for a person whose cards the computer plays."""
    is_gone: bool = False
    label: str = ""
    """The name, short enough for a seat."""


def person(name: str, number: int) -> Occupant:
    return Occupant(name, f"person-{number % _FACES}", number % _COLOURS)


def computer(number: int) -> Occupant:
    face, name = list(computer_names().items())[number % len(computer_names())]
    return Occupant(name, face, is_computer=True)


def against_computer(players: int) -> list[Occupant]:
    return labelled([person(own_name(), 1), *map(computer, range(players - 1))])


def labelled(occupants: Sequence[Occupant]) -> list[Occupant]:
    names = [one.name for one in occupants]
    labels = [_label(name, names) for name in names]
    folded = [label.casefold() for label in labels]
    return [
        one._replace(label=label if folded.count(label.casefold()) == 1 else f"{label[:7]} {place}")
        for place, (one, label) in enumerate(zip(occupants, labels, strict=True), 1)
    ]


def _label(name: str, names: list[str]) -> str:
    """The first way of shortening this name under which no other name looks the same."""
    if len(name) <= _LABEL_LENGTH:
        return name
    others = [_shortenings(other.casefold()) for other in names if other != name]
    for way, label in enumerate(_shortenings(name)):
        if all(label.casefold()[:7] != theirs[way][:7] for theirs in others):
            return label
    return label


def _shortenings(name: str) -> list[str]:
    first, *_, last = name.split() * (1 if " " in name else 2)
    by_surname = f"{first[0]}. {last}" if " " in name else name
    ways = [first, by_surname, f"{name[:3]}…{name[-4:]}"]
    return [way if len(way) <= _LABEL_LENGTH else way[: _LABEL_LENGTH - 1] + "…" for way in ways]
