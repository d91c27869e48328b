"""Pyramid's simple players. Each plays like `greedy`, except as it says."""

from collections.abc import Callable
from functools import cache
from itertools import permutations

from games.engine.cards import ACE_LOW, Card
from games.engine.game import Move
from games.engine.patience.pyramid.rules import COVERED_BY, TOTAL, Pyramid, View, free_cards
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import by_name, mistake, tip


def greedy(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Removes a king, else the first pair that it finds, reading the pyramid from the tip down
    and then stock and waste. It deals only when nothing can be removed."""
    return moves[0]


def spare_the_stock(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Does not pair the stock's card with the waste's, as long as it can deal instead."""
    return _first_but(moves, lambda cards: len(cards) == 2 and not _in_pyramid(view, cards))


def count_partners(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Passes over a pair after which the pyramid's other cards of those two ranks could not each
    have a partner. A card that lies above or beneath another is no partner for it."""
    return _first_but(moves, lambda cards: len(cards) == 2 and strands_a_card(view, cards))


def free_the_most(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Makes the removal that leaves the most cards of the pyramid free."""

    def free_after(move: Move) -> int:
        gone = move.split("-")
        return len(free_cards(tuple(None if card in gone else card for card in view.pyramid)))

    return max((move for move in moves if move != DEAL), key=free_after)


def bottom_up(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Makes the removal that takes the card furthest from the tip."""

    def depth(move: Move) -> int:
        return max(map(view.pyramid.index, _in_pyramid(view, move.split("-"))), default=-1)

    return max((move for move in moves if move != DEAL), key=depth)


def stock_first(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Prefers the removal that uses the most cards from stock and waste."""

    def from_talon(move: Move) -> int:
        return sum(card not in view.pyramid for card in move.split("-"))

    return max((move for move in moves if move != DEAL), key=from_talon)


def overlook_the_waste(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Does not use the waste's top card, as long as it can deal instead."""
    return _first_but(moves, lambda cards: any(card in cards for card in view.waste[-1:]))


def only_look_first(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Spends the first pass on looking: there it removes only kings, as long as it can deal."""
    return _first_but(moves, lambda cards: len(cards) == 2 and view.pass_number == 1)


def _first_but(moves: list[Move], shunned: Callable[[list[Card]], bool]) -> Move:
    return next((move for move in moves if move == DEAL or not shunned(move.split("-"))), moves[0])


def _in_pyramid(view: View, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card in view.pyramid]


def strands_a_card(view: View, pair: list[Card]) -> bool:
    """Each rank has as many cards left as its partner, so all of them must pair off."""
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


PLAYERS = by_name(
    greedy,
    *(count_partners, spare_the_stock, free_the_most, bottom_up),
    *(stock_first, overlook_the_waste, only_look_first),
)
HABITS = (
    *map(tip, ("count-partners", "spare-the-stock", "free-the-most", "bottom-up")),
    *map(mistake, ("stock-first", "overlook-the-waste", "only-look-first")),
)
