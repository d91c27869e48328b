"""Exact solver for Aces Up under the true rules, in which a removal may be withheld."""

from functools import partial
from math import inf

import numpy as np

from games.engine.cards import ACE_HIGH, SUITS, suit_of
from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.patience.aces_up import any_pile, kernel, losses, phase, position
from games.engine.patience.aces_up.rules import PILES, AcesUp, State
from games.engine.patience.budget import LOST, Budget, Resume
from games.engine.patience.lines import tidied
from games.engine.patience.rules import DEAL

# 160 MB, of which only the part in use takes up memory.
_TRIE_NODES = 10_000_000
_LONGEST_ENDING = 9


def search(rules: AcesUp, state: State, budget: Budget) -> list[Move] | None:
    if rules.variant == "any-pile":
        return tidied(rules, state, any_pile.winning_line(rules, state), _is_shift)
    searcher = Searcher(rules, budget)
    # Removing at once finds most wins quickly, but its failure proves nothing.
    if not searcher.wins(state, never_withhold=True):
        endings = range(1, min(len(state.stock) // PILES, _LONGEST_ENDING) + 1)
        if any(searcher.refutes_ending(state, deals) for deals in endings):
            return None
        if not searcher.wins(state):
            return None
    return tidied(rules, state, searcher.line(state), _is_shift)


def warm_up() -> None:
    search(AcesUp(), AcesUp().start(numbered_deck(2)), Budget(inf))


def wins_removing_at_once(deal: int, lone_cards_move: bool = True) -> bool:
    """The verdict of the narrower games that other solvers search, to explain their figures."""
    searcher = Searcher(AcesUp(), Budget(inf), lone_cards_move)
    return searcher.wins(AcesUp().start(numbered_deck(deal)), never_withhold=True)


def _is_shift(move: Move) -> bool:
    return "-" in move


class Searcher:
    """The kernel's memory, shared by the searches of one position."""

    def __init__(self, rules: AcesUp, budget: Budget, lone_cards_move: bool = True) -> None:
        self._rules, self._budget, self._lone_cards_move = rules, budget, lone_cards_move
        self._phases = np.zeros(position.CELLS, kernel.PHASE)
        self._reached = np.empty((position.CELLS, phase.MOST_POSITIONS), phase.REACHED)
        self._index = np.zeros(phase.INDEX_SLOTS, np.uint16)
        self._trie = np.empty((_TRIE_NODES, losses.FIELDS), np.int32)

    def wins(self, state: State, never_withhold: bool = False) -> bool:
        return self._budget.wins(self._begin(state, never_withhold, [0] * len(SUITS)))

    def refutes_ending(self, state: State, deals: int) -> bool:
        """Whether the last deals alone cannot be cleared, even if a gap shows every earlier card.

        Leave the earlier cards out of a real win, and it wins this game too: where one of them
        was on top, there is now a gap. So if this game is lost, so is the position. Such a loss
        shows at once or is dearer than the full search, so it gets only one slice of work.
        """
        ending = state.stock[-deals * PILES :]
        shown = [0] * len(SUITS)
        for card in set(state.stock).union(*state.piles).difference(ending):
            suit = SUITS.index(suit_of(card))
            shown[suit] = max(shown[suit], ACE_HIGH[card])
        return self._budget.run_slice(self._begin(self._rules.start(ending), False, shown)) == LOST

    def line(self, state: State) -> list[Move]:
        """The line that the last search found from this state."""
        piles = [list(pile) for pile in state.piles]
        stock, moves = iter(state.stock), []
        for deals in range(len(state.stock) // PILES, -1, -1):
            for source, target in self._way_through(deals):
                card = piles[source].pop()
                if target == phase.REMOVED:
                    moves.append(card)
                else:
                    moves.append(f"{card}-{target + 1}")
                    piles[target].append(card)
            if deals:
                moves.append(DEAL)
                for pile in piles:
                    pile.append(next(stock))
        return moves

    def _way_through(self, deals: int) -> list[tuple[int, int]]:
        way, entry = [], self._phases[deals]["waiting"]
        while entry:
            _, entry, source, target, _ = self._reached[deals, entry].item()
            way.append((source, target))
        return way[::-1]

    def _begin(self, state: State, never_withhold: bool, shown_by_gap: list[int]) -> Resume:
        deals = len(state.stock) // PILES
        stock = np.array([position.CODES[card] for card in state.stock], np.int8)
        self._phases["dealt"][:deals] = stock.reshape(deals, PILES)[::-1]
        first = self._phases[deals]
        start = position.lay_into(first["cells"], state.piles)
        first["start"], first["waiting"] = start, kernel.UNLISTED
        searches = np.zeros(1, kernel.SEARCH)
        searches["first"] = searches["deals"] = deals
        aces_only = self._rules.variant == "aces-only"
        searches["lowest_mover"] = position.ACE if aces_only else position.TWO
        searches["must_stay"] = 0 if self._lone_cards_move else 1
        searches["shown_by_gap"] = shown_by_gap
        searches["never_withhold"] = never_withhold
        # What a gap shows is gone once it is filled, so there a removal may have to wait.
        searches["plain_ending"] = not any(shown_by_gap)
        losses.forget_losses(self._trie)
        memory = self._phases, self._reached, self._index, self._trie
        return partial(kernel.resume, searches, *memory)
