"""All that the session holds. docs/stored-data.md describes the format."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, TypeVar

from games.engine.errors import Refusal
from games.sessions.matches import SavedMatch, from_version_1
from games.sessions.preferences import Preferences
from games.sessions.rounds import SavedRound
from games.storage.failures import NewerFormat

VERSION = 2
MAX_ROUNDS = 20
MAX_MATCHES = 8
MAX_TABLES = 20

SavedT = TypeVar("SavedT", SavedRound, SavedMatch)


def player_id(session_key: str) -> str:
    """Anonymous, known before the first write, and of no use for getting into the session."""
    return sha256(f"player:{session_key}".encode()).hexdigest()[:32]


@dataclass
class Player:
    """Rounds and matches stay lines of text, latest first, until one is asked for."""

    id: str
    round_lines: tuple[str, ...] = ()
    match_lines: tuple[str, ...] = ()
    preferences: Preferences = field(default_factory=Preferences)
    tables: tuple[str, ...] = ()
    """The secrets of the tables of friends that the player has sat at, latest first."""
    damaged: bool = False
    """Whether something that was asked for could not be read."""

    @classmethod
    def load(cls, id: str, data: Mapping[str, Any]) -> "Player":
        if not data:
            return cls(id)
        version = data.get("version")
        if isinstance(version, int) and version > VERSION:
            raise NewerFormat
        try:
            rounds, matches = tuple(map(str, data["rounds"])), tuple(map(str, data["matches"]))
            if version == 1:
                matches = tuple(map(from_version_1, matches))
            tables = tuple(map(str, data.get("tables", ())))
            return cls(id, rounds, matches, Preferences.load(data["settings"]), tables)
        except (KeyError, TypeError, AttributeError):
            return cls(id, damaged=True)

    def dump(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "rounds": self.round_lines,
            "matches": self.match_lines,
            "settings": self.preferences.dump(),
            "tables": self.tables,
        }

    def rounds(self, *start: object) -> Iterator[SavedRound]:
        """The rounds with this game, variant, deal and id, as far as they are given."""
        return self._read(self.round_lines, start, SavedRound.load)

    def matches(self, *start: object) -> Iterator[SavedMatch]:
        """The matches with this game, kind and id, as far as they are given."""
        return self._read(self.match_lines, start, SavedMatch.load)

    def has_round(self, saved: SavedRound) -> bool:
        own = f"{_deal_prefix(saved)}{saved.id}|"
        return any(line.startswith(own) for line in self.round_lines)

    def is_latest_of_its_deal(self, saved: SavedRound) -> bool:
        prefix = _deal_prefix(saved)
        latest = next((line for line in self.round_lines if line.startswith(prefix)), "")
        return latest.startswith(f"{prefix}{saved.id}|")

    def with_round(self, saved: SavedRound) -> "Player":
        line = saved.dump()
        lines = _put_first(line, self.round_lines, key_fields=4)
        if len(lines) > len(self.round_lines):
            lines = (line, *(one.dump() for one in _worth_keeping(list(self.rounds()), saved)))
        return replace(self, round_lines=lines)

    def with_match(self, saved: SavedMatch) -> "Player":
        lines = _put_first(saved.dump(), self.match_lines, key_fields=3)
        if len(lines) > len(self.match_lines):
            kept = list(self._read(lines, (), SavedMatch.load))
            if len(kept) > MAX_MATCHES:
                _drop_one(kept, lambda one: (one.match.rules.slug, one.kind), _match_is_over)
            lines = tuple(one.dump() for one in kept)
        return replace(self, match_lines=lines)

    def with_table(self, token: str) -> "Player":
        return replace(self, tables=tuple(dict.fromkeys((token, *self.tables)))[:MAX_TABLES])

    def with_preferences(self, **chosen: Any) -> "Player":
        return replace(self, preferences=Preferences.load(self.preferences.dump() | chosen))

    def _read(
        self, lines: tuple[str, ...], start: tuple[object, ...], load: Callable[[str], SavedT]
    ) -> Iterator[SavedT]:
        prefix = "".join(f"{part}|" for part in start)
        for line in lines:
            if line.startswith(prefix):
                try:
                    yield load(line)
                except (ValueError, LookupError, Refusal):
                    self.damaged = True


def _deal_prefix(saved: SavedRound) -> str:
    play = saved.round
    return f"{play.rules.slug}|{play.rules.variant}|{play.deal}|"


def _put_first(line: str, lines: tuple[str, ...], key_fields: int) -> tuple[str, ...]:
    key = "|".join(line.split("|", key_fields)[:key_fields]) + "|"
    return (line, *(other for other in lines if not other.startswith(key)))


def _worth_keeping(others: list[SavedRound], newest: SavedRound) -> list[SavedRound]:
    slug = newest.round.rules.slug
    kept = [one for one in others if not (one.is_untouched and one.round.rules.slug == slug)]
    if len(kept) >= MAX_ROUNDS:
        _drop_one(kept, lambda one: one.round.rules.slug, _round_is_over)
    return kept


def _drop_one(
    saved: list[SavedT], group_of: Callable[[SavedT], object], is_over: Callable[[SavedT], bool]
) -> None:
    """Drops the oldest that is over, else the oldest; the latest of a group only if all are."""
    groups = list(map(group_of, saved))
    spare = [at for at, group in enumerate(groups) if groups.index(group) < at]
    del saved[max(spare or range(len(saved)), key=lambda at: (is_over(saved[at]), at))]


def _round_is_over(saved: SavedRound) -> bool:
    return saved.round.record.status != "playing"


def _match_is_over(saved: SavedMatch) -> bool:
    return saved.match.is_over
