"""The words that each game brings along."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.boards.wording.cards import card_name
from games.boards.wording.figures import cards_left
from games.boards.wording.sentences import Text, sentence
from games.engine.cards import Card
from games.engine.game import Advice


class Variant(NamedTuple):
    name: Text
    summary: Text


@dataclass(frozen=True)
class GameTexts:
    name: Text
    goal: Text
    """The game in one sentence."""
    emblem: tuple[str, ...]
    """The cards that stand for the game on the start page."""
    variants: Mapping[str, Variant]
    refusals: Mapping[str, Text]
    reasons: Mapping[str, Text] = field(default_factory=dict)
    """A sentence for each reason of a hint."""
    also_called: Text = ""
    """The name that stands beside the game's own."""
    left_over: Callable[[int], str] = cards_left
    """What the `cards_left` of a patience means to its players."""
    suggested_seats: int = 4
    """In a trick game, against the computer."""

    def reason_for(self, advice: Advice, name_card: Callable[[Card], str] = card_name) -> str:
        return sentence(self.reasons[advice.reason], advice.details, name_card)
