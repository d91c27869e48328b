"""What tells a better move of FreeCell from a worse one."""

from games.engine.cards import ACE_LOW, Card
from games.engine.game import Move
from games.engine.patience.building import CARRIERS, fills_a_gap, goes_home, is_early
from games.engine.patience.freecell import moves as seen
from games.engine.patience.freecell.rules import FreeCell, State
from games.engine.puzzles.puzzle import Facts, Idea

_SHALLOW = 3


def _out(view: State) -> list[Card]:
    return [*filter(None, view.cells), *(card for column in view.columns for card in column)]


def _holds_back(rules: FreeCell, view: State, right: Move, wrong: Move) -> Facts | None:
    if not is_early(view.foundations, wrong) or is_early(view.foundations, right):
        return None
    return {"needy": next(card for card in _out(view) if wrong in CARRIERS[card])}


def _wastes_the_gap(rules: FreeCell, view: State, right: Move, wrong: Move) -> bool:
    is_higher = ACE_LOW[right[:2]] > ACE_LOW[wrong[:2]]
    return fills_a_gap(wrong) and (is_higher or not fills_a_gap(right))


def _empties(rules: FreeCell, view: State, right: Move, wrong: Move) -> Facts | None:
    near, far = seen.left_behind(view, right), seen.left_behind(view, wrong)
    if near is None or near[1:] or fills_a_gap(right):
        return None
    return {"left": len(near)} if far is None or len(near) < len(far) else None


def _buries(rules: FreeCell, view: State, right: Move, wrong: Move) -> Facts | None:
    wanted = [card for card in seen.buried_by(view, wrong) if goes_home(view.foundations, card)]
    return (
        {"needy": wanted[-1]} if wanted and wanted[-1] not in seen.buried_by(view, right) else None
    )


def _digs(rules: FreeCell, view: State, right: Move, wrong: Move) -> Facts | None:
    near, far = seen.depth_to_next(view, right), seen.depth_to_next(view, wrong)
    if near is None or near > _SHALLOW or (far is not None and far <= near):
        return None
    return {"needy": (seen.left_behind(view, right) or ())[-1 - near]}


def _uncovers(rules: FreeCell, view: State, right: Move, wrong: Move) -> Facts | None:
    if not seen.uncovers_a_move(view, right) or seen.uncovers_a_move(view, wrong):
        return None
    return {"good": (seen.left_behind(view, right) or ())[-1]}


def _frees_a_cell(rules: FreeCell, view: State, right: Move, wrong: Move) -> bool:
    return right[:2] in view.cells and wrong[:2] not in view.cells


def _builds_first(rules: FreeCell, view: State, right: Move, wrong: Move) -> bool:
    return seen.parks(wrong) and not seen.parks(right)


def _parks_for_long(rules: FreeCell, view: State, right: Move, wrong: Move) -> Facts | None:
    """By the cards that lie on the nearest one that could take it out of its cell again."""
    if not (seen.parks(right) and seen.parks(wrong)):
        return None
    low, high = (_depth_of_a_carrier(view, move[:2]) for move in (right, wrong))
    return {"good": low[1]} if low[0] < high[0] else None


def _depth_of_a_carrier(view: State, card: Card) -> tuple[int, Card]:
    piles = ([one for one in reversed(column) if one != card] for column in view.columns)
    depths = ((pile.index(one), one) for pile in piles for one in CARRIERS[card] if one in pile)
    return min(depths, default=(len(ACE_LOW), ""))


IDEAS: dict[str, Idea] = {
    "hold-back": _holds_back,
    "high-cards-in-gaps": _wastes_the_gap,
    "empty-a-column": _empties,
    "bury-no-low-card": _buries,
    "dig-for-low": _digs,
    "uncover-a-move": _uncovers,
    "leave-in-cells": _frees_a_cell,
    "park-first": _builds_first,
    "park-briefly": _parks_for_long,
}
