"""What the start page shows of the games, the coach and the trainer."""

from functools import cache
from typing import Any

from games.boards.catalog import PATIENCE_GAMES, TRICK_GAMES
from games.boards.picture import drawing_html
from games.boards.wording.figures import chance
from games.engine.patience.golf.rules import Golf, State
from games.engine.patience.rules import DEAL
from games.engine.puzzles.trying import Attempt
from games.engine.record import Record
from games.engine.tricks.pack import sorted_hand
from games.measured import puzzles, showcase
from games.play.addresses import address, deal_address

_SHOWN_DEAL = 7


@cache
def table_drawing(slug: str) -> str:
    if slug in TRICK_GAMES:
        game = TRICK_GAMES[slug]
        hand = set(Record(game.rules(), _SHOWN_DEAL).state.hands[0]) - set(game.texts.emblem)
        return drawing_html([[game.texts.emblem], [sorted_hand(tuple(hand))[:5]]])
    rules = PATIENCE_GAMES[slug].rules()
    state = Record(rules, _SHOWN_DEAL).state
    for _ in range(2):
        state = rules.apply(state, DEAL) if DEAL in rules.legal_moves(state) else state
    return drawing_html(PATIENCE_GAMES[slug].pictured(rules, rules.view(state), fanned=True))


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
