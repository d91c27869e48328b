"""Draws the deals of a match."""

from dataclasses import dataclass
from random import Random

from games.engine.deals import MAX_DEAL
from games.engine.record import Deal, Record
from games.engine.tricks.lively import is_lively
from games.engine.tricks.match import Hand, Match
from games.engine.tricks.rules import TrickRules


@dataclass(frozen=True)
class Dealer:
    """Gives the same answer when asked again, so that a write can be repeated."""

    secret: str
    numbered: bool
    """Not among friends: a deal's number can be worked out from one's own cards."""

    def first_hand(self, rules: TrickRules, lively: bool) -> Hand:
        return Hand(self._draw(rules, lively, "first"))

    def next_hand(self, match: Match) -> Match:
        occasion = f"{len(match.hands)} {match.hands[-1].redeals}"
        return match.next_hand(self._draw(match.rules, match.lively, occasion))

    def _draw(self, rules: TrickRules, lively: bool, occasion: str) -> Deal:
        dice, pack = Random(f"{self.secret} {occasion}"), rules.pack
        while True:
            deal: Deal = (
                dice.randint(1, MAX_DEAL) if self.numbered else tuple(dice.sample(pack, len(pack)))
            )
            if not lively or is_lively(rules, Record(rules, deal).deck):
                return deal
