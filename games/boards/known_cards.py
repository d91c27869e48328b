"""What a perfect memory knows and the table does not show."""

from typing import Any, NamedTuple

from games.engine.cards import RANKS, Deck, rank_of
from games.engine.patience.rules import AnyPatience


class KnownCards(NamedTuple):
    unseen: list[tuple[str, Deck]]
    """By rank, and empty once every card has shown."""
    coming: Deck
    """The known cards of the stock, and then those of the waste that will pass again."""


def known_cards(rules: AnyPatience, view: Any) -> KnownCards:
    unseen = rules.unseen(view)
    by_rank = [(rank, tuple(card for card in unseen if rank_of(card) == rank)) for rank in RANKS]
    return KnownCards(by_rank if unseen else [], rules.known_talon(view))
