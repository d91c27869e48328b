"""Starts and changes a player's matches against the computer. The player is player 0."""

import secrets
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from django.http import HttpRequest

from games.engine.deals import MAX_DEAL
from games.engine.errors import IllegalMove, Refusal
from games.engine.game import Advice, Move
from games.engine.patience.round import REDO, RESTART, UNDO
from games.engine.tricks import bots
from games.engine.tricks.match import Hand, Match, movers
from games.engine.tricks.rules import TrickRules
from games.play import rates
from games.play.computers import finish_decided, take_turns
from games.play.revisions import Posted, fingerprint
from games.searches.pool import pool
from games.sessions.access import Change, change_player, player_of
from games.sessions.matches import LINKED, MATCH, PRACTICE, SavedMatch
from games.sessions.player import Player
from games.statistics import counting

NEXT, FINISH = "next", "finish"


class Played(NamedTuple):
    saved: SavedMatch
    seen: int
    """How many of the hand's moves were on the table before."""
    stood_in: bool = False


def new_match(rules: TrickRules, strength: str, rounds: int) -> SavedMatch:
    match = Match(rules, rules.seats, rounds * rules.seats, (Hand(_secret_deal()),))
    return SavedMatch(secrets.token_hex(6), match, strength)


def single_hand(rules: TrickRules, deal: int, seat: int, moves: tuple[Move, ...] = ()) -> Match:
    return Match(rules, rules.seats, 1, (Hand(deal, moves),), -seat % rules.seats)


def new_hand(player: Player, match: Match, strength: str, *, practice: bool) -> SavedMatch:
    """A hand whose cards the player may know scores nothing."""
    # A hand that all passed has shown its cards, but left no result.
    void = [saved.match.record.deck for saved in player.matches() if saved.match.is_void]
    shown = match.record.deck in void or counting.has_finished(player.id, match)
    known = practice or shown or bool(match.record.moves)
    return SavedMatch(secrets.token_hex(6), match, strength, PRACTICE if known else LINKED)


def running_match(player: Player, slug: str) -> SavedMatch | None:
    latest = next(player.matches(slug, MATCH), None)
    return latest if latest and not latest.match.is_over else None


def stored_match(player: Player, slug: str, match_id: str) -> SavedMatch:
    for kind in (MATCH, LINKED, PRACTICE):
        for saved in player.matches(slug, kind, match_id):
            return saved
    raise Refusal("damaged" if player.damaged else "expired")


def stored_hand(player: Player, hand: Match) -> SavedMatch | None:
    """The player's go at this numbered hand and seat: one that scores and runs, else the latest."""

    def place(match: Match) -> tuple[object, ...]:
        return match.rules, match.record.deal, match.seat_of(0)

    singles = (saved for saved in player.matches(hand.rules.slug) if saved.kind != MATCH)
    goes = [saved for saved in singles if place(saved.match) == place(hand)]
    running = [saved for saved in goes if saved.kind == LINKED and not saved.match.settlement]
    return next(iter(running or goes), None)


def begin(request: HttpRequest, saved: SavedMatch) -> Played:
    match, stood_in = take_turns(request, saved.match, _strengths(saved))
    begun = replace(saved, match=match)
    change_player(request, lambda player: Change(player.with_match(begun), None))
    return Played(begun, len(saved.match.record.moves), stood_in)


def act(request: HttpRequest, slug: str, posted: Posted, action: str) -> Played:
    """The computer players move before the write, so that it holds the whole answer or nothing."""

    def current(player: Player) -> SavedMatch:
        saved = stored_match(player, slug, posted.round_id)
        posted.check(saved.revision, saved.last_action, action)
        return saved

    before = current(player_of(request))
    word = action.strip().lower()
    own = _own_part(before, word, action)
    match, stood_in = take_turns(request, own, _strengths(before))

    def change(player: Player) -> Change[SavedMatch]:
        after = replace(
            before,
            match=match,
            revision=before.revision + 1,
            last_action=fingerprint(action),
            hinted=current(player).hinted and word != NEXT,
        )
        begins = before.match.seat_of(0) not in movers(before.match.record)
        counts = before.kind != PRACTICE and word != NEXT and (begins or match.settlement)
        count = partial(counting.count_hand, player.id, match, after.hinted) if counts else None
        return Change(player.with_match(after), after, count)

    seen = min(len(before.match.record.moves), len(own.record.moves))
    if word == FINISH:
        seen = len(match.record.moves)
    return Played(change_player(request, change), seen, stood_in)


def ask_expert(request: HttpRequest, slug: str, posted: Posted) -> tuple[SavedMatch, Advice]:
    def current(player: Player) -> SavedMatch:
        saved = stored_match(player, slug, posted.round_id)
        posted.check(saved.revision)
        return saved

    match = current(player_of(request)).match
    if match.player_to_move != 0:
        raise IllegalMove("round-over")
    rates.spend(request, rates.SEARCHES)
    view = match.rules.view(match.record.state, match.seat_of(0) or 0)
    advice = pool.run(bots.advise, match.rules, view)

    def change(player: Player) -> Change[SavedMatch]:
        saved = replace(current(player), hinted=True)
        return Change(player.with_match(saved), saved)

    return change_player(request, change), advice


def _own_part(saved: SavedMatch, word: str, action: str) -> Match:
    match = saved.match
    if word in (UNDO, REDO, RESTART) and saved.kind != PRACTICE:
        raise IllegalMove("no-undo")
    if word in (REDO, RESTART):
        raise IllegalMove("only-undo")
    if word == UNDO:
        return match.undo(0)
    if word == NEXT:
        if saved.kind != MATCH:
            raise IllegalMove("match-over" if match.settlement else "hand-not-over")
        return match.next_hand(_secret_deal())
    if word == FINISH:
        return finish_decided(match, match.seat_of(0) or 0)
    return match.play(0, action)


def _strengths(saved: SavedMatch) -> list[str | None]:
    return [None, *[saved.strength] * (saved.match.players - 1)]


def _secret_deal() -> int:
    return secrets.randbelow(MAX_DEAL) + 1
