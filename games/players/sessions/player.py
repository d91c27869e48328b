"""All that the session holds. docs/stored-data.md describes the format."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple, TypeVar

from games.engine.errors import Refusal
from games.players.sessions.preferences import Preferences
from games.players.sessions.saved_match import SavedMatch, from_version_1
from games.players.sessions.saved_round import SavedRound
from games.players.storage.failures import NewerFormat

VERSION = 2
MAX_ROUNDS = 20
MAX_MATCHES = 8
MAX_TABLES = 20
_MOST_NOTES = 10

SavedT = TypeVar("SavedT", SavedRound, SavedMatch)


def player_id(session_key: str) -> str:
    """Anonymous, known before the first write, and of no use for getting into the session."""
    return sha256(f"player:{session_key}".encode()).hexdigest()[:32]


def device_id(session_key: str) -> str:
    """Short enough to show, so that two like phones can be told apart."""
    return sha256(f"device:{session_key}".encode()).hexdigest()[:6].upper()


class Dropped(NamedTuple):
    """A running round or match that had to make room, until the player has taken note."""

    slug: str
    deal: int
    """0 for a match, whose deals are secret."""
    made_room_for: str


class Device(NamedTuple):
    """One of several browsers that share this session."""

    key: str
    name: str
    added: str

    @property
    def id(self) -> str:
        return device_id(self.key)


@dataclass
class Player:
    """Rounds and matches stay lines of text, latest first, until one is asked for."""

    id: str
    round_lines: tuple[str, ...] = ()
    match_lines: tuple[str, ...] = ()
    preferences: Preferences = field(default_factory=Preferences)
    tables: tuple[str, ...] = ()
    """The secrets of the tables of friends that the player has sat at, latest first."""
    challenges: tuple[str, ...] = ()
    """Those that the player has taken up."""
    puzzles: Mapping[str, int] = field(default_factory=dict)
    """By game: the puzzle that the player has begun or skipped to."""
    dropped: tuple[Dropped, ...] = ()
    devices: tuple[Device, ...] = ()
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
            matches = map(str, data["matches"])
            return cls(
                id,
                tuple(map(str, data["rounds"])),
                tuple(map(from_version_1, matches) if version == 1 else matches),
                Preferences.load(data["settings"]),
                tuple(map(str, data.get("tables", ()))),
                tuple(map(str, data.get("challenges", ()))),
                {slug: int(number) for slug, number in data.get("puzzles", {}).items()},
                tuple(map(Dropped._make, data.get("dropped", ()))),
                tuple(map(Device._make, data.get("devices", ()))),
            )
        except (KeyError, TypeError, ValueError, AttributeError):
            return cls(id, damaged=True)

    def dump(self) -> dict[str, Any]:
        optional = ("tables", "challenges", "puzzles", "dropped", "devices")
        return {
            "version": VERSION,
            "rounds": self.round_lines,
            "matches": self.match_lines,
            "settings": self.preferences.dump(),
            **{name: value for name in optional if (value := getattr(self, name))},
        }

    @property
    def is_paired(self) -> bool:
        return len(self.devices) > 1

    def rounds(self, *start: object) -> Iterator[SavedRound]:
        """The rounds with this game, variant, deal and id, as far as they are given."""
        return self._read(self.round_lines, start, SavedRound.load)

    def matches(self, *start: object) -> Iterator[SavedMatch]:
        """The matches with this game, kind and id, as far as they are given."""
        return self._read(self.match_lines, start, SavedMatch.load)

    def has_round(self, saved: SavedRound) -> bool:
        key = _key(saved.dump(), 4)
        return any(line.startswith(key) for line in self.round_lines)

    def is_latest(self, saved: SavedRound) -> bool:
        return any(f"|{saved.id}|" in line for line in self.round_lines[:1])

    def with_round(self, saved: SavedRound) -> "Player":
        """Makes it the latest."""
        lines = _put_first(saved.dump(), self.round_lines, key_fields=4)
        if len(lines) == len(self.round_lines):
            return replace(self, round_lines=lines)
        others = (one for one in self.rounds() if not (one.is_untouched and one.slug == saved.slug))
        return self.with_rounds([saved, *others])

    def with_round_in_place(self, saved: SavedRound) -> "Player":
        line = saved.dump()
        lines = (line if one.startswith(_key(line, 4)) else one for one in self.round_lines)
        return replace(self, round_lines=tuple(lines))

    def with_rounds(self, rounds: Sequence[SavedRound]) -> "Player":
        lines, dropped = self._fitted(rounds, MAX_ROUNDS)
        return replace(self, round_lines=lines, dropped=dropped)

    def with_match(self, saved: SavedMatch) -> "Player":
        """Makes it the latest."""
        lines = _put_first(saved.dump(), self.match_lines, key_fields=3)
        if len(lines) == len(self.match_lines):
            return replace(self, match_lines=lines)
        return self.with_matches([saved, *self.matches()])

    def with_matches(self, matches: Sequence[SavedMatch]) -> "Player":
        lines, dropped = self._fitted(matches, MAX_MATCHES)
        return replace(self, match_lines=lines, dropped=dropped)

    def with_table(self, token: str) -> "Player":
        return replace(self, tables=tuple(dict.fromkeys((token, *self.tables)))[:MAX_TABLES])

    def with_challenge(self, token: str) -> "Player":
        return replace(
            self, challenges=tuple(dict.fromkeys((token, *self.challenges)))[:_MOST_NOTES]
        )

    def with_preferences(self, **chosen: Any) -> "Player":
        return replace(self, preferences=Preferences.load(self.preferences.dump() | chosen))

    def _fitted(
        self, saved: Sequence[SavedT], limit: int
    ) -> tuple[tuple[str, ...], tuple[Dropped, ...]]:
        """The untouched go first, then the finished, each from the oldest. The first stays."""

        def worth(at: int) -> tuple[int, int]:
            return (0 if saved[at].is_untouched else 2 if saved[at].is_running else 1), -at

        surplus = len(saved) - limit
        gone = sorted(range(1, len(saved)), key=worth)[:surplus] if surplus > 0 else []
        notes: list[Dropped] = [
            Dropped(saved[at].slug, saved[at].public_deal, saved[0].id)
            for at in gone
            if worth(at)[0] == 2
        ]
        lines = tuple(one.dump() for at, one in enumerate(saved) if at not in gone)
        return lines, (*notes, *self.dropped)[: max(len(notes), _MOST_NOTES)]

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


def _key(line: str, fields: int) -> str:
    return "|".join(line.split("|", fields)[:fields]) + "|"


def _put_first(line: str, lines: tuple[str, ...], key_fields: int) -> tuple[str, ...]:
    key = _key(line, key_fields)
    return (line, *(other for other in lines if not other.startswith(key)))
