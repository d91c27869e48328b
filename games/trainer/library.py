"""Finds puzzles, and what the tips of the strategy pages lead to."""

from games.addresses import address
from games.boards.game import Game
from games.catalog import PATIENCE_GAMES, TRICK_GAMES
from games.engine.game import AnyRules
from games.engine.puzzles.trying import Try
from games.measured import patience, puzzles, tricks


def try_at(slug: str, number: int) -> Try:
    puzzle = puzzles.puzzle(slug, number)
    if puzzle.seats is None:
        return Try.at(PATIENCE_GAMES[slug].rules(puzzle.variant), puzzle)
    return Try.at(TRICK_GAMES[slug].rules(puzzle.variant, puzzle.seats), puzzle)


def tip_address(game: Game[AnyRules], idea: str) -> str:
    """Empty unless the game's strategy page has a tip of this name."""
    tips = patience.tips(game.slug) if game.is_patience else tricks.tips(game.slug)
    is_tip = idea in [tip.habit for tip in tips]
    return f"{address('strategy', game.slug)}#tip-{idea}" if is_tip else ""


def puzzles_address(slug: str, idea: str) -> str:
    """Empty if no puzzle shows the idea."""
    has_some = any(idea in entry.ideas for entry in puzzles.entries(slug))
    return address("puzzles", slug, idea=idea) if has_some else ""


def exercise_address(game: Game[AnyRules], tip: str) -> str:
    steps = (step for step, one in enumerate(game.training.lesson, 1) if tip in one.tips)
    return next((address("lesson", game.slug, step=step) for step in steps), "")
