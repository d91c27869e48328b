"""Pyramid's simple players, by how they rate a move. Each plays like `greedy`, except as it says.

`greedy` removes a king, else the first pair that it finds, reading the pyramid from the tip down
and then stock and waste. It deals only when nothing can be removed.
"""

from functools import cache
from itertools import permutations

from games.engine.cards import ACE_LOW
from games.engine.game import Move
from games.engine.patience.pyramid.rules import (
    COVERED_BY,
    TOTAL,
    Pyramid,
    View,
    cleared,
    free_cards,
)
from games.engine.patience.strategies import (
    Rating,
    among_cards,
    by_name,
    greedy,
    mistake,
    shunning,
    tip,
)


def count_partners(rules: Pyramid, view: View, move: Move) -> float:
    """Passes over a pair after which the pyramid's other cards of those two ranks could not each
    have a partner. A card that lies above or beneath another is no partner for it."""
    return not strands_a_card(view, move)


def spare_the_stock(rules: Pyramid, view: View, move: Move) -> float:
    """Does not pair the stock's card with the waste's, as long as it can deal instead."""
    return "-" not in move or bool(in_pyramid(view, move))


@among_cards
def free_the_most(rules: Pyramid, view: View, move: Move) -> float:
    """Makes the removal that leaves the most cards of the pyramid free."""
    return len(free_cards(cleared(view.pyramid, move)))


@among_cards
def bottom_up(rules: Pyramid, view: View, move: Move) -> float:
    """Makes the removal that takes the card furthest from the tip."""
    return max(in_pyramid(view, move), default=-1)


@among_cards
def stock_first(rules: Pyramid, view: View, move: Move) -> float:
    """Prefers the removal that uses the most cards from stock and waste."""
    return sum(card not in view.pyramid for card in move.split("-"))


def overlook_the_waste(rules: Pyramid, view: View, move: Move) -> float:
    """Does not use the waste's top card, as long as it can deal instead."""
    return not any(card in move for card in view.waste[-1:])


def only_look_first(rules: Pyramid, view: View, move: Move) -> float:
    """Spends the first pass on looking: there it removes only kings, as long as it can deal."""
    return "-" not in move or view.pass_number > 1


def in_pyramid(view: View, move: Move) -> list[int]:
    """The places that it clears."""
    return [view.pyramid.index(card) for card in move.split("-") if card in view.pyramid]


def strands_a_card(view: View, move: Move) -> bool:
    """Each rank has as many cards left as its partner, so all of them must pair off."""
    if len(pair := move.split("-")) == 1:
        return False
    places = {card: place for place, card in enumerate(view.pyramid) if card}
    left = {*places, *view.waste, *view.known_stock, *view.unseen}.difference(pair)
    rank = ACE_LOW[pair[0]]
    ones = [places.get(card) for card in left if ACE_LOW[card] == rank]
    others = [places.get(card) for card in left if ACE_LOW[card] == TOTAL - rank]
    return not any(all(map(can_meet, ones, order)) for order in permutations(others))


def can_meet(place: int | None, other: int | None) -> bool:
    return place is None or other is None or max(place, other) not in _over(min(place, other))


@cache
def _over(place: int) -> frozenset[int]:
    """The places that must be cleared before this one is free."""
    covers = COVERED_BY.get(place, ())
    return frozenset(covers).union(*map(_over, covers))


_TIPS = by_name(count_partners, spare_the_stock, free_the_most, bottom_up)
PLAYERS = by_name(greedy) | _TIPS | by_name(stock_first, overlook_the_waste, only_look_first)
LEANINGS: dict[str, Rating] = {
    "stock-first": stock_first,
    "overlook-the-waste": shunning(
        lambda rules, view, move: not overlook_the_waste(rules, view, move)
    ),
    "only-look-first": shunning(lambda rules, view, move: not only_look_first(rules, view, move)),
}
HABITS = (*map(tip, _TIPS), *map(mistake, LEANINGS))
