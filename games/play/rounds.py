"""Finds and changes a player's patience rounds."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from django.http import HttpRequest

from games.engine.actions import Action, Word
from games.engine.errors import Refusal
from games.engine.game import Move
from games.engine.patience.round import Round
from games.engine.patience.rules import AnyPatience
from games.play.addresses import deal_address
from games.play.revisions import Posted, fingerprint
from games.players.sessions.access import change_player, update_player
from games.players.sessions.player import Player
from games.players.sessions.saved_round import (
    HINTED,
    PEEKED,
    RETRIED,
    TAKEN_OVER,
    UNDONE,
    SavedRound,
)
from games.players.statistics import counting
from games.players.storage.swapping import Change


class Link(NamedTuple):
    """What a deal's address says."""

    rules: AnyPatience
    deal: int
    moves: tuple[Move, ...] = ()
    level: str = ""
    anew: bool = False
    """Show the start, even if the player has a round of this deal."""

    def stored(self, player: Player, *round_id: str) -> SavedRound | None:
        return next(player.rounds(self.rules.slug, self.rules.variant, self.deal, *round_id), None)

    def fresh(self, player: Player, round_id: str) -> SavedRound:
        """What the player was told in an earlier round of this deal still helps in this one."""
        earlier = player.rounds(self.rules.slug, self.rules.variant, self.deal)
        told = {HINTED, PEEKED} & {mark for saved in earlier for mark in saved.marks}
        marks = "".join(sorted(told)) + (TAKEN_OVER if self.moves else "")
        start = Round(self.rules, self.deal, self.moves, len(self.moves))
        return SavedRound(round_id, start, marks=marks, level=self.level)

    def opened_by(self, player: Player) -> SavedRound:
        """A preview if the link has moves; else the player's round of this deal, or its start."""
        if self.moves or self.anew:
            return self.fresh(player, secrets.token_hex(6))
        first_id = _first_id(player, self.rules, self.deal)
        first = self.stored(player, first_id)
        if first and first.is_running:
            return first
        return self.stored(player) or self.fresh(player, first_id)

    def posted_round(self, player: Player, posted: Posted) -> SavedRound:
        saved = self.stored(player, posted.round_id)
        if saved is None and posted.revision:
            self.stored(player)  # Finds a line that is too damaged to have an id.
            raise Refusal("damaged" if player.damaged else "expired")
        return saved or self.fresh(player, posted.round_id)


def _first_id(player: Player, rules: AnyPatience, deal: int) -> str:
    """The same in every tab, so that two tabs of an unplayed deal share one round."""
    return blake2b(f"{player.id} {rules} {deal}".encode(), digest_size=6).hexdigest()


def round_address(player: Player, saved: SavedRound, language: str = "") -> str:
    """Always leads to this round, whatever is played in another tab."""
    play = saved.round
    is_first = saved.is_running and saved.id == _first_id(player, play.rules, play.deal)
    return deal_address(
        play.rules, play.deal, language=language, round="" if is_first else saved.id
    )


def running_round(player: Player, slug: str) -> SavedRound | None:
    return next((saved for saved in player.rounds(slug) if saved.is_running), None)


def _plays_automatically(player: Player, rules: AnyPatience) -> bool:
    chosen = player.preferences
    return chosen.auto_home if rules.automatic_is_safe else chosen.auto_remove


def as_shown(player: Player, saved: SavedRound) -> SavedRound:
    """Automatic play clears the opening too, although looking at a deal stores nothing."""
    if not _plays_automatically(player, saved.round.rules):
        return saved
    return replace(saved, round=saved.round.opened(saved.solution))


def act(request: HttpRequest, link: Link, posted: Posted, action: str) -> SavedRound:
    """Plays a move, `undo`, `redo` or `restart`. Raises a Refusal and changes nothing if not."""

    def change(player: Player) -> Change[Player, SavedRound]:
        before = link.posted_round(player, posted)
        posted.check(before.revision, before.last_action, action)
        after = replace(
            before,
            round=before.round.act(
                action, automatic=_plays_automatically(player, link.rules), along=before.solution
            ),
            revision=before.revision + 1,
            last_action=fingerprint(action),
        )
        word, at_start = Action.read(action).word, before.round.just_restarted
        tries_again = word is None and at_start and not before.round.can_redo
        if tries_again:
            after = replace(after, marks=after.marks.replace(UNDONE, "")).marked(RETRIED)
        elif word == Word.UNDO and not at_start:
            after = after.marked(UNDONE)
        count, begins = None, before.revision == 0 or tries_again
        if begins or after.round.record.status != "playing":
            count = partial(counting.count_round, player.id, after, begins)
        return Change(player.with_round(after), after, count)

    return change_player(request, change, tentative=True)


def annotate(
    request: HttpRequest, link: Link, posted: Posted, note: Callable[[SavedRound], SavedRound]
) -> SavedRound:
    """Changes a round's marks or solution, but neither its moves nor its revision."""

    def change(player: Player) -> Change[Player, SavedRound]:
        saved = link.posted_round(player, posted)
        posted.check(saved.revision)
        saved = note(saved)
        return Change(player.with_round(saved), saved)

    return change_player(request, change, tentative=True)


def open_deal(request: HttpRequest, link: Link, level: str) -> None:
    """Makes this deal the player's running round, and remembers the level for new deals."""

    def opened(player: Player) -> Player:
        return player.with_preferences(level=level).with_round(link.opened_by(player))

    update_player(request, opened, tentative=True)
