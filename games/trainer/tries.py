"""A player's tries at puzzles, and which puzzle comes next."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from random import Random
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone

from games.boards.catalog import GAMES
from games.boards.game import Game
from games.engine.game import AnyRules
from games.measured import daily_puzzles, puzzles
from games.models import PuzzleTry
from games.play.addresses import address
from games.players.sessions.access import player_of, store_for_player, update_player
from games.players.sessions.player import Player
from games.trainer.rating import Rating, ratings

DAYS_UNTIL_AGAIN = 3
# A little below the player's rating, about two puzzles in three are solved.
_BELOW_RATING = 100
_NEAREST = 8
# An idea of the latest puzzles counts as farther from the rating, and the last one's most.
_LATEST, _FARTHER = 6, 60


def note(request: HttpRequest, slug: str, number: int, solved: bool) -> None:
    def store(player: str) -> None:
        now, today = timezone.now(), timezone.localdate()
        due = None if solved else today + timedelta(DAYS_UNTIL_AGAIN)
        names = {"player": player, "game": slug, "puzzle": number}
        earlier = PuzzleTry.objects.filter(**names)
        # Solving it at once, with the answer fresh in mind, does not spare the repetition.
        (earlier.filter(due__lte=today) if solved else earlier).update(last=now, due=due)
        first = PuzzleTry(**names, solved=solved, first=now, last=now, due=due)
        PuzzleTry.objects.bulk_create([first], ignore_conflicts=True)

    store_for_player(request, store)


def keep_open(request: HttpRequest, slug: str, number: int) -> None:
    def kept(player: Player) -> Player:
        return replace(player, puzzles={**player.puzzles, slug: number})

    if player_of(request).puzzles.get(slug) != number:
        update_player(request, kept, tentative=True)


@dataclass
class Standing:
    """A player's puzzles of one game."""

    player: str
    slug: str

    @cached_property
    def tries(self) -> dict[int, PuzzleTry]:
        """By number, in the order of the first tries."""
        known = len(puzzles.entries(self.slug))
        rows = PuzzleTry.objects.filter(player=self.player, game=self.slug, puzzle__lte=known)
        return {row.puzzle: row for row in rows.order_by("first", "puzzle")}

    @cached_property
    def history(self) -> list[int]:
        """The rating at the start, and after each first try."""
        entries, tries = puzzles.entries(self.slug), self.tries.values()
        games = ((one.first, entries[one.puzzle - 1].rating, one.solved) for one in tries)
        return [round(rating.value) for rating in (Rating(), *ratings(games))]

    @property
    def rating(self) -> int:
        return self.history[-1]

    @property
    def solved(self) -> int:
        return sum(one.solved for one in self.tries.values())

    @property
    def total(self) -> int:
        """The puzzles in use, and the retired ones that the player has tried."""
        return len(puzzles.in_use(self.slug)) + len(self.tries) - len(self._tries_in_use)

    @property
    def due(self) -> list[int]:
        today = timezone.localdate()
        return [one.puzzle for one in self._tries_in_use if one.due and one.due <= today]

    @property
    def _tries_in_use(self) -> list[PuzzleTry]:
        entries = puzzles.entries(self.slug)
        return [one for one in self.tries.values() if not entries[one.puzzle - 1].retired]

    def next_puzzle(self, idea: str = "", after: int = 0, begun: int = 0) -> int:
        """The one begun, a missed one that is due, a new one near the rating, or the oldest."""
        fitting = [one for one in puzzles.in_use(self.slug) if not idea or idea in one.ideas]
        others = {one.id: one for one in fitting if one.id != after} or {after: fitting[0]}
        if begun in others and begun not in self.tries:
            return begun
        if due := [number for number in self.due if number in others]:
            return due[0]
        if new := [one for one in others.values() if one.id not in self.tries]:
            entries, wanted = puzzles.entries(self.slug), self.rating - _BELOW_RATING
            latest = reversed([*dict.fromkeys(filter(None, (*self.tries, after)))][-_LATEST:])
            far = Counter[str]()
            for age, number in enumerate(latest):
                far[entries[number - 1].idea] += _FARTHER * (_LATEST - age)
            new.sort(key=lambda one: abs(one.rating - wanted) + far[one.idea])
            # The same choice until the next try, so that an unsolved puzzle waits.
            skipped = 0 if after in self.tries else after
            return Random(f"{[*self.tries]} {skipped}").choice(new[:_NEAREST]).id
        return min(others, key=lambda number: self.tries[number].last)


class DailyPuzzle(NamedTuple):
    game: Game[AnyRules]
    number: int
    outcome: str = ""
    """`won` or `lost` by the first try, if there was one."""

    @property
    def address(self) -> str:
        return address("puzzle", self.game.slug, self.number)


def puzzle_of(day: date) -> DailyPuzzle:
    slug, number = daily_puzzles.puzzle_of(day)
    return DailyPuzzle(GAMES[slug], number)


def daily_puzzle(player: str, day: date) -> DailyPuzzle:
    daily = puzzle_of(day)
    tried = PuzzleTry.objects.filter(player=player, game=daily.game.slug, puzzle=daily.number)
    solved = tried.values_list("solved", flat=True).first()
    return daily if solved is None else daily._replace(outcome="won" if solved else "lost")
