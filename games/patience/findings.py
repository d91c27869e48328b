"""Puts a review's verdicts into words."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.figures import chance, percent
from games.boards.wording.sentences import sentence
from games.engine.patience.review import Mistake, Review
from games.engine.record import AnyRecord
from games.measured.verdicts import verdict_of
from games.play.addresses import deal_address


class Finding(NamedTuple):
    kind: str
    heading: str
    text: str
    step_address: str = ""
    play_address: str = ""
    retry_address: str = ""
    """Where to look for the better move."""
    hint: str = ""


def play_address(record: AnyRecord, place: int) -> str:
    """Without moves, the deal's address would resume the round that has ended."""
    return deal_address(record.rules, record.number, record.moves[:place], anew=int(not place))


class Findings(NamedTuple):
    record: AnyRecord
    review: Review
    is_own: bool
    token: str
    """Carries the verdicts along in a link."""

    def all(self) -> list[Finding]:
        faults = {mistake.place: mistake for mistake in self.review.mistakes}
        lost_at = self.review.lost_at
        if lost_at is None:
            main = self._overall()
        elif not self.review.is_certain:
            main = self._somewhere(lost_at)
        else:
            main = self._turning_point(lost_at, faults.pop(lost_at, None))
        if lost_at is not None:
            main = main._replace(text=f"{main.text} {self._outlook()}")
        words = _("Mistake at move %(number)s: %(move)s")
        return [main, *(self._mistake("mistake", words, "", one) for one in faults.values())]

    def _outlook(self) -> str:
        """What the panel of a lost round says, where it has JavaScript to ask with."""
        until = _("It could be won at the start.")
        if place := self.review.last_winnable:
            until = _("It could be won up to move %(number)s.") % {"number": place}
        return f"{until} " + _("Once more from there?")

    def _address(self, page: str, place: int) -> str:
        rules, deal, moves = self.record.rules, self.record.number, self.record.moves
        return deal_address(rules, deal, moves, page=page, at=place, verdicts=self.token)

    def _at_move(self, kind: str, place: int, words: str, text: str) -> Finding:
        move = PATIENCE_GAMES[self.record.rules.slug].layout.describe(self.record.moves[place])
        heading = words % {"number": place + 1, "move": move}
        can_be_won = place <= self.review.last_winnable
        play = play_address(self.record, place) if can_be_won else ""
        return Finding(kind, heading, text, self._address("review", place), play)

    def _mistake(self, kind: str, words: str, lead: str, mistake: Mistake) -> Finding:
        fall = _("The chance fell from %(before)s to %(after)s.") % {
            "before": _chance(mistake.chance_before),
            "after": _chance(mistake.chance_after),
        }
        reasons = PATIENCE_GAMES[self.record.rules.slug].texts.reasons
        return self._at_move(kind, mistake.place, words, f"{lead} {fall}".strip())._replace(
            retry_address=self._address("second-try", mistake.place),
            hint=sentence(reasons[mistake.advice.reason], mistake.advice.details),
        )

    def _turning_point(self, place: int, mistake: Mistake | None) -> Finding:
        words = _("Lost at move %(number)s: %(move)s")
        lead = _("This move was a mistake.")
        if mistake:
            return self._mistake("turning-point mistake", words, lead, mistake)
        if not PATIENCE_GAMES[self.record.rules.slug].rules.hides_cards:
            return self._at_move("turning-point mistake", place, words, lead)
        text = _(
            "Unlucky: this move looks wrong only in hindsight. "
            "On what you could know, it was no clear mistake."
        )
        return self._at_move("turning-point unlucky", place, words, text)

    def _somewhere(self, lost_at: int) -> Finding:
        place = self.review.last_winnable
        moves = {"first": place + 1, "last": lost_at + 1}
        return Finding(
            "turning-point unknown",
            _("Lost between move %(first)s and move %(last)s") % moves,
            _("The search cannot pin down the losing move."),
            self._address("review", place),
            play_address(self.record, place),
        )

    def _overall(self) -> Finding:
        record, review = self.record, self.review
        if record.status == "won":
            text = _("That took some luck, though.") if review.mistakes else _("No clear mistake.")
            heading = _("You won!") if self.is_own else _("These moves win the deal")
            return Finding("fine", heading, text)
        rules = PATIENCE_GAMES[record.rules.slug].rules(record.rules.variant)
        if "unwinnable" in (review.start, verdict_of(rules, record.number)):
            text = _("Not even a player who knows every card can win it.")
            return Finding("never", _("This deal was never winnable"), text)
        if record.status == "playing" and review.start == "winnable" and review.is_certain:
            text = _("With all cards known, it can still be won.")
            play = play_address(record, len(record.moves))
            return Finding("fine", _("The round is still open"), text, play_address=play)
        text = _("The solver ran out of time, so the question stays open.")
        return Finding("unknown", _("No verdict"), text)


def _chance(share: float) -> str:
    return percent(share) if share in (0, 1) else chance(share)
