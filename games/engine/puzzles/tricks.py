"""Cuts endings with open cards from hands of Solo and Herzblatt. Every seat plays its best."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cache, partial
from statistics import fmean

from games.engine.cards import without
from games.engine.game import Move
from games.engine.puzzles.mixing import Mix
from games.engine.puzzles.proving import LENGTHS, Step, TooLarge, Way, candidate_at, pick, proven
from games.engine.puzzles.puzzle import Puzzle
from games.engine.puzzles.trick_ideas import Sequel, open_ideas
from games.engine.record import Record
from games.engine.tricks import casual
from games.engine.tricks.expert.judge import Judge
from games.engine.tricks.expert.masks import true_distribution
from games.engine.tricks.habits import SOUND_HABITS, TrickHabit
from games.engine.tricks.ideas import ideas_in_view
from games.engine.tricks.pack import ALL_AUGEN
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import SCHNEIDER_AUGEN, WINNING_AUGEN, soloist_augen
from games.engine.tricks.state import State

MIX = Mix(200, idea=0.2, level=0.4)
# They name a kind of mistake in a review, and say nothing of why.
_VAGUE = ("lead-low", "lead-high", "pick-the-suit", "keep-the-right-card")
_MOST_CARDS = {3: 5, 4: 4}
"""In a hand, by the number of seats. A thorough cut takes one more."""
_FEWEST_CARDS = 3
_CLOSE = range(55, 80)
# Bold bids make close games.
_BOLD = SOUND_HABITS | {TrickHabit.BID_ON_HOPE}


def _is_settled(state: State) -> bool:
    lost = state.course.trick_augen(of_soloist=False) > ALL_AUGEN - WINNING_AUGEN
    return lost or soloist_augen(state) >= WINNING_AUGEN


class OpenSearch:
    """For one seat of one hand."""

    lengths = LENGTHS

    def __init__(self, rules: TrickRules, state: State) -> None:
        self.rules, self._seat = rules, rules.mover(state)
        self.chances, self._best_card = cache(self._chances), cache(self._best_card_of)
        self._sequel = cache(self._sequel_of)

    def key(self, state: State) -> Hashable:
        return state.hands, state.course.trick, soloist_augen(state)

    def label(self, move: Move) -> str:
        return move

    def ideas(self, state: State, right: Move, wrong: Move) -> list[str]:
        view = self.rules.view(state, self._seat)
        names = open_ideas(self._sequel(state, right), self._sequel(state, wrong))
        names += ideas_in_view(self.rules, view, right, wrong)
        return sorted(without(names, *_VAGUE), key=lambda name: name != "draw-trumps")

    def is_dull(self, way: Way) -> bool:
        """Most cards are right, wherever the player has a choice."""
        return all(fmean(self.chances(state).values()) > 1 / 2 for state, _ in way)

    def step(self, state: State, move: Move) -> Step:
        state, replies = self.rules.apply(state, move), list[Move]()
        while not _is_settled(state) and state.course.turn != self._seat:
            replies.append(self._best_card(state))
            state = self.rules.apply(state, replies[-1])
        return Step(replies, None if _is_settled(state) else state)

    def line(self, state: State, move: Move) -> Sequence[Move]:
        state, line = self.rules.apply(state, move), list[Move]()
        while not _is_settled(state):
            line.append(self._best_card(state))
            state = self.rules.apply(state, line[-1])
        return line

    def simple_move(self, state: State) -> Move:
        return casual.choose(self.rules, self.rules.view(state, self._seat))

    def appeal(self, state: State, move: Move) -> float:
        return 1

    def _chances(self, state: State) -> dict[Move, float]:
        view = self.rules.view(state, self._seat)
        stakes = partial(Judge(self.rules, view).stakes, true_distribution(state))
        return {card: float(stakes(card) > 0) for card in self.rules.options(view)}

    def _sequel_of(self, state: State, card: Move) -> Sequel:
        end = self.rules.apply(state, card)
        while end.course.turn is not None:
            end = self.rules.apply(end, self._best_card(end))
        return Sequel(state, self._seat, card, end.course.tricks[len(state.course.tricks) :])

    def _best_card_of(self, state: State) -> Move:
        """The card that gets its side the most Augen; of equals, the one that looks natural."""
        view = self.rules.view(state, self.rules.mover(state))
        natural = casual.choose(self.rules, view)
        cards = [natural, *without(self.rules.options(view), natural)]
        return max(cards, key=partial(Judge(self.rules, view).margin, true_distribution(state)))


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
        if is_late and is_due and soloist_augen(state) > SCHNEIDER_AUGEN and not _is_settled(state):
            search = OpenSearch(rules, state)
            chances = search.chances(state)
            is_sharp = sum(chances.values()) == 1 if thorough else not chances[move]
            with suppress(TooLarge):
                if is_sharp and (one := candidate_at(search, record.until(place))):
                    found.append(one)
    if thorough:
        return list(map(proven, found))
    return [puzzle] if (puzzle := pick(reversed(found), deal)) else []
