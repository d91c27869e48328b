"""What a Klondike move does, as far as the player can see."""

from dataclasses import replace

from games.engine.cards import ACE_LOW, Card, Deck
from games.engine.game import Move
from games.engine.patience.building import (
    CARRIERS,
    KING,
    SUIT,
    card_of,
    fills_a_gap,
    goes_home,
    is_homeward,
)
from games.engine.patience.klondike.rules import Klondike, State, View
from games.engine.patience.rules import DEAL


def coming_moves(rules: Klondike, view: View) -> list[Move]:
    """Those of the talon's cards that have been seen, and that deals can reach."""
    return [
        move
        for card in in_reach(rules, view)
        for move in rules.places(replace(view, waste=(card,)), card)
    ]


def in_reach(rules: Klondike, view: View) -> Deck:
    stock = view.known_stock or ("",) * view.stock
    return tuple(dict.fromkeys(filter(None, rules.in_reach(view.waste, stock))))


def is_from_talon(view: View, move: Move) -> bool:
    return move[:2] in view.waste or move[:2] in view.known_stock


def face_down_under(view: View, move: Move) -> int:
    """Above 0 if the move turns a card."""
    return _feet(view).get(move[:2], 0)


def empties_a_column(view: View, move: Move) -> bool:
    return _feet(view).get(move[:2]) == 0 and not fills_a_gap(move)


def is_progress(view: View, move: Move) -> bool:
    """Whether no move can take it back."""
    return bool(face_down_under(view, move) or is_from_talon(view, move)) or (
        empties_a_column(view, move) and ACE_LOW[move[:2]] != KING
    )


def frees_for_home(view: View, move: Move) -> bool:
    """Whether part of a run leaves a card that can go to its foundation."""
    card = move[:2]
    return "-" in move and any(
        goes_home(view.foundations, run[run.index(card) - 1])
        for run in view.columns
        if card in run[1:]
    )


def lets_a_foot_move(rules: Klondike, view: View, move: Move) -> Card | None:
    """A card that hides others and can follow it: at once, or with cards of the talon."""
    if move == DEAL:
        return None
    card, feet, reach = move[:2], hiding(view), in_reach(rules, view)
    if is_homeward(move):
        above = (card_of(rank, SUIT[card]) for rank in range(ACE_LOW[card] + 1, KING + 1))
        foot = next((one for one in above if one not in reach), None)
        return foot if foot in feet else None
    ends = {card}
    while ends:
        if foot := next((one for one in feet if ends.intersection(CARRIERS[one])), None):
            return foot
        ends = {one for one in reach if ends.intersection(CARRIERS[one])}
    return None


def _feet(view: View) -> dict[Card, int]:
    return {run[0]: below for run, below in zip(view.columns, view.face_down, strict=True) if run}


def hiding(table: State | View) -> list[Card]:
    return [run[0] for run, below in zip(table.columns, table.face_down, strict=True) if below]
