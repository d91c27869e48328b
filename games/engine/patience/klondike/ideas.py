"""What tells a better move of Klondike from a worse one."""

from dataclasses import replace
from functools import partial

from games.engine.cards import Card
from games.engine.game import Move
from games.engine.patience.building import CARRIERS, fills_a_gap, is_early
from games.engine.patience.klondike import moves as seen
from games.engine.patience.klondike.rules import Klondike, View
from games.engine.patience.rules import DEAL
from games.engine.puzzles.puzzle import Facts, Idea, prefers


def _waiting(rules: Klondike, view: View) -> list[Card]:
    """The cards that still need a place. Some are unseen, so no sentence names one."""
    return [*seen.hiding(view), *rules.known_talon(view), *rules.unseen(view)]


def _holds_back(rules: Klondike, view: View, right: Move, wrong: Move) -> bool:
    return is_early(view.foundations, wrong) and any(
        wrong in CARRIERS[card] for card in _waiting(rules, view)
    )


def _takes_the_place(is_gap: bool) -> Idea:
    def fits(rules: Klondike, view: View, right: Move, wrong: Move) -> bool:
        card, feet = wrong[:2], seen.hiding(view)
        if "-" not in wrong or fills_a_gap(wrong) != is_gap or right[:2] == card:
            return False
        rivals = feet if card in feet else _waiting(rules, view)
        return any(one != card and CARRIERS[one] == CARRIERS[card] for one in rivals)

    return fits


def _shifts_the_threes(rules: Klondike, view: View, right: Move, wrong: Move) -> Facts | None:
    """A card that the right move leaves in reach, or brings there, and the wrong one does not."""
    if rules.draw == 1 or rules.unseen_in_stock(view) > 0:
        return None

    def reach(move: Move) -> set[Card]:
        waste = tuple(card for card in view.waste if card != move[:2])
        return set(seen.in_reach(rules, replace(view, waste=waste)))

    gained = reach(right) - reach(wrong) - {wrong[:2]}
    useful = [card for card in sorted(gained) if rules.places(replace(view, waste=(card,)), card)]
    return {"needy": useful[0]} if useful else None


def _depth(rules: Klondike, view: View, move: Move) -> int | None:
    return seen.face_down_under(view, move) or None


def _turns(is_waste: bool) -> Idea:
    def fits(rules: Klondike, view: View, right: Move, wrong: Move) -> bool:
        is_other = seen.face_down_under(view, wrong) or seen.is_from_talon(view, wrong) != is_waste
        return bool(seen.face_down_under(view, right)) and not is_other

    return fits


def _makes_room(rules: Klondike, view: View, right: Move, wrong: Move) -> Facts | None:
    kings = [card for card in (*seen.hiding(view), *seen.in_reach(rules, view)) if card[0] == "K"]
    if kings and all(view.columns) and not seen.empties_a_column(view, wrong):
        return {"needy": kings[0]} if seen.empties_a_column(view, right) else None
    return None


def _has_no_purpose(rules: Klondike, view: View, right: Move, wrong: Move) -> bool:
    return seen.is_from_talon(view, wrong) and not seen.lets_a_foot_move(rules, view, wrong)


def _prepares(rules: Klondike, view: View, right: Move, wrong: Move) -> Facts | None:
    if seen.face_down_under(view, right):
        return None
    feet = {seen.lets_a_foot_move(rules, view, move) for move in _fetched(rules, view, right)}
    feet -= {None, wrong[:2], seen.lets_a_foot_move(rules, view, wrong)}
    foot = max(sorted(filter(None, feet)), key=partial(seen.face_down_under, view), default=None)
    return {"needy": foot} if foot else None


def _aims_deeper(rules: Klondike, view: View, right: Move, wrong: Move) -> Facts | None:
    """A single card of the talon carries one that hides more than the wrong move's does."""
    if not (facts := _prepares(rules, view, right, wrong)):
        return None
    high, low = (seen.face_down_under(view, one) for one in (facts["needy"], wrong))
    carriers = (
        move[:2]
        for move in _fetched(rules, view, right)
        if "-" in move and seen.is_from_talon(view, move) and move[:2] in CARRIERS[facts["needy"]]
    )
    good = next(carriers, None) if high > low > 0 else None
    return facts | {"good": good, "high": high, "low": low} if good else None


def _fetched(rules: Klondike, view: View, move: Move) -> list[Move]:
    return seen.coming_moves(rules, view) if move == DEAL else [move]


def _looks_first(rules: Klondike, view: View, right: Move, wrong: Move) -> bool:
    return right == DEAL and rules.unseen_in_stock(view) > 0


IDEAS: dict[str, Idea] = {
    "tall-piles": prefers(_depth),
    "choose-the-king": _takes_the_place(is_gap=True),
    "mind-the-threes": _shifts_the_threes,
    "hold-back": _holds_back,
    "waste-first": _turns(is_waste=True),
    "turn-first": _turns(is_waste=False),
    "keep-the-place": _takes_the_place(is_gap=False),
    "look-first": _looks_first,
    "aim-deeper": _aims_deeper,
    "prepare-a-turn": _prepares,
    "keep-columns": _makes_room,
    "stock-with-purpose": _has_no_purpose,
}
