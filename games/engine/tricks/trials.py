"""The experiments on single deals from which the strategy pages take their figures."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.deals import numbered_deck
from games.engine.game import Move
from games.engine.tricks import bots
from games.engine.tricks.arena import line_up, play_out
from games.engine.tricks.habits import MISTAKES, TrickHabit, bot_name
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import Settlement


class HabitFork(NamedTuple):
    """The first move in a hand that a habit changes, and the seat's stakes either way."""

    deal: int
    seat: int
    moves: tuple[Move, ...]
    """Those that lead up to it."""
    move_with: Move
    move_without: Move
    stakes_with: int
    stakes_without: int

    @property
    def effect(self) -> int:
        return self.stakes_with - self.stakes_without


def forks(
    rules: TrickRules, habits: Sequence[TrickHabit], deal: int
) -> dict[TrickHabit, list[HabitFork]]:
    """Among casual players, each seat in turn switches each habit. Unchanged hands are left out."""
    state = rules.start(numbered_deck(deal, rules.pack))
    usual = play_out(rules, state, ["casual"] * rules.seats)
    found: dict[TrickHabit, list[HabitFork]] = {habit: [] for habit in habits}
    for played, move in enumerate(usual.moves):
        seat = state.course.turn or 0
        view = rules.view(state, seat)
        for habit in habits if len(rules.options(view)) > 1 else ():
            if any(fork.seat == seat for fork in found[habit]):
                continue
            other = bots.choose(bot_name(habit), rules, view)
            if other == move:
                continue
            switched = play_out(rules, state, line_up(rules, bot_name(habit), seat, "casual"))
            moves = move, other
            stakes = usual.settlement.stakes[seat], switched.settlement.stakes[seat]
            if habit in MISTAKES:
                moves, stakes = moves[::-1], stakes[::-1]
            found[habit].append(HabitFork(deal, seat, usual.moves[:played], *moves, *stakes))
        state = rules.apply(state, move)
    return found


def solo_among_experts(rules: TrickRules, deal: int) -> Settlement | None:
    """How the soloist fares at a table of experts; None if all pass."""
    state = rules.start(numbered_deck(deal, rules.pack))
    while state.course.phase == "bidding":
        view = rules.view(state, state.course.turn or 0)
        state = rules.apply(state, bots.choose("expert", rules, view))
    if state.course.soloist is None:
        return None
    return play_out(rules, state, ["expert"] * rules.seats).settlement
