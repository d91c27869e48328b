"""Puts the answers of the coach and the solver into words."""

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.figures import chance
from games.boards.wording.sentences import sentence
from games.engine.game import Advice
from games.play import coaching
from games.play.revisions import Posted
from games.play.rounds import Link
from games.players.sessions.saved_round import HINTED, SavedRound
from games.web.links import read_choice
from games.web.notices import NO_NOTICE, Notice

_LONGEST_HINT = 400
_VERDICTS = {
    "winnable": _("Yes: the solver, which sees every card, can still win from here."),
    "unwinnable": _("No: even with every card known, this position cannot be won."),
    "unknown": _("The solver ran out of time, so the question stays open."),
}


def answer_question(request: HttpRequest, link: Link, posted: Posted) -> tuple[SavedRound, Notice]:
    question = read_choice(request.POST, "ask", ("hint", "winnable", "solution", "hide"), "hint")
    if question == "hide":
        return coaching.hide_solution(request, link, posted), NO_NOTICE
    if question == "hint":
        saved, advice = coaching.ask_advisor(request, link, posted)
        return saved, Notice(_hint_words(saved, advice), "hint", advised=advice.move)
    saved, solution = coaching.ask_solver(request, link, posted, show_line=question == "solution")
    if question == "solution" and solution.moves:
        return saved, NO_NOTICE
    return saved, Notice(str(_VERDICTS[solution.verdict]), solution.verdict)


def with_hint_kept(saved: SavedRound, form: QueryDict) -> Notice:
    """Choosing a card is no move, so the hint that the table has posted back still holds."""
    selected, advised, record = form.get("select", "")[:4], form.get("advised"), saved.round.record
    if HINTED not in saved.marks or advised not in record.rules.legal_moves(record.state):
        return Notice(selected=selected)
    words = form.get("advice", "")[:_LONGEST_HINT]
    return Notice(words, "hint", advised=str(advised), selected=selected)


def _hint_words(saved: SavedRound, advice: Advice) -> str:
    reasons = PATIENCE_GAMES[saved.round.rules.slug].texts.reasons
    words = sentence(reasons[advice.reason], advice.details)
    # The chance holds for a shuffled deal, not a picked one. A sure result is in the reason.
    if saved.level or advice.chance is None or advice.chance in (0, 1):
        return words
    return f"{words} " + _("Chance to win: %(chance)s.") % {"chance": chance(advice.chance)}
