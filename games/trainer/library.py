"""Finds puzzles, and what the tips of the strategy pages lead to."""

from games.boards.catalog import rules_of
from games.boards.game import Game
from games.engine.game import AnyRules
from games.engine.puzzles.trying import Attempt
from games.measured import patience, puzzles, tricks
from games.play.addresses import address


def try_at(slug: str, number: int) -> Attempt:
    puzzle = puzzles.puzzle(slug, number)
    return Attempt.at(rules_of(slug, puzzle.variant, puzzle.seats), puzzle)


def tip_of(game: Game[AnyRules], idea: str) -> dict[str, object] | None:
    """The tip of this name on the game's strategy page."""
    for tip in patience.tips(game.slug) if game.is_patience else tricks.tips(game.slug):
        if tip.habit == idea:
            link = f"{address('strategy', game.slug)}#tip-{idea}"
            return {"address": link, "is_mistake": tip.is_mistake}
    return None


def puzzles_address(slug: str, idea: str) -> str:
    """Empty if no puzzle shows the idea."""
    has_some = any(idea in entry.ideas for entry in puzzles.in_use(slug))
    return address("puzzles", slug, idea=idea) if has_some else ""


def exercise_address(game: Game[AnyRules], tip: str) -> str:
    steps = (step for step, one in enumerate(game.training.lesson, 1) if tip in one.tips)
    return next((address("lesson", game.slug, step=step) for step in steps), "")
