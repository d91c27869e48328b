"""The late positions of the games that play chains onto a waste, from a stock that passes once."""

from collections.abc import Iterable
from typing import Any

from games.engine.cards import ACE_LOW, rank_of, without
from games.engine.game import Move, StateT
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.rules import DEAL


def waste_and_stock(state: Any) -> tuple[str, str]:
    """All that matters of them to a fair player: the top rank, and the ranks to come."""
    return rank_of(state.waste[-1]), "".join(sorted(map(rank_of, state.stock)))


class ChainEndings(Endings[StateT]):
    players = ("solver", "advisor")

    def orders(self, state: Any, move: Move) -> Iterable[StateT]:
        coming = state.stock if move == DEAL else ()
        return (state._replace(stock=(card, *without(state.stock, card))) for card in coming)

    def memory(self, state: Any) -> Memory:
        return Memory(unseen=tuple(sorted(state.stock, key=lambda card: (ACE_LOW[card], card))))
