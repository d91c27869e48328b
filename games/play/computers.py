"""Lets the computer players of a match take their turns, without a search inside a write."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from games.engine.tricks.dealer import Dealer
from games.engine.tricks.flow import play_on
from games.engine.tricks.match import Match
from games.searches.kernels import TRICKS
from games.searches.pool import NoSearch, pool

T = TypeVar("T")

EXPERT, HURRIED, CASUAL = "expert", "hurried", "casual"


class _SearchNeeded(Exception):
    pass


class Computers:
    """The computer players and the dealer, for one request."""

    def __init__(self, *, numbered: bool = True) -> None:
        self.dealer = Dealer(secrets.token_hex(32), numbered)
        self.stood_in = False
        """Whether the casual player moved for an expert who could not be reached."""
        self._found: dict[tuple[object, ...], Match] = {}

    def during(self, write: Callable[[], T]) -> T:
        """Runs a write that calls `play_on`. For a search it is left, and then begun again."""
        while True:
            try:
                return write()
            except _SearchNeeded as needed:
                self._found[needed.args] = self._search(*needed.args)

    def play_on(self, match: Match, strengths: Sequence[str | None], redeal: bool = True) -> Match:
        call = match, tuple(strengths), self.dealer if redeal else None
        if not _may_search(match, strengths):
            return play_on(*call)
        if call not in self._found:
            raise _SearchNeeded(*call)
        return self._found[call]

    def _search(
        self, match: Match, strengths: Sequence[str | None], dealer: Dealer | None
    ) -> Match:
        """A person's move is never refused for want of a process, and waits for no compiler.

        Under load the expert thinks less, and is replaced only if even that finds no place.
        """
        with suppress(NoSearch):
            if pool.is_ready_for(TRICKS):
                expert = HURRIED if pool.is_pressed else EXPERT
                return pool.run(
                    play_on, match, with_expert(expert, strengths), dealer, needs=[TRICKS]
                )
        self.stood_in = True
        return play_on(match, with_expert(CASUAL, strengths), dealer)


def with_expert(expert: str, strengths: Sequence[str | None]) -> list[str | None]:
    return [expert if one == EXPERT else one for one in strengths]


def _may_search(match: Match, strengths: Sequence[str | None]) -> bool:
    if EXPERT not in strengths or match.plays_itself(match.record.state):
        return False
    player = match.player_to_move
    return match.is_void if player is None else strengths[player] is not None
