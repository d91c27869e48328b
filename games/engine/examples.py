"""A position and a move for a rules page. The page prints the verdict that the rules give."""

from typing import Any, NamedTuple

from games.engine.errors import IllegalMove
from games.engine.game import AnyRules, Move


class Example(NamedTuple):
    rules: AnyRules
    state: Any
    move: Move
    meant_to_show: str | None
    """The refusal that the prose explains, or None for an allowed move. A test holds it."""

    @property
    def refusal(self) -> str | None:
        try:
            self.rules.apply(self.state, self.move)
        except IllegalMove as refusal:
            return refusal.code
        return None
