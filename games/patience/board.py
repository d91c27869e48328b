"""What the patience table's template draws."""

from dataclasses import dataclass
from functools import cached_property

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.boards.catalog import PATIENCE_GAMES
from games.boards.known_cards import KnownCards, known_cards
from games.boards.pieces import MOVES, Layout, Pointer
from games.boards.wording.figures import deal_name
from games.boards.wording.levels import LEVEL_NAMES
from games.measured.daily import day_of
from games.measured.verdicts import verdict_of
from games.patience.scoring import Scored, scored
from games.play.addresses import address, deal_address, other_language
from games.play.move_lists import written
from games.play.rounds import Link, as_shown, round_address
from games.players.sessions.player import Player
from games.players.sessions.saved_round import (
    HINTED,
    PEEKED,
    RETRIED,
    TAKEN_OVER,
    UNDONE,
    SavedRound,
)
from games.web.dropped import made_room_for
from games.web.notices import NO_NOTICE, Notice


@dataclass
class Board:
    player: Player
    link: Link
    saved: SavedRound
    notice: Notice = NO_NOTICE
    just_played: str = ""

    def __post_init__(self) -> None:
        self.round = self.saved.round
        shown = as_shown(self.player, self.saved)
        self.rules, self.record = self.round.rules, shown.round.record
        self.game = PATIENCE_GAMES[self.rules.slug]
        self.day = day_of(self.rules, self.round.deal, timezone.localdate())
        self.is_stored = self.player.has_round(self.saved)
        self.status = self.record.status
        self.shows_known = self.player.preferences.fanned
        self.in_solution = shown.next_in_solution
        self.advised = self.notice.advised or self.in_solution or ""

    @cached_property
    def layout(self) -> Layout:
        rules, state = self.rules, self.record.state
        pointer = Pointer(self.notice.selected, self.advised, self.shows_known, self.record.moves)
        layout = self.game.layout.lay_out(
            rules, rules.view(state), rules.legal_moves(state), pointer
        )
        layout.counters.append((MOVES, len(self.record.moves)))
        return layout

    @property
    def known(self) -> KnownCards:
        return known_cards(self.rules, self.rules.view(self.record.state))

    @cached_property
    def address(self) -> str:
        return self.address_in("")

    @property
    def further_addresses(self) -> str:
        """Others that lead to this round, for the copy that is shown without a connection."""
        if not self.player.is_latest(self.saved):
            return ""
        return address("table", self.rules.slug) + (f" {self.share_address}" if self.day else "")

    @property
    def action(self) -> str:
        """A preview's moves stay in it until the round has been stored."""
        if self.is_stored:
            return deal_address(self.rules, self.round.deal)
        return self.address

    @property
    def title(self) -> str:
        return deal_name(self.round.deal)

    @property
    def other_address(self) -> str:
        return self.address_in(other_language())

    def address_in(self, language: str) -> str:
        """The page that shows this very round."""
        if self.is_stored:
            return round_address(self.player, self.saved, language)
        link = self.link
        return deal_address(
            link.rules,
            link.deal,
            link.moves,
            language=language,
            level=link.level,
            anew=int(link.anew),
        )

    @property
    def moves(self) -> str:
        return ",".join(self.record.moves)

    @cached_property
    def packed_moves(self) -> str:
        """For the link of a long round."""
        text = written(self.record.moves)
        return "" if text == self.moves else text

    @property
    def prompt(self) -> str:
        if self.notice.text or self.status != "playing":
            return self.notice.text
        if self.in_solution and not self.notice.selected:
            left = len(self.saved.solution) - len(self.record.moves)
            words = ngettext(
                "Solution: %(move)s (last move).",
                "Solution: %(move)s (%(left)s moves to go).",
                left,
            )
            return words % {"move": self.game.layout.describe(self.in_solution), "left": left}
        if self.round.just_restarted and not self.notice.selected:
            return _("Restarted. Undo brings your last try back.")
        if self.saved.revision <= 1 and not self.notice.selected and self._is_known_to_be_lost:
            return _("This deal cannot be won: the computer has tried every way.")
        is_new = self.player.dropped and self.saved.revision <= 1
        return (is_new and made_room_for(self.player, self.saved.id)) or self.layout.prompt

    @property
    def _is_known_to_be_lost(self) -> bool:
        """With hidden cards, saying so would give something away."""
        is_open = not self.rules.hides_cards
        return is_open and verdict_of(self.rules, self.round.deal) == "unwinnable"

    @property
    def said(self) -> str:
        """The last action, for screen readers."""
        if not self.just_played:
            return ""
        words = {"undo": _("Undo"), "redo": _("Redo"), "restart": _("Restart")}
        typed = self.just_played.strip().lower()
        return str(words.get(typed) or self.game.layout.describe(self.rules.read_move(typed))) + "."

    @property
    def labels(self) -> str:
        """What sets this round apart from a plain one."""
        labels = [LEVEL_NAMES.get(self.saved.level, "")]
        if self.day:
            labels = [date_format(self.day, "SHORT_DATE_FORMAT")]
        if self.rules.variant != self.rules.variants[0]:
            labels.append(self.game.texts.variants[self.rules.variant].name)
        if PEEKED in self.saved.marks:
            labels.append(_("with solver"))
        return " · ".join(str(label) for label in labels if label)

    @property
    def cards_left(self) -> int:
        return self.rules.cards_left(self.record.state)

    @property
    def scores(self) -> list[Scored]:
        return scored(self.player.id, self.saved)

    @property
    def aids(self) -> str:
        names = {
            RETRIED: _("at a later try"),
            UNDONE: _("with undo"),
            HINTED: _("with hints"),
            PEEKED: _("with solver"),
            TAKEN_OVER: _("from a given position"),
        }
        return ", ".join(name for mark, name in names.items() if mark in self.saved.marks)

    @property
    def share_address(self) -> str:
        if self.day:
            return address("day", self.rules.slug, self.day.isoformat())
        return deal_address(self.rules, self.round.deal)

    @property
    def position_address(self) -> str:
        return deal_address(self.rules, self.round.deal, self.record.moves)

    @property
    def review_address(self) -> str:
        return deal_address(self.rules, self.round.deal, self.record.moves, page="review")

    @property
    def leads_to_review(self) -> bool:
        return self.status == "lost" and self.game.has_review

    @property
    def outlook_address(self) -> str:
        if not self.game.has_review:
            return ""
        return deal_address(self.rules, self.round.deal, self.record.moves, page="outlook")

    @cached_property
    def is_untouched(self) -> bool:
        return not (self.is_stored or self.link.moves or self.notice.text)

    @property
    def result_line(self) -> str:
        """For sharing, so it names no card and no move."""
        deal = deal_name(self.round.deal, self.day)
        facts = {"game": self.game.name, "deal": deal, "left": self.cards_left}
        if self.status == "won":
            words = _("%(game)s, %(deal)s: won in %(moves)s moves")
        else:
            words = ngettext(
                "%(game)s, %(deal)s: %(left)s card left",
                "%(game)s, %(deal)s: %(left)s cards left",
                self.cards_left,
            )
        line = words % (facts | {"moves": len(self.record.moves)})
        return f"{line} ({self.aids})" if self.aids else line

    @cached_property
    def left_behind(self) -> str:
        """The address of a running round, if this one is untouched or has ended."""
        if self.saved.revision and self.status == "playing":
            return ""
        others = (one for one in self.player.rounds(self.rules.slug) if one.id != self.saved.id)
        other = next((one for one in others if one.revision and one.is_running), None)
        return round_address(self.player, other) if other else ""
