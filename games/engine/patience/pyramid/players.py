"""Pyramid's simple players. Each plays like `greedy`, except as it says."""

from collections.abc import Callable
from functools import cache, partial
from itertools import permutations

from games.engine.cards import ACE_LOW
from games.engine.game import Move
from games.engine.patience.pyramid.rules import COVERED_BY, TOTAL, Pyramid, View, free_cards
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import Leaning, among_cards, by_name, mistake, shunning, tip


def greedy(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Removes a king, else the first pair that it finds, reading the pyramid from the tip down
    and then stock and waste. It deals only when nothing can be removed."""
    return moves[0]


def spare_the_stock(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Does not pair the stock's card with the waste's, as long as it can deal instead."""
    return _first_but(moves, lambda move: "-" in move and not in_pyramid(view, move))


def count_partners(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Passes over a pair after which the pyramid's other cards of those two ranks could not each
    have a partner. A card that lies above or beneath another is no partner for it."""
    return _first_but(moves, partial(strands_a_card, view))


def free_the_most(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Makes the removal that leaves the most cards of the pyramid free."""

    def free_after(move: Move) -> int:
        gone = move.split("-")
        return len(free_cards(tuple(None if card in gone else card for card in view.pyramid)))

    return max((move for move in moves if move != DEAL), key=free_after)


def bottom_up(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Makes the removal that takes the card furthest from the tip."""
    removals = (move for move in moves if move != DEAL)
    return max(removals, key=lambda move: max(in_pyramid(view, move), default=-1))


def stock_first(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Prefers the removal that uses the most cards from stock and waste."""
    return max((move for move in moves if move != DEAL), key=partial(_from_talon, rules, view))


def overlook_the_waste(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Does not use the waste's top card, as long as it can deal instead."""
    return _first_but(moves, partial(_uses_the_waste, rules, view))


def only_look_first(rules: Pyramid, view: View, moves: list[Move]) -> Move:
    """Spends the first pass on looking: there it removes only kings, as long as it can deal."""
    return _first_but(moves, partial(_is_an_early_pair, rules, view))


def _from_talon(rules: Pyramid, view: View, move: Move) -> int:
    return sum(card not in view.pyramid for card in move.split("-"))


def _uses_the_waste(rules: Pyramid, view: View, move: Move) -> bool:
    return any(card in move for card in view.waste[-1:])


def _is_an_early_pair(rules: Pyramid, view: View, move: Move) -> bool:
    return "-" in move and view.pass_number == 1


def _first_but(moves: list[Move], is_shunned: Callable[[Move], bool]) -> Move:
    return next((move for move in moves if move == DEAL or not is_shunned(move)), moves[0])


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


PLAYERS = by_name(
    greedy,
    *(count_partners, spare_the_stock, free_the_most, bottom_up),
    *(stock_first, overlook_the_waste, only_look_first),
)
LEANINGS: dict[str, Leaning] = {
    "stock-first": among_cards(_from_talon),
    "overlook-the-waste": shunning(_uses_the_waste),
    "only-look-first": shunning(_is_an_early_pair),
}
HABITS = (
    *map(tip, ("count-partners", "spare-the-stock", "free-the-most", "bottom-up")),
    *map(mistake, LEANINGS),
)
