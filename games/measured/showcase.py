"""The review that the start page shows. No GET starts a search, so it is worked out beforehand."""

from typing import NamedTuple

from games.measured import files

FOLDER = files.DATA / "showcase"
GAME = "golf"


class ShownReview(NamedTuple):
    deal: int
    moves: list[str]
    chances: list[float]
    mistake: int
    """The index of the move that threw the round away."""
    chance_after: float


def shown_review() -> ShownReview:
    return files.read(FOLDER, GAME, "review", ShownReview)[0]
