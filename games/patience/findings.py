"""Puts a review's verdicts into words."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.boards.wording.hints import fall, idea_words
from games.engine.game import Move
from games.engine.patience.review import Mistake, Review
from games.engine.patience.rules import AnyPatience
from games.engine.record import Record
from games.measured.verdicts import verdict_of


class Finding(NamedTuple):
    place: int
    """The number of moves before the position that it speaks of."""
    kind: str
    heading: str
    text: str
    better: Move = ""
    why: str = ""
    """Gives the better move away."""


class Findings(NamedTuple):
    record: Record[AnyPatience]
    review: Review
    is_own: bool

    def all(self) -> list[Finding]:
        """First what the player could have known, the most costly before the rest."""
        review = self.review
        found = [self._mistake(rank, one) for rank, one in enumerate(review.mistakes, 1)]
        if review.lost_at is None:
            return found or [self._overall()]
        if not review.is_certain:
            return [*found, self._somewhere(review.lost_at)]
        is_told = any(one.place == review.lost_at for one in found)
        return found if is_told else [*found, self._turning_point(review.lost_at)]

    def _mistake(self, rank: int, mistake: Mistake) -> Finding:
        rules, place = self.record.rules, mistake.place
        facts = {"number": place + 1, "rank": rank, "all": len(self.review.mistakes)}
        heading = _("Move %(number)s: mistake %(rank)s of %(all)s")
        if rank == 1:
            is_only = facts["all"] == 1
            heading = (
                _("Move %(number)s: the mistake")
                if is_only
                else _("Move %(number)s: the costliest mistake")
            )
        view, played = rules.view(self.record.until(place).state), self.record.moves[place]
        why = idea_words(rules, view, mistake.idea, mistake.better, played)
        text, kind = fall(mistake.chance_before, mistake.chance_after), "mistake"
        if place == self.review.lost_at and self.review.is_certain:
            kind = "turning-point mistake"
            if mistake.chance_after or mistake.chance_before == 1:
                lost = _("Your move lost the round.")
                text = lost if why else f"{text} {lost}"
        return Finding(place, kind, heading % facts, text, mistake.better, why)

    def _turning_point(self, place: int) -> Finding:
        heading = _("Move %(number)s lost the round") % {"number": place + 1}
        if self.review.mistakes or self.review.habit:
            text = _("That shows only in hindsight: on what you could know, it was no mistake.")
            return Finding(place, "turning-point hindsight", heading, text)
        text = _("Unlucky: on what you could know, you made no clear mistake in this round.")
        return Finding(place, "turning-point unlucky", heading, text)

    def _somewhere(self, lost_at: int) -> Finding:
        place = self.review.last_winnable
        moves = {"first": place + 1, "last": lost_at + 1}
        heading = _("Lost between move %(first)s and move %(last)s") % moves
        text = _("The search cannot pin down the losing move.")
        return Finding(place, "turning-point unknown", heading, text)

    def _overall(self) -> Finding:
        record, review, end = self.record, self.review, len(self.record.moves)
        if record.status == "won":
            heading = _("You won!") if self.is_own else _("These moves win the deal")
            return Finding(0, "fine", heading, _("No clear mistake."))
        if self.was_never_winnable:
            text = _("Not even a player who knows every card can win it.")
            return Finding(0, "never", _("This deal was never winnable"), text)
        if record.status == "playing" and review.start == "winnable" and review.is_certain:
            text = _("With all cards known, it can still be won.")
            return Finding(end, "fine", _("The round is still open"), text)
        text = _("The solver ran out of time, so the question stays open.")
        return Finding(end, "unknown", _("No verdict"), text)

    @property
    def was_never_winnable(self) -> bool:
        return "unwinnable" in (
            self.review.start,
            verdict_of(self.record.rules, self.record.number),
        )
