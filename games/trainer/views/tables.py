"""The table on which puzzles, lessons and second tries are played. Its state is in its address."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import translate_url
from django.utils.translation import gettext as _

from games.boards.catalog import GAMES, PATIENCE_GAMES
from games.boards.known_cards import KnownCards, known_cards
from games.boards.pieces import (
    Flights,
    Layout,
    Piece,
    Pointer,
    face,
    marks,
    play,
    select,
    with_pieces,
)
from games.boards.tricks.occupants import against_computer
from games.boards.wording.hints import hint_words
from games.engine.cards import Deck
from games.engine.game import AnyRules, Move
from games.engine.patience.catalog import parts_of
from games.engine.patience.endings import Memory
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.record import AnyRecord
from games.engine.tricks.pack import sorted_hand
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import is_lost, soloist_augen
from games.patience.questions import LONGEST_CHOICE
from games.play import coaching, matches
from games.play.addresses import other_language
from games.tricks.board import TrickBoard
from games.tricks.forms import posted_action
from games.web.notices import NO_NOTICE, Notice, is_htmx


class OpenHand(NamedTuple):
    name: str
    role: str
    cards: list[Piece]


@dataclass
class TrainerTable(ABC):
    template: ClassVar[str]
    """Lesson, puzzle and second try extend it."""
    rules: AnyRules
    position: Any
    """A patience's state, or the record of a hand."""
    notice: Notice = NO_NOTICE
    is_playing: bool = True
    seat: int = 0
    seen: int | None = None
    """How many of a hand's moves need no showing."""
    shows_all: bool = False
    """Also the cards that a perfect memory knows, and in a trick game all hands."""
    asks_before_dealing: bool = False

    @classmethod
    @abstractmethod
    def at(cls, record: AnyRecord, **options: Any) -> Self: ...

    @staticmethod
    @abstractmethod
    def posted_move(form: QueryDict) -> Move: ...

    @abstractmethod
    def after(self, move: Move) -> Self: ...

    @abstractmethod
    def judge(
        self, request: HttpRequest, record: AnyRecord, move: Move | None
    ) -> tuple[Move, str, bool | None]:
        """The coach's move here, its reason, and whether this move holds up beside it."""

    @property
    @abstractmethod
    def is_lost(self) -> bool: ...

    @property
    @abstractmethod
    def drawn(self) -> Layout | TrickBoard: ...

    @property
    def flights(self) -> Flights:
        return self.drawn.flights if self.is_playing else {}

    @property
    def prompt(self) -> str:
        """What a tap has to be answered with, if anything."""
        return self.notice.text or (self.drawn.prompt if self.notice.selected else "")


class PatienceTable(TrainerTable):
    rules: AnyPatience
    template = "trainer/patience.html"

    @classmethod
    def at(cls, record: AnyRecord, **options: Any) -> Self:
        return cls(record.rules, record.state, **options)

    @staticmethod
    def posted_move(form: QueryDict) -> Move:
        return form.get("move", "")

    def after(self, move: Move) -> Self:
        return replace(self, position=self.rules.apply(self.position, move))

    def judge(
        self, request: HttpRequest, record: AnyRecord, move: Move | None
    ) -> tuple[Move, str, bool | None]:
        hint, is_good = coaching.judge(request, record, move)
        return hint.move, hint_words(self.rules, self.rules.view(self.position), hint), is_good

    @property
    def is_lost(self) -> bool:
        return self.rules.status(self.position) == "lost"

    @property
    def known(self) -> KnownCards:
        return known_cards(self.rules, self.rules.view(self.position))

    @cached_property
    def drawn(self) -> Layout:
        rules, state = self.rules, self.position
        legal = rules.legal_moves(state) if self.is_playing else []
        pointer = Pointer(self.notice.selected, self.notice.advised, fanned=True)
        if self.is_about_to_deal:
            pointer = Pointer(advised=DEAL, fanned=True)
        layout = PATIENCE_GAMES[rules.slug].layout.lay_out(rules, rules.view(state), legal, pointer)
        if not (self.asks_before_dealing and legal[1:]):
            return layout
        return with_pieces(
            layout, lambda one: one._replace(tap=select(DEAL)) if one.tap == play(DEAL) else one
        )

    @property
    def is_about_to_deal(self) -> bool:
        return self.is_playing and self.notice.selected == DEAL

    @property
    def prompt(self) -> str:
        asked = _("Go to the stock now? That counts as your move.")
        return asked if self.is_about_to_deal else super().prompt

    @property
    def memory(self) -> list[tuple[str, Deck]]:
        endings = parts_of(self.rules).endings
        memory = endings().memory(self.position) if endings and self.shows_all else Memory()
        labels = (
            _("In the stock, in some order") if len(memory.unseen) > 1 else _("In the stock"),
            _("Stock, from the top"),
            _("Waste, from the top"),
            _("Face down, in some order") if len(memory.face_down) > 1 else _("Face down"),
        )
        return [(label, cards) for label, cards in zip(labels, memory, strict=True) if cards]


