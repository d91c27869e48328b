"""Cuts endings with open cards from hands of Solo and Herzblatt. Every seat plays its best."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from statistics import fmean

from games.engine.cards import Deck, without
from games.engine.game import AnyRules, Move
from games.engine.puzzles.mixing import Mix
from games.engine.puzzles.proving import LENGTHS, Step, TooLarge, Way, candidate_at, pick, proven
from games.engine.puzzles.puzzle import Puzzle, ideas_of
from games.engine.puzzles.trick_ideas import Sequel, open_ideas
from games.engine.record import Record
from games.engine.tricks import casual
from games.engine.tricks.habits import SOUND_HABITS, TrickHabit
from games.engine.tricks.ideas import IDEAS
from games.engine.tricks.pack import ALL_AUGEN, augen
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import SCHNEIDER_AUGEN, WINNING_AUGEN
from games.engine.tricks.state import State, Trick

MIX = Mix(200, idea=0.2, level=0.4)
# They name a kind of mistake in a review, and say nothing of why.
_VAGUE = ("lead-low", "lead-high", "pick-the-suit", "keep-the-right-card")
_MOST_CARDS = {3: 5, 4: 4}
"""In a hand, by the number of seats. A thorough cut takes one more."""
_FEWEST_CARDS = 3
_CLOSE = range(55, 80)
_augen_of = lru_cache(1 << 16)(augen)
# Bold bids make close games.
_BOLD = SOUND_HABITS | {TrickHabit.BID_ON_HOPE}


def soloist_augen(state: State) -> int:
    return state.course.trick_augen(of_soloist=True) + augen(state.laid_away)


def is_settled(state: State) -> bool:
    lost = state.course.trick_augen(of_soloist=False) > ALL_AUGEN - WINNING_AUGEN
    return lost or soloist_augen(state) >= WINNING_AUGEN


class OpenSearch:
    """For one seat of one hand."""

    lengths = LENGTHS

    def __init__(self, rules: TrickRules, state: State) -> None:
        self.rules: AnyRules = rules
        self._rules, self._course, self._seat = rules, state.course, rules.mover(state)
        self._bounds: dict[Hashable, tuple[int, int]] = {}
        self._best_card, self._plays = cache(self._best_card_of), cache(self._plays_of)
        self._sequel = cache(self._sequel_of)

    def key(self, state: State) -> Hashable:
        return state.hands, state.course.trick, soloist_augen(state)

    def label(self, move: Move) -> str:
        return move

    def ideas(self, state: State, right: Move, wrong: Move) -> list[str]:
        view = self._rules.view(state, self._seat)
        names = open_ideas(self._sequel(state, right), self._sequel(state, wrong))
        names += ideas_of(IDEAS, self.rules, view, right, wrong)
        return sorted(without(names, *_VAGUE), key=lambda name: name != "draw-trumps")

    def is_dull(self, way: Way) -> bool:
        """Most cards are right, wherever the player has a choice."""
        return all(fmean(self.chances(state).values()) > 1 / 2 for state, _ in way)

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
        return casual.choose(self._rules, self._rules.view(state, self._seat))

    def appeal(self, state: State, move: Move) -> float:
        return 1

    def _sequel_of(self, state: State, card: Move) -> Sequel:
        end = self.rules.apply(state, card)
        while end.course.turn is not None:
            end = self.rules.apply(end, self._best_card(end))
        return Sequel(state, card, end.course.tricks[len(state.course.tricks) :])

    def _best_card_of(self, state: State) -> Move:
        """The card that gets its side the most Augen; of equals, the one that looks natural."""
        natural = casual.choose(self._rules, self._rules.view(state, self._rules.mover(state)))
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
        key = hands, trick
        low, high = self._bounds.get(key) or (0, sum(map(_augen_of, (*hands, trick.cards))))
        if not low < wanted <= high:
            return wanted <= low
        seat = (trick.leader + len(trick.cards)) % len(hands)
        gets = is_alone = seat == self._course.soloist
        for hand, after, taken in self._plays(hands[seat], trick):
            rest = (*hands[:seat], hand, *hands[seat + 1 :])
            if self._gets(rest, after, wanted - taken) == is_alone:
                break
        else:
            gets = not is_alone
        self._bounds[key] = (wanted, high) if gets else (low, wanted - 1)
        return gets

    def _plays_of(self, hand: Deck, trick: Trick) -> list[tuple[Deck, Trick, int]]:
        """For each legal card the hand and the trick after it, and what the soloist takes."""
        course, plays = self._course, []
        for card in self._rules.playable(hand, trick, course.trump):
            after, taken = Trick(trick.leader, (*trick.cards, card)), 0
            if len(after.cards) == course.seats:
                winner = after.winner(course.trump, course.seats)
                after, taken = Trick(winner), augen(after.cards) * (winner == course.soloist)
            plays.append((without(hand, card), after, taken))
        return plays


def cut(game: type[TrickRules], thorough: bool, deal: int) -> list[Puzzle]:
    """If `thorough`, all endings of a close hand of three in which only one card wins.

    Else one puzzle at most, where the casual player slips at once: in turn with three and four
    seats, and for the soloist and the defenders.
    """
    rules, alone = game(seats=3 if thorough else 3 + deal % 2), deal // 2 % 2 == 0
    record, found = Record(rules, deal), []
    while (course := (state := record.state).course).turn is not None:
        if course.phase == "playing" and course.soloist is None:
            return []
        record = record.play(casual.choose(rules, rules.view(state, course.turn), _BOLD))
    if thorough and soloist_augen(state) not in _CLOSE:
        return []
    for place, (state, move) in enumerate(zip(record.states(), record.moves, strict=False)):
        seat, soloist = rules.mover(state), state.course.soloist
        is_late = _FEWEST_CARDS <= len(state.hands[seat]) <= _MOST_CARDS[rules.seats] + thorough
        is_due = len(rules.legal_moves(state)) > 2 if thorough else alone == (seat == soloist)
        # Once Schneider is out of the question, winning is all that the stakes depend on.
        if is_late and is_due and soloist_augen(state) > SCHNEIDER_AUGEN and not is_settled(state):
            search = OpenSearch(rules, state)
            chances = search.chances(state)
            is_sharp = sum(chances.values()) == 1 if thorough else not chances[move]
            with suppress(TooLarge):
                if is_sharp and (one := candidate_at(search, record.until(place))):
                    found.append(one)
    if thorough:
        return list(map(proven, found))
    return [puzzle] if (puzzle := pick(reversed(found), deal)) else []
