"""Accordion's puzzles: the last dozen piles."""

from collections.abc import Hashable

from games.engine.patience.accordion.ideas import IDEAS
from games.engine.patience.accordion.rules import State
from games.engine.patience.endings import Endings

_MOST_PILES = 12


class AccordionEndings(Endings[State]):
    ideas = IDEAS

    def is_late(self, state: State) -> bool:
        return len(state.row) <= _MOST_PILES

    def key(self, state: State) -> Hashable:
        return state.row
