"""The fair advisor of Aces Up: translates between a view and the search in `fair_search`."""

from games.engine.cards import FULL_PACK, rank_of
from games.engine.game import Advice, Move
from games.engine.patience.aces_up import any_pile, fair_search, position
from games.engine.patience.aces_up.rules import PILES, AcesUp, State, View, beater, removable
from games.engine.patience.network import chance_of, weights_of
from games.engine.patience.rules import DEAL

LEAST_MISTAKE = 0.00001


def choose(rules: AcesUp, view: View) -> Advice:
    shown = State(view.piles, ())
    if card := rules.automatic_move(shown):
        return Advice(card, "remove", {"card": card, "other": beater(card, view.piles)})
    if rules.variant == "any-pile":
        if view.stock:
            return Advice(DEAL, "nothing-to-remove")
        return _shift(rules, view, any_pile.winning_line(rules, shown)[0], leads_to_removal=True)
    source, cards_left, _ = _plan(rules, view)
    if source == fair_search.NO_PILE:
        could_shift = any(len(view.piles[source]) > 1 for source, _ in rules.shifts(view.piles))
        return Advice(DEAL, "shift-useless" if could_shift else "nothing-to-remove")
    move = f"{view.piles[source][-1]}-{view.piles.index(()) + 1}"
    return _shift(rules, view, move, leads_to_removal=cards_left < sum(map(len, view.piles)))


def estimate(rules: AcesUp, view: View, move: Move | None = None) -> float:
    if rules.variant == "any-pile":
        return 1.0
    if move and move != DEAL:
        after = rules.apply(_with_a_stock(view), move)
        view = View(after.piles, view.stock, after.removed)
    _, cards_left, odds = _plan(rules, view, may_move=move != DEAL)
    return chance_of(odds) if view.stock else float(cards_left == PILES)


def warm_up() -> None:
    estimate(AcesUp(), AcesUp().view(AcesUp().start(FULL_PACK)))


def _shift(rules: AcesUp, view: View, move: Move, leads_to_removal: bool) -> Advice:
    card, pile = move.split("-")
    details = {"card": card, "pile": int(pile)}
    if removable(rules.apply(_with_a_stock(view), move).piles):
        beneath = next(cards[-2] for cards in view.piles if card in cards)
        return Advice(move, "shift-uncovers", {**details, "other": beneath})
    if leads_to_removal:
        return Advice(move, "shift-digs", details)
    return Advice(move, "shift-ace" if rank_of(card) == "A" else "shift-frees", details)


def _with_a_stock(view: View) -> State:
    """A state for trying moves other than a deal. Its stock only keeps the round open."""
    return State(view.piles, FULL_PACK, view.removed)


def _plan(rules: AcesUp, view: View, may_move: bool = True) -> tuple[int, int, float]:
    tables = fair_search.new_tables(rules)
    table = tables[0]
    packed = position.lay_into(table["cells"], view.piles)
    table["position"], table["deals"] = packed, view.stock // PILES
    table["unseen"] = sum(1 << position.CODES[card] for card in rules.unseen(view))
    return fair_search.plan(tables, weights_of(rules.slug, rules.variant), may_move)
