"""Starts and changes a player's matches against the computer. The player is player 0."""

import secrets
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

from django.http import HttpRequest

from games.engine.actions import Action, Word
from games.engine.errors import IllegalMove, Refusal
from games.engine.game import Advice, AnyRules, Move
from games.engine.record import AnyRecord, Deal
from games.engine.tricks import bots
from games.engine.tricks.flow import advance
from games.engine.tricks.match import Hand, Match, movers
from games.engine.tricks.review import judge_move
from games.engine.tricks.rules import TrickRules
from games.play.addresses import address, deal_address
from games.play.computers import Computers
from games.play.match_choice import MatchChoice
from games.play.revisions import Posted, fingerprint
from games.players import rates
from games.players.sessions.access import change_player, player_of
from games.players.sessions.player import Player
from games.players.sessions.saved_match import LINKED, MATCH, PRACTICE, SavedMatch
from games.players.statistics import counting
from games.players.storage.swapping import Change
from games.searches.kernels import TRICKS
from games.searches.pool import pool


class AdvancedMatch(NamedTuple):
    saved: SavedMatch
    seen: int
    """How many of the hand's moves were on the table before."""
    stood_in: bool = False


def single_hand(rules: TrickRules, deal: int, seat: int, moves: tuple[Move, ...] = ()) -> Match:
    return Match(rules, rules.seats, 1, (Hand(deal, moves),), -seat % rules.seats)


def running_match(player: Player, slug: str) -> SavedMatch | None:
    return next((saved for saved in player.matches(slug, MATCH) if saved.is_running), None)


def match_address(player: Player, saved: SavedMatch, language: str = "") -> str:
    match = saved.match
    if saved.kind == LINKED and (latest := stored_hand(player, match)) and latest.id == saved.id:
        seat = match.seat_of(0) or 0
        return deal_address(match.rules, saved.public_deal, seat=seat, language=language)
    return address("match", saved.slug, saved.id, language=language)


def stored_match(player: Player, slug: str, match_id: str) -> SavedMatch:
    for kind in (MATCH, LINKED, PRACTICE):
        for saved in player.matches(slug, kind, match_id):
            return saved
    if player.damaged:
        raise Refusal("damaged")
    raise Refusal("expired" if match_id == _owned_id(player, match_id[:8]) else "foreign-match")


def stored_hand(player: Player, hand: Match) -> SavedMatch | None:
    """The player's go at this numbered hand and seat: one that scores and runs, else the latest."""

    def place(match: Match) -> tuple[object, ...]:
        return match.rules, match.record.deal, match.seat_of(0)

    singles = (saved for saved in player.matches(hand.rules.slug) if saved.kind != MATCH)
    goes = [saved for saved in singles if place(saved.match) == place(hand)]
    running = [saved for saved in goes if saved.kind == LINKED and not saved.match.settlement]
    return next(iter(running or goes), None)


def played_in(player: Player, rules: AnyRules, deal: Deal) -> SavedMatch | None:
    """Where the player has finished this deal: in a match if there is one, else by itself."""
    found = [
        saved
        for saved in player.matches(rules.slug)
        for one in saved.match.hands[: None if saved.match.settlement else -1]
        if (saved.match.rules, one.deal) == (rules, deal)
    ]
    return min(found, key=lambda saved: saved.kind != MATCH, default=None)


def begin_match(request: HttpRequest, choice: MatchChoice) -> AdvancedMatch:
    computers = Computers()
    match = choice.first_hand(choice.rules.seats, computers.dealer)
    return _begin(request, computers, match, choice.strength, MATCH)


def begin_hand(
    request: HttpRequest, hand: Match, strength: str, *, practice: bool
) -> AdvancedMatch:
    """A hand whose cards the player may know scores nothing."""
    player = player_of(request)
    # A hand that all passed has shown its cards, but left no result.
    void = [saved.match.record.deck for saved in player.matches() if saved.match.is_void]
    shown = hand.record.deck in void or counting.has_finished(player.id, hand)
    known = practice or shown or bool(hand.record.moves)
    if earlier := played_in(player, hand.rules, hand.record.deal):
        hand = replace(hand, lively=earlier.match.lively)
    return _begin(request, Computers(), hand, strength, PRACTICE if known else LINKED)


def act(request: HttpRequest, slug: str, posted: Posted, action: Action) -> AdvancedMatch:
    """One write holds the whole answer: the player's action and the computer players' moves."""
    computers = Computers()

    def change(player: Player) -> Change[Player, AdvancedMatch]:
        before = stored_match(player, slug, posted.round_id)
        posted.check(before.revision, before.last_action, action.text)
        if action.word == Word.NEXT and before.kind != MATCH and before.match.settlement:
            raise IllegalMove("match-over")
        own = advance(before.match, 0, action, computers.dealer, practice=before.kind == PRACTICE)
        after = replace(
            _played_on(computers, replace(before, match=own)),
            revision=before.revision + 1,
            last_action=fingerprint(action.text),
        )
        match, count = after.match, None
        seen = min(len(before.match.record.moves), len(own.record.moves))
        if match.record.deal != before.match.record.deal:
            after, seen = replace(after, hinted=False), 0
            count = partial(counting.drop_void_hand, player.id, before.match)
        elif before.kind != PRACTICE and (match.settlement or _is_untouched(before.match)):
            count = partial(counting.count_hand, player.id, match, after.hinted)
        if action.word == Word.FINISH:
            seen = len(match.record.moves)
        return Change(
            player.with_match(after), AdvancedMatch(after, seen, computers.stood_in), count
        )

    return computers.during(lambda: change_player(request, change))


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
    advice = pool.run(partial(bots.advise, lively=match.lively), match.rules, view, needs=[TRICKS])

    def change(player: Player) -> Change[Player, SavedMatch]:
        saved = replace(current(player), hinted=True)
        return Change(player.with_match(saved), saved)

    return change_player(request, change), advice


def judge(request: HttpRequest, record: AnyRecord, move: Move | None) -> tuple[Advice, bool | None]:
    """The expert's move at the record's end, and whether this one holds up beside it."""
    rules, seat = record.rules, record.state.course.turn
    rates.spend(request, rates.SEARCHES)
    saved = played_in(player_of(request), rules, record.deal)
    view, lively = rules.view(record.state, seat), bool(saved and saved.match.lively)
    return pool.run(judge_move, rules, view, move, lively, needs=[TRICKS])


def _begin(
    request: HttpRequest, computers: Computers, match: Match, strength: str, kind: str
) -> AdvancedMatch:
    def change(player: Player) -> Change[Player, AdvancedMatch]:
        saved = SavedMatch(_owned_id(player, secrets.token_hex(4)), match, strength, kind)
        begun = _played_on(computers, saved)
        turn = AdvancedMatch(begun, len(match.record.moves), computers.stood_in)
        return Change(player.with_match(begun), turn)

    return computers.during(lambda: change_player(request, change, tentative=True))


def _played_on(computers: Computers, saved: SavedMatch) -> SavedMatch:
    """A hand that was opened by its number stays void: another deal would be another hand."""
    strengths = [None, *[saved.strength] * (saved.match.players - 1)]
    return replace(saved, match=computers.play_on(saved.match, strengths, saved.kind == MATCH))


def _is_untouched(match: Match) -> bool:
    return match.seat_of(0) not in movers(match.record)


def _owned_id(player: Player, random_part: str) -> str:
    """Its end tells one's own match that is gone from somebody else's."""
    return random_part + blake2b(f"{player.id} {random_part}".encode(), digest_size=2).hexdigest()
