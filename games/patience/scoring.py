"""How good a round was: its scores, beside the player's bests."""

from typing import NamedTuple

from games.boards.catalog import PATIENCE_GAMES
from games.boards.scores import Score
from games.players.sessions.saved_round import SavedRound
from games.players.statistics.bests import bests


class Scored(NamedTuple):
    score: Score
    value: int
    best: int | None
    is_record: bool


def scored(player: str, saved: SavedRound) -> list[Scored]:
    record, rules = saved.round.record, saved.round.rules
    scores, left = PATIENCE_GAMES[saved.slug].scores, rules.cards_left(record.state)
    found = []
    for score, best in zip(scores, bests(player, rules, scores, saved.round.deal), strict=True):
        if (value := score.of(" ".join(record.moves), left)) is not None:
            beats_it = best is not None and score.best(value, best) != best
            found.append(Scored(score, value, best, beats_it and not saved.is_helped))
    return found
