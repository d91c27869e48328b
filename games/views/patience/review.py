"""Steps through a patience round, and says where it was lost."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from games.addresses import deal_address
from games.boards.charts import chance_curve
from games.boards.pieces import MOVES, Pointer
from games.catalog import PATIENCE_GAMES
from games.engine.errors import BadInput, excerpt
from games.engine.patience.review import Mistake, Review
from games.engine.record import Record
from games.measured.verdicts import verdict_of
from games.play import coaching
from games.play.rates import TooOften
from games.play.rounds import Link
from games.searches.pool import NoSearch
from games.views import links
from games.views.notices import is_htmx, refused
from games.wording.figures import chance, percent
from games.wording.sentences import sentence


class Finding(NamedTuple):
    kind: str
    heading: str
    text: str
    step_address: str = ""
    play_address: str = ""


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def review(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    link = links.patience_link(slug, number, request.GET)
    context: dict[str, Any] = {"game": PATIENCE_GAMES[slug], "deal": str(link.deal)}
    context |= _step(link, _read_place(request.GET.get("at", "0"), len(link.moves)))
    if request.method == "POST":
        try:
            verdicts = coaching.review(request, link)
        except (NoSearch, TooOften) as refusal:
            context["notice"] = refused(refusal)
        else:
            marked = [mistake.place for mistake in verdicts.mistakes]
            context["findings"] = _findings(link, verdicts)
            context["curve"] = chance_curve(verdicts.chances, marked, verdicts.lost_at)
    part = "verdicts" if request.method == "POST" else "replay"
    return render(request, f"patience/{part if is_htmx(request) else 'review'}.html", context)


def _read_place(text: str, moves: int) -> int:
    if text not in map(str, range(moves + 1)):
        raise BadInput("bad-place", text=excerpt(text), limit=moves)
    return int(text)


def _step_address(link: Link, place: int) -> str:
    return deal_address(link.rules, link.deal, link.moves, page="review", at=place)


def _play_address(link: Link, place: int) -> str:
    """Without moves, the deal's address would resume the round that has ended."""
    return deal_address(link.rules, link.deal, link.moves[:place], anew=int(not place))


def _step(link: Link, place: int) -> dict[str, Any]:
    rules, total = link.rules, len(link.moves)
    record = Record(rules, link.deal, link.moves[:place])
    layouts = PATIENCE_GAMES[rules.slug].layout
    coming = link.moves[place] if place < total else ""
    layout = layouts.lay_out(rules, rules.view(record.state), [], Pointer(advised=coming))
    layout.counters.append((MOVES, f"{place}/{total}"))
    places = {"first": 0, "back": max(place - 1, 0), "next": min(place + 1, total), "last": total}
    return {
        "layout": layout,
        "status": record.status,
        "coming": layouts.describe(coming) if coming else "",
        "move_number": place + 1,
        "steps": {name: _step_address(link, at) for name, at in places.items()},
        "play_address": _play_address(link, place),
    }


def _findings(link: Link, verdicts: Review) -> list[Finding]:
    game = PATIENCE_GAMES[link.rules.slug]

    def at_move(kind: str, place: int, words: str, text: str) -> Finding:
        move = game.layout.describe(link.moves[place])
        heading = words % {"number": place + 1, "move": move}
        return Finding(kind, heading, text, _step_address(link, place), _play_address(link, place))

    faults = {mistake.place: _fault(link, mistake) for mistake in verdicts.mistakes}
    if verdicts.lost_at is None:
        main = _overall(link, verdicts)
    else:
        words = _("Lost at move %(number)s: %(move)s")
        if not verdicts.is_certain:
            words = _("Lost by move %(number)s at the latest: %(move)s")
        if fault := faults.pop(verdicts.lost_at, ""):
            kind, text = (
                "mistake",
                _("The deal was winnable, and this was a mistake.") + f" {fault}",
            )
        else:
            kind = "unlucky"
            text = _(
                "Unlucky: the deal was winnable, but this move looks wrong only in hindsight. "
                "On what you could know, it was no clear mistake."
            )
        main = at_move(f"turning-point {kind}", verdicts.lost_at, words, text)
    words = _("Mistake at move %(number)s: %(move)s")
    return [main, *(at_move("mistake", place, words, text) for place, text in faults.items())]


def _fault(link: Link, mistake: Mistake) -> str:
    reasons = PATIENCE_GAMES[link.rules.slug].texts.reasons
    return _("Your chance fell from %(before)s to %(after)s. The hint was: “%(hint)s”") % {
        "before": _chance(mistake.chance_before),
        "after": _chance(mistake.chance_after),
        "hint": sentence(reasons[mistake.advice.reason], mistake.advice.details),
    }


def _chance(share: float) -> str:
    return percent(share) if share in (0, 1) else chance(share)


def _overall(link: Link, verdicts: Review) -> Finding:
    status = Record(link.rules, link.deal, link.moves).status
    if status == "won":
        text = _("That took some luck, though.") if verdicts.mistakes else _("No clear mistake.")
        return Finding("fine", _("You won!"), text)
    if "unwinnable" in (verdicts.start, verdict_of(link.rules, link.deal)):
        text = _("Not even a player who knows every card can win it.")
        return Finding("never", _("This deal was never winnable"), text)
    if status == "playing" and verdicts.start == "winnable" and verdicts.is_certain:
        text = _("With all cards known, it can still be won.")
        play = _play_address(link, len(link.moves))
        return Finding("fine", _("The round is still open"), text, play_address=play)
    return Finding(
        "unknown", _("No verdict"), _("The solver ran out of time, so the question stays open.")
    )
