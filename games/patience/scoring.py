"""How good a round was: its scores, beside the player's bests."""

from typing import NamedTuple

from games.boards.catalog import PATIENCE_GAMES
from games.boards.scores import Score
from games.engine.patience.figures import figures_of
from games.players.sessions.saved_round import SavedRound
from games.players.statistics.bests import best_figures


class Scored(NamedTuple):
    score: Score
    value: int
    best: int | None
    is_record: bool


def scored(player: str, saved: SavedRound) -> list[Scored]:
    play, found = saved.round, []
    figures, earlier = figures_of(play.record), best_figures(player, play.rules, play.deal)
    for score in PATIENCE_GAMES[saved.slug].scores:
        if (value := score.of(figures)) is not None:
            best = score.best({*map(score.of, earlier)} - {None}, default=None)
            beats_it = best is not None and score.best(value, best) != best
            found.append(Scored(score, value, best, beats_it and not saved.is_helped))
    return found
