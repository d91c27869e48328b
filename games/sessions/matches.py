"""A match of a trick game as it is stored: one line of text."""

from dataclasses import dataclass

from games.catalog import TRICK_GAMES
from games.engine.record import Deal
from games.engine.tricks.match import Hand, Match

MATCH, LINKED, PRACTICE = "match", "linked", "practice"
"""Kinds: a match of hidden deals; one hand opened by its number; one played again, unscored."""


@dataclass(frozen=True)
class SavedMatch:
    id: str
    match: Match
    strength: str
    kind: str = MATCH
    revision: int = 0
    hinted: bool = False
    """Whether the player took a hint in the hand that is being played."""
    last_action: str = ""

    def dump(self) -> str:
        match, rules = self.match, self.match.rules
        hands = ";".join(f"{_dump_deal(hand.deal)}:{' '.join(hand.moves)}" for hand in match.hands)
        return (
            f"{rules.slug}|{self.kind}|{self.id}|{rules.variant}|{rules.seats}|{self.strength}|"
            f"{self.revision}|{self.hinted:d}|{self.last_action}|"
            f"{match.players}|{match.length}|{match.first_vorhand}|{hands}"
        )

    @classmethod
    def load(cls, line: str) -> "SavedMatch":
        """Raises ValueError, LookupError or Refusal if the line is damaged."""
        slug, kind, id, variant, seats, strength, revision, hinted, last, *rest = line.split("|")
        players, length, first_vorhand, hands = rest
        match = Match(
            TRICK_GAMES[slug].rules(variant, int(seats)),
            int(players),
            int(length),
            tuple(map(_load_hand, hands.split(";"))),
            int(first_vorhand),
        )
        match.check()
        return cls(id, match, strength, kind, int(revision), hinted == "1", last)


def _dump_deal(deal: Deal) -> str:
    return str(deal) if isinstance(deal, int) else " ".join(deal)


def _load_hand(text: str) -> Hand:
    deal, moves = text.split(":")
    return Hand(int(deal) if deal.isdigit() else tuple(deal.split()), tuple(moves.split()))
