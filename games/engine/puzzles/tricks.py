"""Cuts endings with open cards from hands of Solo and Herzblatt. Every seat plays its best."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress

from games.engine.cards import Deck, without
from games.engine.game import AnyRules, Move
from games.engine.puzzles.proving import Step, TooLarge, candidate_at, pick
from games.engine.puzzles.puzzle import Idea, Puzzle
from games.engine.record import Record
from games.engine.tricks import casual
from games.engine.tricks.habits import SOUND_HABITS, TrickHabit
from games.engine.tricks.ideas import IDEAS
from games.engine.tricks.pack import ALL_AUGEN, augen
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import SCHNEIDER_AUGEN, WINNING_AUGEN
from games.engine.tricks.state import State, Trick, View

_MOST_CARDS = {3: 5, 4: 4}
"""In a hand, by the number of seats."""
_FEWEST_CARDS = 3
# Bold bids make close games.
_BOLD = SOUND_HABITS | {TrickHabit.BID_ON_HOPE}


def soloist_augen(state: State) -> int:
    return state.course.trick_augen(of_soloist=True) + augen(state.laid_away)


def is_settled(state: State) -> bool:
    lost = state.course.trick_augen(of_soloist=False) > ALL_AUGEN - WINNING_AUGEN
    return lost or soloist_augen(state) >= WINNING_AUGEN


class OpenSearch:
    """For one seat of one hand."""

    ideas: Mapping[str, Idea] = IDEAS

    def __init__(self, rules: TrickRules, state: State) -> None:
        self.rules: AnyRules = rules
        self._rules, self._course, self._seat = rules, state.course, state.course.turn or 0
        self._bounds: dict[Hashable, tuple[int, int]] = {}

    def key(self, state: State) -> Hashable:
        return state.hands, state.course.trick, soloist_augen(state)

    def label(self, move: Move) -> str:
        return move

    def view(self, state: State) -> View:
        return self._rules.view(state, self._seat)

    def chances(self, state: State) -> dict[Move, float]:
        alone = self._seat == self._course.soloist
        return {
            card: float(self._reaches(self.rules.apply(state, card), WINNING_AUGEN) == alone)
            for card in self.rules.legal_moves(state)
        }

    def step(self, state: State, move: Move) -> Step:
        state, replies = self.rules.apply(state, move), list[Move]()
        while not is_settled(state) and state.course.turn != self._seat:
            replies.append(self._best_card(state))
            state = self.rules.apply(state, replies[-1])
        return Step(replies, None if is_settled(state) else state)

    def line(self, state: State, move: Move) -> Sequence[Move]:
        state, line = self.rules.apply(state, move), list[Move]()
        while not is_settled(state):
            line.append(self._best_card(state))
            state = self.rules.apply(state, line[-1])
        return line

    def simple_move(self, state: State) -> Move:
        return casual.choose(self._rules, self.view(state))

    def appeal(self, state: State, move: Move) -> float:
        return 1

    def _best_card(self, state: State) -> Move:
        """The card that gets its side the most Augen; of equals, the one that looks natural."""
        natural = casual.choose(self._rules, self._rules.view(state, state.course.turn or 0))
        cards = [natural, *without(self.rules.legal_moves(state), natural)]
        best = max if state.course.turn == self._course.soloist else min
        return best(cards, key=lambda card: self._augen(self.rules.apply(state, card)))

    def _augen(self, state: State) -> int:
        low, high = soloist_augen(state), ALL_AUGEN - state.course.trick_augen(of_soloist=False)
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if self._reaches(state, middle) else (low, middle - 1)
        return low

    def _reaches(self, state: State, total: int) -> bool:
        return self._gets(state.hands, state.course.trick, total - soloist_augen(state))

    def _gets(self, hands: tuple[Deck, ...], trick: Trick, wanted: int) -> bool:
        """Whether the soloist can take this many more Augen against every defence."""
        seats, soloist, trump = self._course.seats, self._course.soloist, self._course.trump
        if len(trick.cards) == seats:
            winner = trick.winner(trump, seats)
            taken = augen(trick.cards) if winner == soloist else 0
            return self._gets(hands, Trick(winner), wanted - taken)
        key = hands, trick
        low, high = self._bounds.get(key) or (0, augen(trick.cards) + sum(map(augen, hands)))
        if not low < wanted <= high:
            return wanted <= low
        seat = (trick.leader + len(trick.cards)) % seats
        gets = (any if seat == soloist else all)(
            self._gets(
                (*hands[:seat], without(hands[seat], card), *hands[seat + 1 :]),
                Trick(trick.leader, (*trick.cards, card)),
                wanted,
            )
            for card in self._rules.playable(hands[seat], trick, trump)
        )
        self._bounds[key] = (wanted, high) if gets else (low, wanted - 1)
        return gets


def cut(game: type[TrickRules], deal: int) -> Puzzle | None:
    """Takes turns with three and four seats, and with the soloist's and the defenders' side."""
    rules, alone = game(seats=3 + deal % 2), deal // 2 % 2 == 0
    record, found = Record(rules, deal), []
    while (state := record.state).course.turn is not None and not is_settled(state):
        course, seat = state.course, state.course.turn
        if course.phase == "playing" and course.soloist is None:
            return None
        move = casual.choose(rules, rules.view(state, seat), _BOLD)
        is_late = _FEWEST_CARDS <= len(state.hands[seat]) <= _MOST_CARDS[rules.seats]
        # Once Schneider is out of the question, winning is all that the stakes depend on.
        if is_late and soloist_augen(state) > SCHNEIDER_AUGEN and alone == (seat == course.soloist):
            search = OpenSearch(rules, state)
            with suppress(TooLarge):
                if not search.chances(state)[move] and (one := candidate_at(search, record)):
                    found.append(one)
        record = record.play(move)
    return pick(reversed(found), deal)
