"""Puts the answers of the coach and the solver into words."""

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext_lazy as _

from games.boards.wording.figures import chance
from games.boards.wording.hints import hint_words
from games.engine.patience.advising import Hint
from games.play import coaching
from games.play.revisions import Posted
from games.play.rounds import Link, as_shown
from games.players.sessions.access import player_of
from games.players.sessions.saved_round import HINTED, SavedRound
from games.web.forms import read_choice
from games.web.notices import NO_NOTICE, Notice

_LONGEST_HINT, LONGEST_CHOICE = 400, 20
_QUESTIONS = ("hint", "winnable", "solution", "hide", "known", "hide-known")
_VERDICTS = {
    "winnable": _("Yes: the solver, which sees every card, can still win from here."),
    "unwinnable": _("No: even with every card known, this position cannot be won."),
    "unknown": _("The solver ran out of time, so the question stays open."),
}


def answer_question(request: HttpRequest, link: Link, posted: Posted) -> tuple[SavedRound, Notice]:
    question = read_choice(request.POST, "ask", _QUESTIONS, "hint")
    if question in ("known", "hide-known"):
        return coaching.show_known(request, link, posted, question == "known"), NO_NOTICE
    if question == "hide":
        return coaching.hide_solution(request, link, posted), NO_NOTICE
    if question == "hint":
        saved, hint = coaching.ask_advisor(request, link, posted)
        view = link.rules.view(as_shown(player_of(request), saved).round.record.state)
        words = hint_words(link.rules, view, hint) + _chance_words(saved, hint)
        return saved, Notice(words, "hint", advised=hint.move)
    saved, solution = coaching.ask_solver(request, link, posted, show_line=question == "solution")
    if question == "solution" and solution.moves:
        return saved, NO_NOTICE
    return saved, Notice(str(_VERDICTS[solution.verdict]), solution.verdict)


def with_hint_kept(saved: SavedRound, form: QueryDict) -> Notice:
    """Choosing a card is no move, so the hint that the table has posted back still holds."""
    selected = form.get("select", "")[:LONGEST_CHOICE]
    advised, record = form.get("advised"), saved.round.record
    if HINTED not in saved.marks or advised not in record.rules.legal_moves(record.state):
        return Notice(selected=selected)
    words = form.get("advice", "")[:_LONGEST_HINT]
    return Notice(words, "hint", advised=str(advised), selected=selected)


def _chance_words(saved: SavedRound, hint: Hint) -> str:
    """It holds for a shuffled deal, not a picked one. A longer reason leaves no room for it."""
    if saved.level or hint.rival or hint.as_good or hint.chance is None or hint.exact:
        return ""
    return " " + _("Chance to win: %(chance)s.") % {"chance": chance(hint.chance)}
