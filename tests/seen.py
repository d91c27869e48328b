"""Which cards a patience player has been shown, by the rules of each game and not by its view."""

from dataclasses import astuple, is_dataclass
from random import Random

from games.engine.cards import FULL_PACK
from games.engine.record import Record

# In TriPeaks, the left one of the two places that cover each place of the upper rows.
_COVERED_BY = (3, 5, 7, 9, 10, 12, 13, 15, 16, *range(18, 27))


def cards_in(value):
    if isinstance(value, str):
        return [value] if value in FULL_PACK else []
    parts = astuple(value) if is_dataclass(value) else value
    return [c for part in parts for c in cards_in(part)] if isinstance(parts, tuple) else []


def _face_down(rules, state):
    stock = getattr(state, "stock", ())
    if rules.slug == "pyramid":
        return stock[1:]
    if rules.slug == "tripeaks" and rules.variant != "open":
        peaks = state.peaks
        return *stock, *(peaks[at] for at, on in enumerate(_COVERED_BY) if any(peaks[on : on + 2]))
    return *stock, *cards_in(getattr(state, "face_down", ()))


def seen_along(record):
    """At each position of the record."""
    seen = frozenset()
    for state in record.states():
        yield (seen := seen | (set(cards_in(state)) - set(_face_down(record.rules, state))))


def seen_in(record):
    return [*seen_along(record)][-1]


def with_unseen_cards_shuffled(record):
    seen = seen_in(record)
    unseen = [card for card in record.deck if card not in seen]
    Random(len(unseen)).shuffle(unseen)
    deck = tuple(card if card in seen else unseen.pop() for card in record.deck)
    return Record(record.rules, deck, record.moves)
