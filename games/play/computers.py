"""Lets the computer players of a match take their turns."""

from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpRequest

from games.engine.errors import IllegalMove
from games.engine.tricks.autoplay import play_on
from games.engine.tricks.match import Match
from games.engine.tricks.settlement import is_decided
from games.play import rates
from games.searches.pool import NoSearch, pool

EXPERT, CASUAL = "expert", "casual"


class Turns(NamedTuple):
    match: Match
    stood_in: bool = False
    """Whether the casual player moved for an expert who could not be reached."""


def finish_decided(match: Match, seat: int) -> Match:
    """Plays the hand out for everyone, if this seat can see that the stakes are settled."""
    if not is_decided(match.rules, match.rules.view(match.record.state, seat)):
        raise IllegalMove("not-decided")
    return play_on(match, [CASUAL] * match.players)


def take_turns(request: HttpRequest, match: Match, strengths: Sequence[str | None]) -> Turns:
    """A person's move is never refused for want of a search process, and waits for no compiler."""
    player = match.player_to_move
    if EXPERT not in strengths or player is None:
        return Turns(play_on(match, strengths))
    if strengths[player] is None and not match.plays_itself(match.record.state):
        return Turns(match)
    try:
        pool.start()
        if not pool.warm.is_set():
            raise NoSearch("warming-up")
        rates.spend(request, rates.SEARCHES)
        return Turns(pool.run(play_on, match, strengths))
    except (NoSearch, rates.TooOften):
        stand_ins = [CASUAL if strength == EXPERT else strength for strength in strengths]
        return Turns(play_on(match, stand_ins), stood_in=True)