class TrickTable(TrainerTable):
    template = "trainer/tricks.html"

    @classmethod
    def at(cls, record: AnyRecord, **options: Any) -> Self:
        return cls(record.rules, record, **options)

    @staticmethod
    def posted_move(form: QueryDict) -> Move:
        return posted_action(form).text

    def after(self, move: Move) -> Self:
        return replace(self, position=self.position.play(move))

    def judge(
        self, request: HttpRequest, record: AnyRecord, move: Move | None
    ) -> tuple[Move, str, bool | None]:
        advice, is_good = matches.judge(request, record, move)
        return advice.move, GAMES[self.rules.slug].texts.reason_for(advice), is_good

    @property
    def is_lost(self) -> bool:
        return is_lost(self.position.state.course, self.seat)

    @cached_property
    def drawn(self) -> TrickBoard:
        record = self.position
        match = matches.single_hand(record.rules, record.deal, self.seat, record.moves)
        board = TrickBoard(match, 0, against_computer(match.players), self.notice, self.seen)
        board.my_turn &= self.is_playing
        return board

    @property
    def resting_hand(self) -> list[Piece]:
        return self._pointed_at(self.drawn.view.hand if self.drawn.view else ())

    @property
    def open_hands(self) -> list[OpenHand]:
        state, seats = self.position.state, self.drawn.course.seats
        soloist, hands = state.course.soloist, []
        for seat in ((self.seat + step) % seats for step in range(1, seats)):
            role = _("Opponent") if soloist in (seat, self.seat) else _("Partner")
            cards = self._pointed_at(sorted_hand(state.hands[seat], state.course.trump))
            hands.append(OpenHand(self.drawn.names[seat], role, cards))
        return hands

    @property
    def augen(self) -> tuple[int, int]:
        state = self.position.state
        return soloist_augen(state), state.course.trick_augen(of_soloist=False)

    def _pointed_at(self, cards: Deck) -> list[Piece]:
        return [face(card, marks=marks(advised=card == self.notice.advised)) for card in cards]


def table_for(rules: AnyRules) -> type[TrainerTable]:
    return TrickTable if isinstance(rules, TrickRules) else PatienceTable


def selection(request: HttpRequest) -> Notice:
    return Notice(selected=request.POST["select"][:LONGEST_CHOICE])


def show(
    request: HttpRequest, template: str, table: TrainerTable, address: str, context: dict[str, Any]
) -> HttpResponse:
    """`template` extends the table's own."""
    path, mark, query = address.partition("?")
    context |= {
        "table": table,
        "game": GAMES[table.rules.slug],
        "address": address,
        "other_address": translate_url(path, other_language()) + mark + query,
        "board_template": template,
    }
    return render(request, template if is_htmx(request) else "trainer/table.html", context)
