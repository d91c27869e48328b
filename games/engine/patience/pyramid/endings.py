"""Pyramid's puzzles: once every card has shown."""

from collections.abc import Sequence

from games.engine.game import Move
from games.engine.patience.endings import Endings, Memory
from games.engine.patience.pyramid.players import strands_a_card
from games.engine.patience.pyramid.rules import ROWS, Pyramid, State, View, free_cards
from games.engine.patience.rules import DEAL
from games.engine.puzzles.puzzle import prefers

_MOST_IN_PYRAMID = 15
_MOST_DEALS = 8
_FEWEST_CARDS = 4


def _in_pyramid(view: View, move: Move) -> list[int]:
    return [view.pyramid.index(card) for card in move.split("-") if card in view.pyramid]


def _leaves_partners(rules: Pyramid, view: View, move: Move) -> bool:
    return "-" not in move or not strands_a_card(view, move.split("-"))


def _spares_the_stock(rules: Pyramid, view: View, move: Move) -> bool:
    return "-" not in move or bool(_in_pyramid(view, move))


def _cards_of_the_pyramid(rules: Pyramid, view: View, move: Move) -> int | None:
    return len(_in_pyramid(view, move)) if "-" in move else None


def _row(rules: Pyramid, view: View, move: Move) -> int | None:
    places = _in_pyramid(view, move)
    return next(len(row) for row in ROWS if max(places) in row) if places else None


def _freed(rules: Pyramid, view: View, move: Move) -> int | None:
    rest = tuple(None if card in move.split("-") else card for card in view.pyramid)
    freed = set(free_cards(rest)).difference(free_cards(view.pyramid))
    return len(freed) if _in_pyramid(view, move) else None


def _uses_the_waste(rules: Pyramid, view: View, right: Move, wrong: Move) -> bool:
    return "-" in right and any(card in right and card not in wrong for card in view.waste[-1:])


def _picks_the_partner(rules: Pyramid, view: View, right: Move, wrong: Move) -> bool:
    """Both pairs take one card, and the right one finds its partner in the stock or the waste."""
    own, other = set(right.split("-")), set(wrong.split("-"))
    return len(own - other) == len(own & other) == 1 and (own - other).isdisjoint(view.pyramid)


def _takes_the_pair(rules: Pyramid, view: View, right: Move, wrong: Move) -> bool:
    return wrong == DEAL and "-" in right and view.pass_number < rules.passes


class PyramidEndings(Endings[State]):
    ideas = {
        "count-partners": prefers(_leaves_partners),
        "spare-the-stock": prefers(_spares_the_stock),
        "clear-the-way": _picks_the_partner,
        "stock-first": prefers(_cards_of_the_pyramid),
        "free-the-most": prefers(_freed),
        "bottom-up": prefers(_row),
        "let-it-pass": lambda rules, view, right, wrong: right == DEAL,
        "overlook-the-waste": _uses_the_waste,
        "only-look-first": _takes_the_pair,
    }
    players = ("advisor", "solver", "free-the-most")

    def is_late(self, state: State) -> bool:
        all_shown = state.pass_number > 1 or len(state.stock) <= 1
        return all_shown and sum(map(bool, state.pyramid)) <= _MOST_IN_PYRAMID

    def greedy(self, rules: Pyramid, state: State) -> Move:
        return rules.legal_moves(state)[0]

    def is_no_puzzle(self, rules: Pyramid, state: State, solution: Sequence[Move]) -> bool:
        return solution.count(DEAL) > _MOST_DEALS

    def is_dull(self, rules: Pyramid, state: State, solution: Sequence[Move]) -> bool:
        """Hardly a pyramid, or one choice and then a long leafing through the stock."""
        is_leafing = solution.count(DEAL) >= 2 / 3 * len(solution)
        is_tiny = rules.cards_left(state) < _FEWEST_CARDS
        return is_tiny or is_leafing or self.is_no_puzzle(rules, state, solution)

    def memory(self, state: State) -> Memory:
        return Memory(stock=state.stock, waste=state.waste[::-1])
