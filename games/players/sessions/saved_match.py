"""A match of a trick game as it is stored: one line of text."""

from dataclasses import dataclass

from games.engine.tricks.match import Match
from games.players.storage.match_text import dump_match, load_match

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

    @property
    def slug(self) -> str:
        return self.match.rules.slug

    @property
    def public_deal(self) -> int:
        """0 in a match, whose numbers would give the cards away."""
        deal = self.match.record.deal
        return deal if self.kind != MATCH and isinstance(deal, int) else 0

    @property
    def is_running(self) -> bool:
        return not (self.match.is_over if self.kind == MATCH else self.match.settlement)

    @property
    def is_untouched(self) -> bool:
        return not (self.revision or self.hinted)

    def dump(self) -> str:
        return (
            f"{self.match.rules.slug}|{self.kind}|{self.id}|{self.strength}|{self.revision}|"
            f"{self.hinted:d}|{self.last_action}|{dump_match(self.match)}"
        )

    @classmethod
    def load(cls, line: str) -> "SavedMatch":
        """Raises ValueError, LookupError or Refusal if the line is damaged."""
        _, kind, id, strength, revision, hinted, last, text = line.split("|", 7)
        match = load_match(text)
        match.check()
        return cls(id, match, strength, kind, int(revision), hinted == "1", last)


def from_version_1(line: str) -> str:
    """Version 1 had the rules among the session's own fields, and no lively deals."""
    fields = line.split("|")
    if len(fields) != 13:
        return line
    slug, kind, id, variant, seats, *own, players, length, first_vorhand, hands = fields
    match = [slug, variant, seats, players, length, first_vorhand, "0", hands]
    return "|".join([slug, kind, id, *own, *match])
