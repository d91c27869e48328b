"""Two rounds of one deal in words."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.boards.catalog import GAMES
from games.boards.wording.figures import deal_name
from games.challenges.taking import rules_of
from games.engine.record import AnyRecord, Record
from games.models import Challenge
from games.play.addresses import deal_address

_MOVES_SHOWN = 4


class Side(NamedTuple):
    name: str
    outcome: str
    aids: str
    merit: int
    moves: list[str]
    """The first few from where the lines part."""
    review: str


class Comparison(NamedTuple):
    sides: list[Side]
    parted_at: int | None
    """The number of the first move that differs."""
    picture: str
    """The position before it."""


def name_of(play: Challenge) -> str:
    """The deal, and the variant unless it is the usual one."""
    game, number = GAMES[play.game], deal_name(play.deal)
    is_usual = play.variant == game.rules.variants[0]
    return number if is_usual else f"{number} ({game.texts.variants[play.variant].name})"


def outcome_of(play: Challenge) -> tuple[str, int]:
    return GAMES[play.game].outcome(_record(play), play.seat)


def aids_of(play: Challenge) -> str:
    return _("with help") if play.helped else _("not at the first go") if play.retried else ""


def compared(*named: tuple[str, Challenge]) -> Comparison:
    first, second = (_record(play) for _name, play in named)
    pairs = enumerate(zip(first.moves, second.moves, strict=False))
    at = next((at for at, (one, other) in pairs if one != other), None)
    sides = []
    for name, play in named:
        moves, describe = tuple(play.moves.split()), GAMES[play.game].layout.describe
        # In a trick game the moves that follow are other players'.
        shown = () if at is None else moves[at:][: _MOVES_SHOWN if play.seats == 1 else 1]
        step = at if play.seats == 1 else 0
        review = deal_address(first.rules, play.deal, moves, page="review", seat=play.seat, at=step)
        outcome, merit = outcome_of(play)
        sides.append(Side(name, outcome, aids_of(play), merit, list(map(describe, shown)), review))
    play = named[0][1]
    picture = deal_address(first.rules, play.deal, first.moves[:at], page="picture", seat=play.seat)
    return Comparison(sides, None if at is None else at + 1, picture)


def _record(play: Challenge) -> AnyRecord:
    return Record(rules_of(play), play.deal, tuple(play.moves.split()))
