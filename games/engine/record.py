"""A round is its record: rules, deal and moves. Replay gives everything else."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from threading import Lock
from typing import Any, Generic, TypeAlias, TypeVar

from games.engine.cards import Deck
from games.engine.deals import numbered_deck
from games.engine.errors import BadInput, BadLine, IllegalMove, MalformedMove
from games.engine.game import AnyRules, Move, Rules, StateT, Status
from games.engine.notation import MAX_MOVES

Deal: TypeAlias = int | Deck
RulesT = TypeVar("RulesT", bound=AnyRules, covariant=True)

_REMEMBERED_STATES = 2048
# Another server process may have played the last few moves.
_LOOK_BACK = 8
_states: OrderedDict[tuple[Any, Deal, str], Any] = OrderedDict()
_states_lock = Lock()


@dataclass(frozen=True)
class Record(Generic[RulesT]):
    rules: RulesT
    deal: Deal
    moves: tuple[Move, ...] = ()

    @property
    def deck(self) -> Deck:
        if isinstance(self.deal, int):
            return numbered_deck(self.deal, self.rules.pack)
        return self.deal

    @property
    def number(self) -> int:
        """Only for a numbered deal."""
        assert isinstance(self.deal, int)
        return self.deal

    @cached_property
    def state(self: "Record[Rules[StateT, Any]]") -> StateT:
        """Replays from the nearest remembered position, so a move costs one `apply`."""
        for played in range(len(self.moves), max(-1, len(self.moves) - _LOOK_BACK), -1):
            state: StateT | None = _states.get(self._key(played))
            if state is not None:
                break
        else:
            played, state = 0, self.rules.start(self.deck)
        assert state is not None
        for move in self.moves[played:]:
            state = self.rules.apply(state, move)
        self._remember(state)
        return state

    @cached_property
    def status(self) -> Status:
        return self.rules.status(self.state)

    def states(self: "Record[Rules[StateT, Any]]") -> Iterator[StateT]:
        """Every position, from the start to the one after the last move."""
        state = self.rules.start(self.deck)
        yield state
        for move in self.moves:
            state = self.rules.apply(state, move)
            yield state

    def until(self, played: int) -> "Record[RulesT]":
        return Record(self.rules, self.deal, self.moves[:played])

    def play(self, text: str) -> "Record[RulesT]":
        move = self.rules.read_move(text)
        if len(self.moves) >= MAX_MOVES:
            raise BadInput("too-many-moves", limit=MAX_MOVES)
        state = self.rules.apply(self.state, move)
        record = Record(self.rules, self.deal, (*self.moves, move))
        record._remember(state)
        return record

    def play_all(self, texts: Iterable[str]) -> "Record[RulesT]":
        """Plays typed moves. The first bad one raises BadLine with its place and cause."""
        state, moves = self.state, list(self.moves)
        for place, text in enumerate(texts, 1):
            try:
                moves.append(self.rules.read_move(text))
                state = self.rules.apply(state, moves[-1])
            except (MalformedMove, IllegalMove) as cause:
                raise BadLine(place, text, cause) from None
        record = Record(self.rules, self.deal, tuple(moves))
        record._remember(state)
        return record

    def _key(self, played: int) -> tuple[Any, Deal, str]:
        return self.rules, self.deal, " ".join(self.moves[:played])

    def _remember(self, state: object) -> None:
        with _states_lock:
            _states[self._key(len(self.moves))] = state
            if len(_states) > _REMEMBERED_STATES:
                _states.popitem(last=False)


AnyRecord: TypeAlias = Record[AnyRules]
