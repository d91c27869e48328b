"""One engine for both trick games. They differ in their bids and in the duties in a trick."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import combinations
from typing import ClassVar, Literal, TypeAlias

from games.engine.cards import SUITS, Card, Deck, pair_move, suit_of, without
from games.engine.errors import BadInput, IllegalMove, MalformedMove, excerpt
from games.engine.game import Move, Rules, Status
from games.engine.notation import is_card, malformed, move_parts
from games.engine.tricks.pack import BLIND_SIZE, PACKS, sorted_hand
from games.engine.tricks.state import Course, State, Trick, View

PASS: Move = "pass"
DEFAULT_SEATS = 4

Agreement: TypeAlias = Literal["last-trick", "redeal", "forced"]
_VARIANTS: dict[str, tuple[Agreement, bool]] = {
    "standard": ("last-trick", False),
    "redeal": ("redeal", False),
    "short-pack": ("last-trick", True),
    "forced": ("forced", False),
    "redeal-short-pack": ("redeal", True),
    "forced-short-pack": ("forced", True),
}
"""What happens when all pass, and whether three players use the short pack."""


def bid_move(suit: str) -> Move:
    return f"bid-{suit}"


def read_seats(text: str) -> int:
    if text.strip() not in map(str, PACKS):
        raise BadInput("bad-seats", text=excerpt(text), low=min(PACKS), high=max(PACKS))
    return int(text)


@dataclass(frozen=True)
class TrickRules(Rules[State, View]):
    variants = tuple(_VARIANTS)
    trump_suits: ClassVar[str]
    """The suits that can be bid, lowest first. The last one ends the bidding."""

    seats: int = DEFAULT_SEATS

    def __post_init__(self) -> None:
        super().__post_init__()
        read_seats(str(self.seats))

    @classmethod
    def agreed(cls, when_all_pass: str, short_pack: bool) -> str:
        """The name of the variant with these two choices."""
        for variant, choices in _VARIANTS.items():
            if choices == (when_all_pass, short_pack):
                return variant
        agreements = list(dict.fromkeys(agreement for agreement, _ in _VARIANTS.values()))
        raise BadInput("unknown-choice", text=excerpt(when_all_pass), choices=agreements)

    @property
    def when_all_pass(self) -> Agreement:
        return _VARIANTS[self.variant][0]

    @property
    def short_pack(self) -> bool:
        """It changes the pack only at three seats."""
        return _VARIANTS[self.variant][1]

    @abstractmethod
    def duty(self, hand: Deck, trick: Trick, trump: str | None) -> tuple[Deck, str]:
        """The cards that may follow in a trick, and the reason code for refusing any other."""

    @property
    def pack(self) -> Deck:
        return PACKS[2 if self.short_pack and self.seats == 3 else self.seats]

    @property
    def hand_size(self) -> int:
        return (len(self.pack) - BLIND_SIZE) // self.seats

    def start(self, deck: Deck) -> State:
        hands = tuple(deck[seat : -BLIND_SIZE : self.seats] for seat in range(self.seats))
        return State(Course(self.seats), hands, deck[-BLIND_SIZE:])

    def read_move(self, text: str) -> Move:
        match move_parts(text):
            case ["PASS"]:
                return PASS
            case ["BID", suit] if len(suit) == 1 and suit in SUITS:
                return bid_move(suit)
            case [card] if is_card(card):
                return card
            case [first, second] if is_card(first) and is_card(second):
                return pair_move(first, second)
            case cards if all(map(is_card, cards)):
                raise MalformedMove("lay-away-two")
        raise malformed(text)

    def status(self, state: State) -> Status:
        return "over" if state.course.phase == "over" else "playing"

    def mover(self, state: State) -> int:
        return state.course.turn or 0

    def view(self, state: State, seat: int = 0) -> View:
        course = state.course
        settled = course.phase != "bidding"
        hand = sorted_hand(state.hands[seat], course.trump if settled else None)
        if settled and seat == course.soloist:
            return View(course, seat, hand, sorted_hand(state.blind), state.laid_away)
        return View(course, seat, hand, (), ())

    def diagram(self, state: State) -> str:
        course = state.course
        lines = [f"Seat {at}: {' '.join(sorted_hand(hand))}" for at, hand in enumerate(state.hands)]
        lines.append(f"Blind:  {' '.join(state.blind)}")
        if course.soloist is not None:
            lines.append(f"Seat {course.soloist} bids {course.trump}")
        if course.trick.cards:
            lines.append(f"Trick:  {' '.join(course.trick.cards)}")
        return "\n".join(lines)

    def playable(self, hand: Deck, trick: Trick, trump: str | None) -> Deck:
        return self.duty(hand, trick, trump)[0] if trick.cards else hand

    def options(self, view: View) -> list[Move]:
        """The legal moves of the viewing seat; none unless it is to move."""
        course = view.course
        if course.turn != view.seat:
            return []
        if course.phase == "bidding":
            bids = list(map(bid_move, self._open_bids(course)))
            return bids if course.is_forced else [PASS, *bids]
        if course.phase == "laying-away":
            return [pair_move(*pair) for pair in combinations(view.hand, BLIND_SIZE)]
        return list(self.playable(view.hand, course.trick, course.trump))

    def _open_bids(self, course: Course) -> str:
        return self.trump_suits.partition(course.trump)[2] if course.trump else self.trump_suits

    def _moves(self, state: State) -> list[Move]:
        return self.options(self.view(state, self.mover(state)))

    def _after(self, state: State, move: Move) -> State:
        spoken = move == PASS or move.startswith("bid-")
        phase = state.course.phase
        if phase == "bidding":
            if not spoken:
                raise IllegalMove("bid-first")
            return self._bid(state, move)
        if spoken:
            raise IllegalMove("bidding-over")
        cards = move.split("-")
        if phase == "laying-away" and len(set(cards)) != BLIND_SIZE:
            raise IllegalMove("lay-away-two")
        if phase == "playing" and len(cards) != 1:
            raise IllegalMove("one-card")
        seat = self.mover(state)
        hand = state.hands[seat]
        if any(card not in hand for card in cards):
            raise IllegalMove("not-held")
        hands = (*state.hands[:seat], without(hand, *cards), *state.hands[seat + 1 :])
        if phase == "laying-away":
            return State(replace(state.course, phase="playing"), hands, state.blind, tuple(cards))
        return state._replace(course=self._play(state.course, hand, move), hands=hands)

    def _bid(self, state: State, move: Move) -> State:
        course = state.course
        if move == PASS and course.is_forced:
            raise IllegalMove("must-play")
        if move != PASS:
            suit = move[-1]
            if suit not in self.trump_suits:
                raise IllegalMove("hearts-only")
            if suit not in self._open_bids(course):
                raise IllegalMove("bid-too-low", suit=course.trump)
            course = replace(course, soloist=course.turn, trump=suit)
        course = replace(course, bids=(*course.bids, move))
        if len(course.bids) < self.seats and self._open_bids(course):
            return state._replace(course=course)
        if course.soloist is None:
            if self.when_all_pass == "forced":
                return state._replace(course=course)
            redeal = self.when_all_pass == "redeal"
            return state._replace(course=replace(course, phase="over" if redeal else "playing"))
        hands = list(state.hands)
        hands[course.soloist] += state.blind
        return State(replace(course, phase="laying-away"), tuple(hands), state.blind)

    def _play(self, course: Course, hand: Deck, card: Card) -> Course:
        trick = course.trick
        if trick.cards:
            allowed, reason = self.duty(hand, trick, course.trump)
            if card not in allowed:
                raise IllegalMove(reason, suit=suit_of(allowed[0]))
        trick = Trick(trick.leader, (*trick.cards, card))
        if len(trick.cards) < self.seats:
            return replace(course, trick=trick)
        return replace(
            course,
            phase="over" if len(course.tricks) + 1 == self.hand_size else "playing",
            tricks=(*course.tricks, trick),
            trick=Trick(trick.winner(course.trump, self.seats)),
        )


def of_suit(hand: Deck, suit: str | None) -> Deck:
    return tuple(card for card in hand if suit_of(card) == suit)
