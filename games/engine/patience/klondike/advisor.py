"""Klondike's fair advisor: plans for the next card, and says what a move is for."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from statistics import fmean

from games.engine.cards import FULL_PACK, Deck
from games.engine.deals import numbered_deck
from games.engine.game import Advice, Move
from games.engine.patience.building import SUIT, pile_with
from games.engine.patience.card_sets import ALL, BIT_OF, CARD_AT
from games.engine.patience.kernel_types import Fields
from games.engine.patience.klondike import legs
from games.engine.patience.klondike.fair_search import turned
from games.engine.patience.klondike.moves import face_down_under, hiding, is_from_talon
from games.engine.patience.klondike.packing import move_towards, packed_view, step_of
from games.engine.patience.klondike.planning import DOUBT, Plan, plan_for
from games.engine.patience.klondike.position import CARD, HOMEWARD, Position, after, can_play
from games.engine.patience.klondike.rules import Klondike, View
from games.engine.patience.rules import DEAL

LEAST_MISTAKE = 0.08

# Fixed orders, so that the guesses at an unseen stock stay alike from one move to the next.
_GUESSES = [sorted(FULL_PACK, key=lambda card: Random(f"{n}{card}").random()) for n in range(6)]
# A move that is at hand saves many deals, which is worth this much of the chance.
_TOLERANCE = 0.004


def choose(rules: Klondike, view: View) -> Advice:
    if card := rules.safe_move(view):
        return Advice(card, "safe", {"card": card})
    planned = Advice(DEAL, "look-first") if rules.unseen_in_stock(view) else _planned(rules, view)
    if planned.reason in ("look-first", "fetches", "fetches-to-win"):
        return _at_hand(rules, view) or planned
    return planned


def estimate(rules: Klondike, view: View, move: Move | None = None) -> float:
    """The network counts what is tidied up before a card turns, though most of that could as well
    follow. So a move that turns one is worth as much as the best way to turn it."""
    chances = _chances(rules, view, move)
    if move and face_down_under(view, move):
        column = pile_with(view.columns, move[:2]) or 0
        tidied = (plan.by_column[column] for plan in plans(rules, view, None))
        chances = list(map(max, chances, tidied))
    return _mean(rules, view, chances)


def warm_up() -> None:
    view = Klondike().view(replace(Klondike().start(numbered_deck(1)), pass_number=2))
    _planned(Klondike(), view)
    _last_moves(Klondike(), view)
    layout, position = packed_view(Klondike(), view, view.known_stock)
    turned(layout, position._replace(feet=ALL + 1), 0)


def plans(rules: Klondike, view: View, move: Move | None) -> list[Plan]:
    """One for each guess at the stock. Dealing through it once costs nothing, and shows it all."""
    found = []
    for layout, position in _guessed(rules, view):
        if move == DEAL:
            dealt = position.cursor + min(rules.draw, view.stock)
            position = position._replace(cursor=dealt if view.stock else 0)
        elif move:
            position = after(layout, position, step_of(move))
        found.append(plan_for(rules, layout, position))
    return found


def _chances(rules: Klondike, view: View, move: Move | None = None) -> list[float]:
    return [plan.chance for plan in plans(rules, view, move)]


def _mean(rules: Klondike, view: View, chances: list[float]) -> float:
    mean = fmean(chances)
    return min(max(mean, DOUBT), 1 - DOUBT) if rules.unseen_in_stock(view) else mean


@lru_cache(maxsize=4)
def _guessed(rules: Klondike, view: View) -> list[tuple[Fields, Position]]:
    stocks: list[Deck] = [view.known_stock]
    if rules.unseen_in_stock(view):
        seen = set(view.waste).union(*view.columns, *view.foundations)
        stocks = [tuple(card for card in one if card not in seen)[: view.stock] for one in _GUESSES]
    return [packed_view(rules, view, stock) for stock in stocks]


def _at_hand(rules: Klondike, view: View) -> Advice | None:
    """Of three cards, one is taken only by plan: it changes which others can be reached."""
    moves = [
        move
        for move in rules.card_moves(view)
        if face_down_under(view, move) or (rules.draw == 1 and is_from_talon(view, move))
    ]
    rated = ((_mean(rules, view, _chances(rules, view, one)), one) for one in moves)
    chance, move = max(rated, default=(0, None))
    if not move or chance < estimate(rules, view) - _TOLERANCE:
        return None
    return Advice(move, "turns" if face_down_under(view, move) else "at-hand", {"card": move[:2]})


def _planned(rules: Klondike, view: View) -> Advice:
    [(layout, position)] = _guessed(rules, view)
    way = plan_for(rules, layout, legs.representative(layout, position)).way
    step = legs.step_along(layout, position, way, way[0].waiting) if way else legs.NO_STEP
    if step == legs.NO_STEP:
        return _last_moves(rules, view)
    move, wanted = move_towards(rules, view, step), CARD_AT[step & CARD]
    card = wanted if move == DEAL else move[:2]
    if face_down_under(view, move):
        return Advice(move, "turns", {"card": card})
    if card != wanted:
        return Advice(move, "splits", {"card": card, "other": wanted})
    foot = next((one for one in hiding(view) if not way[-1].waiting >> BIT_OF[one] & 1), None)
    if foot is None:
        return Advice(move, "fetches-to-win" if move == DEAL else "wins", {"card": card})
    is_home = card in view.foundations[SUIT[card]]
    reason = "fetches" if move == DEAL else "brings-back" if is_home else "prepares"
    return Advice(move, reason, {"card": card, "other": foot})


def _last_moves(rules: Klondike, view: View) -> Advice:
    """No card will turn any more. What can still move does, so that the round comes to its end."""
    [(layout, position)] = _guessed(rules, view)
    step = legs.any_progress(layout, position)
    if step == legs.NO_STEP:
        homeward = (BIT_OF[card] | HOMEWARD for column in view.columns for card in column)
        step = next((one for one in homeward if can_play(layout, position, one)), step)
    if step == legs.NO_STEP:
        move = DEAL if view.stock or view.waste else rules.card_moves(view)[0]
    else:
        move = move_towards(rules, view, step)
    if move == DEAL:
        return Advice(move, "stock-spent")
    return Advice(move, "last-move", {"card": move[:2]})
