"""A finished hand with open cards, and where the expert would have done otherwise."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from games.addresses import address, deal_address
from games.boards.tricks.hints import REASONS
from games.boards.tricks.summary import Summary
from games.boards.tricks.timeline import first_card
from games.catalog import TRICK_GAMES
from games.engine.errors import Refusal
from games.engine.notation import read_deal_number
from games.engine.record import Record
from games.engine.tricks.match import TrickRecord
from games.engine.tricks.review import Remark, review_hand
from games.engine.tricks.rules import PASS, TrickRules
from games.play import rates
from games.play.matches import single_hand
from games.searches.pool import NoSearch, pool
from games.sessions.access import player_of
from games.tables import store
from games.views import links
from games.views.notices import is_htmx, refused
from games.views.tricks.friends import player_names
from games.wording.cards import SUIT_NAMES, card_name
from games.wording.players import names_against_computer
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
def review(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    query = request.GET
    deal, rules = read_deal_number(number), links.trick_rules(slug, query)
    seat = links.read_seat(rules, query)
    match = single_hand(rules, deal, seat, links.read_moves(rules, deal, query))
    names = [names_against_computer(match.players)[player] for player in match.seating()]
    context = {"number": deal, "again": deal_address(rules, deal, seat=seat)}
    return _page(request, match.record, seat, names, context | {"back": address("table", slug)})


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def friends_review(request: HttpRequest, token: str, hand: int) -> HttpResponse:
    table, me = store.read(token).table, player_of(request).id
    match = table.match
    if match is None or table.member(me) is None or not 1 <= hand <= len(match.hands):
        raise Refusal("no-hand")
    names = [player_names(table)[player] for player in match.seating(hand - 1)]
    seat = match.seat_of(table.player_of(me), hand - 1)
    record = Record(match.rules, *match.hands[hand - 1])
    return _page(request, record, seat, names, {"back": address("friends", token)})


def _page(
    request: HttpRequest,
    record: TrickRecord,
    seat: int | None,
    names: list[str],
    context: dict[str, Any],
) -> HttpResponse:
    if record.status != "over":
        raise Refusal("no-hand")
    context |= {
        "game": TRICK_GAMES[record.rules.slug],
        "summary": Summary(record, names),
        "took_part": seat is not None,
    }
    if request.method == "POST" and seat is not None:
        try:
            rates.spend(request, rates.SEARCHES)
            remarks = pool.run(review_hand, record, seat, long=True)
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
    hint = sentence(REASONS[remark.advice.reason], remark.advice.details)
    advice = _("The hint was: “%(hint)s”") % {"hint": hint}
    deal, before = record.deal, record.moves[: remark.index]
    link = deal_address(rules, deal, before, seat=seat) if isinstance(deal, int) else ""
    return Finding(when, played, advice, remark.gain, link)
