"""A finished hand with open cards, and where the expert would have done otherwise."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from games.addresses import address, deal_address
from games.boards.tricks.occupants import Occupant, against_computer
from games.boards.tricks.summary import Summary
from games.boards.tricks.timeline import first_card
from games.catalog import TRICK_GAMES
from games.engine.errors import Refusal
from games.engine.notation import read_deal_number
from games.engine.tricks.match import Match, TrickRecord
from games.engine.tricks.review import Remark, review_hand
from games.engine.tricks.rules import PASS, TrickRules
from games.play import rates
from games.play.matches import match_address, played_in, single_hand, stored_match
from games.searches.kernels import TRICKS
from games.searches.pool import NoSearch, pool
from games.sessions.access import player_of
from games.views import links
from games.views.notices import is_htmx, refused, see_other
from games.views.tricks.forms import in_chosen_pack
from games.wording.cards import SUIT_NAMES, card_name
from games.wording.sentences import sentence


class Finding(NamedTuple):
    when: str
    played: str
    advice: str
    gain: float
    address: str
    """Where to play on from just before the move; empty for a hand without a number."""


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@in_chosen_pack
def review(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    query = request.GET
    deal, rules = read_deal_number(number), links.trick_rules(slug, query)
    seat = links.read_seat(rules, query)
    match = single_hand(rules, deal, seat, links.read_moves(rules, deal, query))
    context = {"again": deal_address(rules, deal, seat=seat), "back": address("table", slug)}
    if saved := played_in(player := player_of(request), match):
        match = replace(match, lively=saved.match.lively)
        context |= {"back": match_address(player, saved), "strength": saved.strength}
    return review_page(request, match, 0, 0, against_computer(match.players), context)


@require_safe
def match_review(request: HttpRequest, slug: str, match_id: str, hand: int) -> HttpResponse:
    """A short address for the score sheet. The one that it leads to can be shared."""
    match = stored_match(player_of(request), slug, match_id).match
    if not 1 <= hand <= len(match.sheet()):
        raise Refusal("no-hand")
    record, seat = match.record_of(hand - 1), match.seat_of(0, hand - 1) or 0
    assert isinstance(record.deal, int)
    return see_other(deal_address(match.rules, record.deal, record.moves, page="review", seat=seat))


def review_page(
    request: HttpRequest,
    match: Match,
    index: int,
    player: int | None,
    occupants: list[Occupant],
    context: dict[str, Any],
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
        except (NoSearch, rates.TooOften) as refusal:
            context["notice"] = refused(refusal)
        else:
            context["findings"] = [_finding(record, seat, remark) for remark in remarks]
    part = "remarks" if is_htmx(request) else "review"
    return render(request, f"tricks/{part}.html", context)


def _finding(record: TrickRecord, seat: int, remark: Remark) -> Finding:
    course, move, rules = record.state.course, remark.played, record.rules
    assert isinstance(rules, TrickRules)
    if remark.index < len(course.bids):
        when = _("Bidding")
        bid = _("You bid %(suit)s.") % {"suit": SUIT_NAMES.get(move[-1])}
        played = _("You passed.") if move == PASS else bid
    elif remark.index < first_card(course):
        when, (card, other) = _("Laying away"), map(card_name, move.split("-"))
        played = _("You laid away the %(card)s and the %(other)s.") % {"card": card, "other": other}
    else:
        trick = (remark.index - first_card(course)) // course.seats + 1
        when = _("Trick %(number)s") % {"number": trick}
        played = _("You played the %(card)s.") % {"card": card_name(move)}
    hint = sentence(
        TRICK_GAMES[rules.slug].texts.reasons[remark.advice.reason], remark.advice.details
    )
    advice = _("The hint was: “%(hint)s”") % {"hint": hint}
    deal, before = record.deal, record.moves[: remark.index]
    link = deal_address(rules, deal, before, seat=seat) if isinstance(deal, int) else ""
    return Finding(when, played, advice, remark.gain, link)
