"""The names of cards and suits, in the reader's language and for the pack on the table."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils.functional import lazy
from django.utils.translation import get_language, gettext, pgettext_lazy

from games.engine.cards import SUITS, Card, rank_of, suit_of

_FRENCH = {
    "C": pgettext_lazy("suit", "clubs"),
    "D": pgettext_lazy("suit", "diamonds"),
    "H": pgettext_lazy("suit", "hearts"),
    "S": pgettext_lazy("suit", "spades"),
    "A": pgettext_lazy("rank", "ace"),
    "J": pgettext_lazy("rank", "jack"),
    "Q": pgettext_lazy("rank", "queen"),
    "K": pgettext_lazy("rank", "king"),
}
_GERMAN = _FRENCH | {
    "C": pgettext_lazy("suit", "acorns"),
    "D": pgettext_lazy("suit", "bells"),
    "S": pgettext_lazy("suit", "leaves"),
    "J": pgettext_lazy("rank", "Unter"),
    "Q": pgettext_lazy("rank", "Ober"),
}

_pack = ContextVar("pack", default="")


@contextmanager
def using_pack(pack: str) -> Iterator[None]:
    """For the tables of the trick games. Every other page has French suits."""
    token = _pack.set(pack)
    try:
        yield
    finally:
        _pack.reset(token)


def active_pack() -> str:
    return _pack.get()


def vocabulary() -> str:
    """All that the names depend on, as a key for whatever caches them."""
    return f"{get_language()} {_pack.get()}"


def _name(letter: str) -> str:
    return str((_GERMAN if _pack.get() == "german" else _FRENCH).get(letter, letter))


NAMES = {letter: lazy(_name, str)(letter) for letter in _FRENCH}
"""Of suits and ranks, by their letter."""
SUIT_NAMES = {suit: NAMES[suit] for suit in SUITS}


def card_name(card: Card) -> str:
    rank = _name(rank_of(card).replace("T", "10"))
    return gettext("%(rank)s of %(suit)s") % {"rank": rank, "suit": _name(suit_of(card))}
