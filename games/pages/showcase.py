"""What the start page shows of the coach and the trainer."""

from functools import cache
from typing import Any

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.figures import chance
from games.engine.patience.golf.rules import Golf, State
from games.engine.puzzles.trying import Attempt
from games.measured import puzzles, showcase
from games.play.addresses import address, deal_address


def review_sample() -> dict[str, Any]:
    shown, game = showcase.shown_review(), PATIENCE_GAMES[showcase.GAME]
    spots = [
        (f"{100 * place / len(shown.moves):.1f}", f"{100 * (1 - share):.1f}")
        for place, share in enumerate(shown.chances)
    ]
    return {
        "game": game,
        "deal": str(shown.deal),
        "points": " ".join(map(",".join, spots)),
        "turning_point": spots[shown.mistake],
        "number": shown.mistake + 1,
        "move": game.layout.describe(shown.moves[shown.mistake]),
        "before": chance(shown.chances[shown.mistake]),
        "after": chance(shown.chance_after),
        "address": deal_address(
            game.rules(), shown.deal, tuple(shown.moves), page="review", at=shown.mistake
        ),
    }


def puzzle_sample() -> dict[str, Any]:
    number, state = _sample_puzzle()
    return {
        "columns": [column for column in state.columns if column],
        "waste": state.waste[-1],
        "address": address("puzzle", Golf.slug, number),
    }


@cache
def _sample_puzzle() -> tuple[int, State]:
    """The first that needs no word of explanation: no stock is left, and the columns are low."""
    for entry in puzzles.in_use(Golf.slug):
        puzzle = puzzles.puzzle(Golf.slug, entry.id)
        state = Attempt.at(Golf(puzzle.variant), puzzle).record.state
        heights = [len(column) for column in state.columns if column]
        if not state.stock and 3 <= len(heights) <= 5 and max(heights) <= 3 and sum(heights) >= 7:
            return entry.id, state
    raise LookupError("No puzzle of Golf suits the start page.")
