"""A table of friends as an immutable value. A member's place in `members` is the player number."""

from dataclasses import dataclass, replace
from random import SystemRandom
from typing import NamedTuple

from games.engine.cards import Deck
from games.engine.errors import IllegalMove
from games.engine.tricks.match import Hand, Match
from games.engine.tricks.pack import PACKS
from games.engine.tricks.rules import TrickRules

MAX_MEMBERS = 12
PATIENCE_SECONDS = 60
"""How long a table must stand still before another member may become its host."""


class Member(NamedTuple):
    id: str
    name: str
    away: bool = False
    """The computer plays this member's cards."""
    ready: bool = False
    """Has asked for the next hand."""


@dataclass(frozen=True)
class Table:
    rules: TrickRules
    members: tuple[Member, ...]
    host: str
    strength: str = "expert"
    match: Match | None = None
    playing: int = 0
    """How many members the match began with; those who came later wait for the next one."""
    revision: int = 0
    """Rises with every change to the match, but not when someone joins."""
    last_action: str = ""

    def member(self, id: str) -> Member | None:
        return next((one for one in self.members if one.id == id), None)

    def player_of(self, id: str) -> int | None:
        return next(
            (at for at, one in enumerate(self.members[: self.playing]) if one.id == id), None
        )

    @property
    def strengths(self) -> list[str | None]:
        people = [self.strength if one.away else None for one in self.members[: self.playing]]
        return people + [self.strength] * ((self.match.players if self.match else 0) - self.playing)

    @property
    def awaited(self) -> list[Member]:
        """Those who have yet to ask for the next hand."""
        return [one for one in self.members[: self.playing] if not (one.ready or one.away)]

    def joined_by(self, id: str, name: str) -> "Table":
        if self.member(id):
            return self
        if len(self.members) >= MAX_MEMBERS:
            raise IllegalMove("table-full", limit=MAX_MEMBERS)
        if any(one.name.casefold() == name.casefold() for one in self.members):
            raise IllegalMove("name-taken", text=name)
        return replace(self, members=(*self.members, Member(id, name)))._hosted()

    def left_by(self, id: str) -> "Table":
        """A player's cards stay in the match, with the computer."""
        if self.player_of(id) is not None:
            return self._changed(id, away=True)._hosted()._dealt_if_ready()
        return replace(self, members=tuple(one for one in self.members if one.id != id))._hosted()

    def forgetting(self, id: str) -> "Table":
        left = self.left_by(id)
        members = (
            Member(f"gone-{place}", f"#{place}", away=True) if one.id == id else one
            for place, one in enumerate(left.members, 1)
        )
        return replace(left, members=tuple(members), host="" if left.host == id else left.host)

    def rejoined_by(self, id: str) -> "Table":
        return self._changed(id, away=False)._hosted()

    def hosted_by(self, id: str, idle_seconds: float) -> "Table":
        if id != self.host and idle_seconds < PATIENCE_SECONDS:
            raise IllegalMove("host-active", limit=PATIENCE_SECONDS)
        return replace(self.rejoined_by(id), host=id)

    def started(self, rules: TrickRules, strength: str, rounds: int) -> "Table":
        if self.match and not self.match.is_over:
            raise IllegalMove("match-running")
        members = tuple(one._replace(ready=False) for one in self.members if not one.away)
        rules = replace(rules, seats=max(rules.seats, min(len(members), max(PACKS))))
        players = max(rules.seats, len(members))
        match = Match(rules, players, rounds * players, (Hand(_secret_deck(rules)),))
        return Table(rules, members, self.host, strength, match, len(members), self.revision + 1)

    def played_by(self, id: str, move: str) -> "Table":
        player = self.player_of(id)
        if self.match is None or player is None:
            raise IllegalMove("not-playing")
        if self.members[player].away:
            raise IllegalMove("seat-away")
        return self.with_match(self.match.play(player, move))

    def ready_for_next(self, id: str) -> "Table":
        if self.match is None or self.player_of(id) is None:
            raise IllegalMove("not-playing")
        self.match.next_hand(())  # Refuses unless there is a next hand to wait for.
        return self._changed(id, ready=True)._dealt_if_ready()

    def dealt(self) -> "Table":
        if self.match is None:
            raise IllegalMove("not-playing")
        members = tuple(one._replace(ready=False) for one in self.members)
        following = self.match.next_hand(_secret_deck(self.rules))
        return replace(self, members=members).with_match(following)

    def with_match(self, match: Match) -> "Table":
        return replace(self, match=match, revision=self.revision + 1, last_action="")

    def _changed(self, id: str, **fields: bool) -> "Table":
        members = (one._replace(**fields) if one.id == id else one for one in self.members)  # type: ignore[arg-type]
        return replace(self, members=tuple(members))

    def _hosted(self) -> "Table":
        present = [one.id for one in self.members if not one.away]
        return self if self.host in present or not present else replace(self, host=present[0])

    def _dealt_if_ready(self) -> "Table":
        wanted = any(one.ready and not one.away for one in self.members)
        return self.dealt() if wanted and not self.awaited else self


def _secret_deck(rules: TrickRules) -> Deck:
    """Not a numbered deal, whose number could be worked out from one's own cards."""
    return tuple(SystemRandom().sample(rules.pack, len(rules.pack)))
