"""What the start page shows of the coach."""

from typing import Any

from games.addresses import deal_address
from games.catalog import PATIENCE_GAMES
from games.measured import showcase
from games.wording.figures import chance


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
