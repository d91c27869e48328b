"""What people agree on before a match."""

from dataclasses import dataclass

from games.engine.tricks.dealer import Dealer
from games.engine.tricks.match import Match
from games.engine.tricks.rules import TrickRules

LEAST_HANDS = (1, 6, 12, 24)


@dataclass(frozen=True)
class MatchChoice:
    rules: TrickRules
    strength: str = "expert"
    least_hands: int = 6
    """A match goes on beyond this until everyone has dealt equally often."""
    lively: bool = True
    circuits: int = 1
    """How often everyone deals at least."""

    @classmethod
    def of(cls, match: Match, strength: str) -> "MatchChoice":
        least = max(hands for hands in LEAST_HANDS if hands <= match.length)
        return cls(match.rules, strength, least, match.lively)

    def first_hand(self, players: int, dealer: Dealer) -> Match:
        length = players * max(self.circuits, -(-self.least_hands // players))
        hand = dealer.first_hand(self.rules, self.lively)
        return Match(self.rules, players, length, (hand,), lively=self.lively)
