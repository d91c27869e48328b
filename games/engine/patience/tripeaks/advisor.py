"""The fair advisor of TriPeaks: translates between a view and the search in `fair_search`."""

import numpy as np

from games.engine.cards import ACE_LOW, FULL_PACK, RANKS, SUITS, Card
from games.engine.game import Advice, Move
from games.engine.patience.network import weights_of
from games.engine.patience.rules import DEAL
from games.engine.patience.tripeaks import fair_search
from games.engine.patience.tripeaks.moves import freed_by, without
from games.engine.patience.tripeaks.rules import TriPeaks, View, fits, free_cards

LEAST_MISTAKE = 0.04


def choose(rules: TriPeaks, view: View) -> Advice:
    if not any(fits(card, view.waste[-1]) for card in free_cards(view.peaks)):
        return Advice(DEAL, "nothing-fits")
    chance, cards = _best_chain(rules, view, ACE_LOW[view.waste[-1]] - 1)
    if not cards:
        return Advice(DEAL, "hold-back")
    card, details = cards[0], {"card": cards[0]}
    if chance == 1:
        return Advice(card, "clears", details)
    if cards[1:]:
        return Advice(card, "run", details | {"other": cards[1]})
    if not (freed := freed_by(view, card)):
        return Advice(card, "saves-a-deal", details)
    if other := view.peaks[freed[0]]:
        return Advice(card, "uncovers", details | {"other": other})
    return Advice(card, "turns", details)


def estimate(rules: TriPeaks, view: View, move: Move | None = None) -> float:
    if move and move != DEAL:
        view = without(view, move)
    waste = fair_search.NO_RANK if move == DEAL else ACE_LOW[view.waste[-1]] - 1
    return _best_chain(rules, view, waste)[0]


def warm_up() -> None:
    estimate(TriPeaks(), TriPeaks().view(TriPeaks().start(FULL_PACK)))


def _best_chain(rules: TriPeaks, view: View, waste: int) -> tuple[float, list[Card]]:
    unseen = [len(SUITS)] * len(RANKS)
    for card in filter(None, (*view.waste, *view.peaks)):
        unseen[ACE_LOW[card] - 1] -= 1
    table = np.zeros(1, fair_search.TABLE)[0]
    table["ranks"] = [ACE_LOW[card] - 1 if card else 0 for card in view.peaks]
    table["face_down"] = hidden = sum(1 << place for place in view.face_down)
    table["stock"], table["unseen"] = view.stock, unseen
    shape = hidden + sum(1 << place for place, card in enumerate(view.peaks) if card)
    chains, seen = fair_search.new_memory()
    weights = weights_of(rules.slug, rules.variant)
    at = fair_search.best_chain(table, weights, chains, seen, shape, waste)
    chance, cards = float(chains["chance"][at]), list[Card]()
    while at:
        _, _, at, place, _ = chains.item(at)
        cards.insert(0, view.peaks[place])
    return chance, cards
