"""The names of cards and suits."""

from functools import cache

from django.utils.translation import get_language, gettext, pgettext_lazy

from games.engine.cards import Card, rank_of, suit_of

SUIT_NAMES = {
    "C": pgettext_lazy("suit", "clubs"),
    "D": pgettext_lazy("suit", "diamonds"),
    "H": pgettext_lazy("suit", "hearts"),
    "S": pgettext_lazy("suit", "spades"),
}
_RANK_NAMES = {
    "A": pgettext_lazy("rank", "ace"),
    "J": pgettext_lazy("rank", "jack"),
    "Q": pgettext_lazy("rank", "queen"),
    "K": pgettext_lazy("rank", "king"),
}


def card_name(card: Card) -> str:
    return _name(card, get_language())


@cache
def _name(card: Card, language: str) -> str:
    rank = _RANK_NAMES.get(rank_of(card), rank_of(card).replace("T", "10"))
    return gettext("%(rank)s of %(suit)s") % {"rank": rank, "suit": SUIT_NAMES[suit_of(card)]}
