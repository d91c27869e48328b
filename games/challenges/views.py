"""Sending a challenge, taking it up, and answering it."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.boards.catalog import GAMES
from games.challenges import comparing, taking
from games.engine.errors import Refusal
from games.engine.tricks.rules import TrickRules
from games.models import Challenge
from games.play import matches
from games.play.addresses import address, deal_address
from games.players import rates
from games.players.sessions.access import player_of, update_player
from games.players.sessions.player import Player
from games.web.decorators import page_with_form
from games.web.notices import see_other


@require_POST
def send(request: HttpRequest, slug: str) -> HttpResponse:
    play = taking.from_stored(player_of(request), slug, request.POST.get("id", ""))
    return _publish(request, play)


@page_with_form
def challenge(request: HttpRequest, token: str) -> HttpResponse:
    found, player = Challenge.objects.filter(pk=token).first(), player_of(request)
    if found is None:
        raise Refusal("no-challenge")
    own = None if found.player == player.id else taking.own_play(player, found)
    if request.method == "POST":
        first = found.answers or found
        return _publish(request, own, first) if own else _take_up(request, first)
    rules = taking.rules_of(found)
    context: dict[str, Any] = {
        "game": GAMES[found.game],
        "name": comparing.name_of(found),
        "outcome": comparing.outcome_of(found)[0],
        "aids": comparing.aids_of(found),
        "picture": deal_address(rules, found.deal, page="picture", seat=found.seat),
        "link": request.build_absolute_uri(request.path),
        "is_mine": found.player == player.id,
        "is_answer": found.answers is not None,
        "comparisons": _comparisons(player, found, own),
    }
    return render(request, "challenges/challenge.html", context)


def _comparisons(player: Player, found: Challenge, own: Challenge | None) -> list[Any]:
    """Moves show only to those who have played the deal, as their senders were promised."""

    def named(play: Challenge, otherwise: str) -> tuple[str, Challenge]:
        return _("You") if play.player == player.id else otherwise, play

    if first := found.answers:
        pair = named(first, _("The challenge")), named(found, _("The answer"))
        pairs = [pair] if own or player.id in (first.player, found.player) else []
    elif found.player == player.id:
        pairs = [((_("You"), found), (_("The answer"), one)) for one in found.replies.all()[:10]]
    else:
        pairs = [((_("You"), own), (_("The challenge"), found))] if own else []
    return [comparing.compared(*pair) for pair in pairs]


def _publish(
    request: HttpRequest, play: Challenge, answers: Challenge | None = None
) -> HttpResponse:
    rates.spend(request, rates.CHALLENGES)
    return see_other(address("challenge", taking.publish(request, play, answers)))


def _take_up(request: HttpRequest, found: Challenge) -> HttpResponse:
    update_player(request, lambda player: player.with_challenge(found.token))
    rules = taking.rules_of(found)
    if not isinstance(rules, TrickRules):
        return see_other(deal_address(rules, found.deal))
    hand = replace(matches.single_hand(rules, found.deal, found.seat), lively=found.lively)
    saved = matches.stored_hand(player_of(request), hand)
    saved = (
        saved or matches.begin_hand(request, hand, found.strength or "expert", practice=False).saved
    )
    return see_other(matches.match_address(player_of(request), saved))
