"""The players of Aces Up. `playout.Style` says what each of them does."""

from functools import cache, partial, reduce
from itertools import permutations
from math import inf

import numpy as np

from games.engine.cards import ACE_HIGH, Deck
from games.engine.game import Move
from games.engine.patience.aces_up import any_pile, fair_search, playout
from games.engine.patience.aces_up.ideas import beneath
from games.engine.patience.aces_up.playout import PER_PILE, Style
from games.engine.patience.aces_up.position import CODES
from games.engine.patience.aces_up.rules import PILES, AcesUp
from games.engine.patience.aces_up.solver import Searcher
from games.engine.patience.budget import Budget
from games.engine.patience.network import weights_of
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import (
    Habit,
    PlayedRound,
    Rating,
    Strategy,
    among_cards,
    mistake,
    shunning,
    tip,
)
from games.engine.record import Record

LEANINGS: dict[str, Rating] = {
    "deal-early": shunning(lambda rules, view, move: bool(beneath(view, move))),
    "refill-at-once": among_cards(lambda rules, view, move: "-" in move),
    "uncover-high": lambda rules, view, move: ACE_HIGH.get(beneath(view, move) or ""),
}
HABITS = (
    Habit("remove-all", False, player="greedy", without="remove-once"),
    tip("keep-gap"),
    tip("watch-suits"),
    tip("dig-beatable"),
    Habit("move-highest", False, player="greedy", without="move-leftmost"),
    *map(mistake, LEANINGS),
)

_MOVES = {playout.DEALT: DEAL} | {
    code + PER_PILE * pile: f"{card}-{pile}" if pile else card
    for card, code in CODES.items()
    for pile in range(PILES + 1)
}


def _play(style: Style, rules: AcesUp, deck: Deck) -> PlayedRound:
    if rules.variant == "any-pile":
        return _play_any_pile(style, rules, deck)
    codes = np.frombuffer(bytearray(map(CODES.__getitem__, deck)), np.int8)
    line, weights = np.empty(playout.LONGEST_LINE, np.int16), weights_of(rules.slug, rules.variant)
    length, cards = playout.play(fair_search.new_tables(rules), weights, int(style), codes, line)
    moves = tuple(map(_MOVES.__getitem__, line[:length].tolist()))
    return PlayedRound("won" if cards == PILES else "lost", moves, cards - PILES)


def _play_any_pile(style: Style, rules: AcesUp, deck: Deck) -> PlayedRound:
    """A simple player goes as far as in the standard game, and then digs out the rest."""
    moves = _play(style, AcesUp(), deck).moves
    rest = any_pile.winning_line(rules, Record(rules, deck, moves).state)
    return PlayedRound("won", (*moves, *rest), 0)


def first_hints(rules: AcesUp, deck: Deck) -> PlayedRound | tuple[Move, ...]:
    """Those before the exact search has a say. It has none if no order of the last cards wins."""
    if rules.variant == "any-pile":
        return ()
    whole = _play(Style.ADVISOR, rules, deck)
    last_but_one = [at for at, move in enumerate(whole.moves) if move == DEAL][-2]
    begun = whole.moves[: last_but_one + 1]
    state, searcher = reduce(rules.apply_legal, begun, rules.start(deck)), _searcher(rules)
    orders = (state._replace(stock=stock) for stock in permutations(state.stock))
    return begun if any(map(searcher.wins, orders)) else whole


@cache
def _searcher(rules: AcesUp) -> Searcher:
    return Searcher(rules, Budget(inf))


PLAYERS: dict[str, Strategy] = {
    style.name.lower().replace("_", "-"): partial(_play, style)
    for style in Style
    if style != Style.ADVISOR
}
