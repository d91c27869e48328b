"""The table of a trick game, from one seat. It is drawn from that seat's view alone."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.boards.pieces import Piece, Sketch, face, marks, play
from games.boards.tricks.occupants import Occupant
from games.boards.tricks.timeline import Timeline, first_card
from games.boards.wording.cards import SUIT_NAMES, card_name
from games.boards.wording.players import own_name
from games.boards.wording.sentences import about_move
from games.engine.cards import Card
from games.engine.game import Move
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.state import Course, State, View


class Seat(NamedTuple):
    occupant: Occupant
    place: int
    """0 is the near side; the others follow clockwise."""
    is_soloist: bool
    is_dealer: bool
    to_move: bool
    cards: range
    bid: str
    """While it is heard: a suit, `pass`, or `along` once a bid stands."""
    bid_beat: int


class Play(NamedTuple):
    name: str
    place: int
    card: Card
    beat: int
    wins: bool

    @property
    def piece(self) -> Piece:
        return face(self.card, marks=" large" + " winner" * self.wins)


class Layer(NamedTuple):
    """A trick in the middle of the table."""

    plays: list[Play]
    cleared_at: int | None = None


class Scene(NamedTuple):
    course: Course
    near_seat: int
    occupants: list[Occupant]
    """By seat."""
    timeline: Timeline
    hand_size: int = 0

    @property
    def names(self) -> list[str]:
        return [one.name for one in self.occupants]

    @property
    def seats(self) -> list[Seat]:
        course = self.course
        settled, arrivals = course.phase != "bidding", self.timeline.arrivals
        bids_are_heard = not settled or len(course.bids) - 1 in arrivals
        played = {seat for seat, _ in course.trick.plays(course.seats)}
        seats = [
            Seat(
                occupant,
                self._place(seat),
                is_soloist=settled and seat == course.soloist,
                is_dealer=seat == course.seats - 1,
                to_move=seat == course.turn,
                cards=range(self.hand_size - len(course.tricks) - (seat in played)),
                bid=spoken_bid(course, seat) if bids_are_heard else "",
                bid_beat=arrivals.get(_last_bid_of(course, seat), 0),
            )
            for seat, occupant in enumerate(self.occupants)
        ]
        return sorted(seats, key=lambda seat: seat.place)

    @property
    def contract_beat(self) -> int:
        return self.timeline.arrivals.get(len(self.course.bids) - 1, 0)

    @property
    def layers(self) -> list[Layer]:
        """The tricks that show for a moment, then the one that stays."""
        course, clearings = self.course, self.timeline.clearings
        passing = [
            Layer(self.plays(index), beat) for index, beat in clearings.items() if index >= 0
        ]
        if course.phase == "over":
            return passing
        done = len(course.tricks)
        return [*passing, Layer(self.plays(done if course.trick.cards or not done else done - 1))]

    @property
    def last_trick(self) -> list[Play]:
        """Empty while it still lies in the middle."""
        course = self.course
        return self.plays(len(course.tricks) - 1) if course.tricks and course.trick.cards else []

    def plays(self, index: int) -> list[Play]:
        course = self.course
        trick = (*course.tricks, course.trick)[index]
        best = trick.best_card(course.trump) if index < len(course.tricks) else None
        first = first_card(course) + index * course.seats
        return [
            Play(
                self.occupants[seat].label,
                self._place(seat),
                card,
                self.timeline.arrivals.get(first + turn, 0),
                card == best,
            )
            for turn, (seat, card) in enumerate(trick.plays(course.seats))
        ]

    def _place(self, seat: int) -> int:
        return (seat - self.near_seat) % self.course.seats


def _last_bid_of(course: Course, seat: int) -> int:
    """Vorhand speaks twice if all have passed and Vorhand must play."""
    return course.seats if seat == 0 and len(course.bids) > course.seats else seat


def spoken_bid(course: Course, seat: int) -> str:
    return _spoken(course, _last_bid_of(course, seat)) if seat < len(course.bids) else ""


def _spoken(course: Course, place: int) -> str:
    if course.bids[place] != PASS:
        return course.bids[place][-1]
    return "along" if any(bid != PASS for bid in course.bids[:place]) else PASS


def hand_pieces(rules: TrickRules, view: View, advised: Move, lifted: Card) -> list[Piece]:
    """A barred card can be tapped too: the refusal then says why."""
    on_turn = view.course.phase == "playing" and view.course.turn == view.seat
    legal = rules.options(view) if on_turn else []
    return [
        face(
            card,
            play(card) if on_turn else None,
            marks(playable=card in legal, advised=card in advised, selected=card == lifted)
            + " barred" * (on_turn and card not in legal)
            + " large",
        )
        for card in view.hand
    ]


def prompt(rules: TrickRules, view: View, names: list[str]) -> str:
    course = view.course
    if course.turn != view.seat:
        return waiting_for(course, names)
    if course.phase == "bidding":
        if PASS not in rules.options(view):
            return _("All have passed, so as Forehand you must play.")
        if len(rules.trump_suits) == 1:
            return _("Will you play alone, with hearts as trumps?")
        if course.soloist is None:
            return _("Name trumps to play alone, or pass.")
        words = _("%(name)s has bid. Outbid, or go along to play against that bid.")
        return words % {"name": names[course.soloist]}
    if course.phase == "laying-away":
        return _("You took the blind. Choose two cards to lay away; they count for you.")
    if course.trick.cards:
        return _("Your turn: play a card.")
    return _("The trick is yours. Lead a card.") if course.tricks else _("Lead a card.")


def waiting_for(course: Course, names: list[str]) -> str:
    if course.turn is None:
        return ""
    words = {
        "bidding": _("%(name)s is bidding."),
        "laying-away": _("%(name)s is laying two cards away."),
        "playing": _("%(name)s is to play."),
    }
    return words[course.phase] % {"name": names[course.turn]}


def commentary(scene: Scene) -> str:
    """The new moves, for screen readers."""
    course, arrivals = scene.course, scene.timeline.arrivals
    new_bids = (place for place in range(len(course.bids)) if place in arrivals)
    said = [(scene.names[place % course.seats], _spoken(course, place)) for place in new_bids]
    parts = [f"{name}: {bid_words(bid, name)}." for name, bid in said]
    for index in range(len(course.tricks) + 1):
        first = first_card(course) + index * course.seats
        if not any(first + turn in arrivals for turn in range(course.seats)):
            continue
        plays = scene.plays(index)
        new = [one for turn, one in enumerate(plays) if first + turn in arrivals]
        parts += [f"{one.name}: {card_name(one.card)}." for one in new]
        parts += [_("Trick: %(name)s.") % {"name": one.name} for one in plays if one.wins]
    return " ".join(parts)


def bid_words(bid: str, name: str) -> str:
    if bid in SUIT_NAMES:
        return str(SUIT_NAMES[bid])
    if name == own_name():
        return pgettext("you", "pass") if bid == PASS else pgettext("you", "go along")
    return _("passes") if bid == PASS else _("goes along")


def describe(move: Move) -> str:
    if move == PASS:
        return _("Pass")
    if move.startswith("bid-"):
        return _("Bid %(suit)s") % {"suit": SUIT_NAMES[move[-1]]}
    words = _("Lay away the %(card)s and the %(other)s") if "-" in move else _("Play the %(card)s")
    return about_move(words, move)


def sketch(state: State) -> list[Sketch]:
    hand = state.hands[state.course.turn or 0]
    return [Sketch(_("Trick"), (state.course.trick.cards,)), Sketch(_("Your cards"), (hand,))]
