"""What tells a better move of Pyramid from a worse one."""

from collections.abc import Callable

from games.engine.cards import ACE_LOW, Card
from games.engine.game import Move
from games.engine.patience.pyramid.players import (
    can_meet,
    in_pyramid,
    spare_the_stock,
    strands_a_card,
)
from games.engine.patience.pyramid.rules import ROWS, TOTAL, Pyramid, View, cleared, free_cards
from games.engine.patience.rules import DEAL
from games.engine.puzzles.puzzle import Facts, Idea, prefers


def _partners(view: View, card: Card) -> tuple[list[Card], list[Card]]:
    """Of a card of the pyramid: those that it can meet, and those above or beneath it."""
    places = {one: place for place, one in enumerate(view.pyramid) if one}
    left = (*places, *view.waste, *view.known_stock, *view.unseen)
    fitting = [one for one in left if ACE_LOW[one] + ACE_LOW[card] == TOTAL]
    apart = [one for one in fitting if not can_meet(places[card], places.get(one))]
    return [one for one in fitting if one not in apart], apart


def _takes_a_partner(when: Callable[[int, int], bool]) -> Idea:
    """`when` gets the numbers of both kinds of partner that the neediest card has."""

    def fits(rules: Pyramid, view: View, right: Move, wrong: Move) -> Facts | None:
        if strands_a_card(view, right) or not strands_a_card(view, wrong):
            return None
        pair = wrong.split("-")
        partners = {
            card: _partners(view, card) for card in view.pyramid if card and card not in pair
        }
        for card, (near, apart) in sorted(partners.items(), key=lambda one: len(one[1][0])):
            if taken := [one for one in pair if one in near]:
                facts = {"needy": card, "other": taken[0], "bad": min(apart, default="")}
                return facts if when(len(near), len(apart)) else None
        return None

    return fits


def _cards_of_the_pyramid(rules: Pyramid, view: View, move: Move) -> int | None:
    return len(in_pyramid(view, move)) if "-" in move else None


def _row(rules: Pyramid, view: View, move: Move) -> int | None:
    places = in_pyramid(view, move)
    return next(len(row) for row in ROWS if max(places) in row) if places else None


def _freed(rules: Pyramid, view: View, move: Move) -> int | None:
    freed = set(free_cards(cleared(view.pyramid, move))).difference(free_cards(view.pyramid))
    return len(freed) if in_pyramid(view, move) else None


def _uses_the_waste(rules: Pyramid, view: View, right: Move, wrong: Move) -> Facts | None:
    top = view.waste[-1] if view.waste else ""
    return {"card": top} if "-" in right and top and top in right and top not in wrong else None


def _picks_the_partner(rules: Pyramid, view: View, right: Move, wrong: Move) -> Facts | None:
    """Both pairs take one card, and the right one finds its partner in the stock or the waste."""
    own, other = set(right.split("-")), set(wrong.split("-"))
    if len(own - other) == len(own & other) == 1 and (own - other).isdisjoint(view.pyramid):
        return {"card": min(own - other), "other": min(other - own)}
    return None


def _takes_the_pair(rules: Pyramid, view: View, right: Move, wrong: Move) -> bool:
    return wrong == DEAL and "-" in right and view.pass_number < rules.passes


IDEAS: dict[str, Idea] = {
    "covered-partner": _takes_a_partner(lambda near, apart: near == 1 and apart == 1),
    "last-partner": _takes_a_partner(lambda near, apart: near == 1),
    "count-partners": _takes_a_partner(lambda near, apart: True),
    "spare-the-stock": prefers(spare_the_stock),
    "clear-the-way": _picks_the_partner,
    "stock-first": prefers(_cards_of_the_pyramid),
    "free-the-most": prefers(_freed),
    "bottom-up": prefers(_row),
    "let-it-pass": lambda rules, view, right, wrong: right == DEAL and "-" in wrong,
    "overlook-the-waste": _uses_the_waste,
    "only-look-first": _takes_the_pair,
}
