"""What can be counted in an ended round. Each game's scores follow from it."""

from typing import NamedTuple

from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.record import Record


class Figures(NamedTuple):
    """A result that was imported without its moves knows only the cards left."""

    left: int
    length: int | None = None
    draws: int | None = None
    chain: int | None = None
    """The most moves between two draws."""
    passes: int | None = None


def count_moves(moves: str) -> dict[str, int]:
    """Those figures that need no cards, from the moves as they are stored."""
    chains = [len(chain.split()) for chain in moves.split(DEAL)]
    draws = len(chains) - 1
    return {"length": sum(chains) + draws, "draws": draws, "chain": max(chains)} if moves else {}


def figures_of(record: Record[AnyPatience]) -> Figures:
    rules, state = record.rules, record.state
    counted = count_moves(" ".join(record.moves))
    return Figures(rules.cards_left(state), **counted, passes=rules.pass_number(state))
