"""A finished hand with open cards, and where the expert would have done otherwise."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.boards.catalog import TRICK_GAMES
from games.boards.tricks.occupants import Occupant, against_computer, labelled, person
from games.boards.tricks.summary import Summary
from games.boards.tricks.timeline import first_card
from games.engine.errors import Refusal
from games.engine.tricks.match import Match, TrickRecord
from games.engine.tricks.review import Remark, accuracy_of, review_hand
from games.engine.tricks.settlement import is_lost
from games.play.addresses import address, deal_address
from games.play.matches import match_address, played_in, stored_match
from games.play.reviews import has_played, note_review
from games.players import rates
from games.players.sessions.access import player_of
from games.players.sessions.saved_match import SavedMatch
from games.players.storage.counters import TooOften
from games.searches.kernels import TRICKS
from games.searches.pool import NoSearch, pool
from games.web import links
from games.web.decorators import table_view
from games.web.notices import is_htmx, refused, see_other


class ShownRemark(NamedTuple):
    when: str
    played: str
    advice: str
    gain: float
    address: str
    """Where to play on from just before the move; empty if the hand is lost by then."""
    retry_address: str


@table_view
def review(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    match, seat = links.read_hand(slug, number, request.GET)
    rules, deal = match.rules, match.record.number
    context = {"again": deal_address(rules, deal, seat=seat), "back": address("table", slug)}
    if saved := played_in(player := player_of(request), rules, deal):
        match = replace(match, lively=saved.match.lively)
        context |= {"back": match_address(player, saved), "strength": saved.strength}
    occupants = against_computer(match.players)
    if not (is_own := has_played(player, match.record, seat) or _is_in(saved, match)):
        occupants = labelled([person(_("Guest"), 1), *occupants[1:]])
    return review_page(request, match, 0, 0, occupants, context, is_own=is_own)


def _is_in(saved: SavedMatch | None, hand: Match) -> bool:
    return bool(saved and any(one.moves == hand.record.moves for one in saved.match.hands))


@require_safe
def match_review(request: HttpRequest, slug: str, match_id: str, hand: int) -> HttpResponse:
    """A short address for the score sheet. The one that it leads to can be shared."""
    match = stored_match(player_of(request), slug, match_id).match
    if not 1 <= hand <= len(match.sheet()):
        raise Refusal("no-hand")
    record, seat = match.record_of(hand - 1), match.seat_of(0, hand - 1) or 0
    review = deal_address(match.rules, record.number, record.moves, page="review", seat=seat)
    return see_other(review)


def review_page(
    request: HttpRequest,
    match: Match,
    index: int,
    player: int | None,
    occupants: list[Occupant],
    context: dict[str, Any],
    *,
    is_own: bool = True,
) -> HttpResponse:
    record, seat = match.record_of(index), match.seat_of(player, index)
    if record.status != "over":
        raise Refusal("no-hand")
    context |= {
        "game": TRICK_GAMES[record.rules.slug],
        "summary": Summary(record, [occupants[one] for one in match.seating(index)]),
        "took_part": seat is not None,
    }
    if request.method == "POST" and seat is not None:
        try:
            rates.spend(request, rates.SEARCHES)
            remarks = pool.run(
                partial(review_hand, lively=match.lively), record, seat, needs=[TRICKS], long=True
            )
        except (NoSearch, TooOften) as refusal:
            context["notice"] = refused(refusal)
        else:
            context["findings"] = [_finding(record, seat, remark) for remark in remarks]
            context["accuracy"] = accuracy = accuracy_of(record, seat, remarks)
            if is_own and accuracy is not None:
                note_review(
                    request, record, accuracy, {one.index: one.idea for one in remarks}, seat
                )
    part = "remarks" if is_htmx(request) else "review"
    return render(request, f"tricks/{part}.html", context)


def _finding(record: TrickRecord, seat: int, remark: Remark) -> ShownRemark:
    course, rules, game = record.state.course, record.rules, TRICK_GAMES[record.rules.slug]
    if remark.index < len(course.bids):
        when = _("Bidding")
    elif remark.index < first_card(course):
        when = _("Before the first trick")
    else:
        trick = (remark.index - first_card(course)) // course.seats + 1
        when = _("Trick %(number)s") % {"number": trick}
    advice = game.texts.reason_for(remark.advice)
    link = retry = ""
    if isinstance(deal := record.deal, int):
        if not is_lost(record.until(remark.index).state.course, seat):
            link = deal_address(rules, deal, record.moves[: remark.index], seat=seat)
        retry = deal_address(rules, deal, record.moves, page="second-try", at=remark.index)
    return ShownRemark(when, game.layout.describe(remark.played), advice, remark.gain, link, retry)
