"""The computer players. Each gets one seat's view, and the same view gives the same move.

Importing this module loads neither Numba nor NumPy; the first call of the expert does.
"""

from random import Random

from games.engine.deals import numbered_deck
from games.engine.errors import BadInput, IllegalMove, excerpt
from games.engine.game import Advice, Move
from games.engine.tricks import casual
from games.engine.tricks.habits import SOUND_HABITS, TrickHabit, bot_name
from games.engine.tricks.knowledge import seed_of
from games.engine.tricks.reasons import explain
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.solo import Solo
from games.engine.tricks.state import View

PLAYERS = ("random", "casual", "expert")
BOTS = (*PLAYERS, "hurried", *map(bot_name, TrickHabit))
"""The three players, the expert under load, and those that test a tip."""
_HABITS = {"casual": SOUND_HABITS} | {bot_name(one): SOUND_HABITS ^ {one} for one in TrickHabit}


def choose(name: str, rules: TrickRules, view: View, *, lively: bool = False) -> Move:
    """`lively` says that the hand was drawn from the lively deals only."""
    if name not in BOTS:
        raise BadInput("unknown-choice", text=excerpt(name), choices=list(BOTS))
    _check_turn(view)
    if name == "random":
        return Random(seed_of(view)).choice(rules.options(view))
    if name in _HABITS:
        return casual.choose(rules, view, _HABITS[name])
    from games.engine.tricks.expert.decision import HURRIED, THOROUGH, decide

    return decide(rules, view, lively, HURRIED if name == "hurried" else THOROUGH).move


def advise(rules: TrickRules, view: View, *, lively: bool = False) -> Advice:
    """The expert's move, with a reason that is true of it."""
    from games.engine.tricks.expert.decision import decide

    _check_turn(view)
    return explain(rules, view, *decide(rules, view, lively))


def warm_up() -> None:
    """Compiles the expert's kernels, or loads them from the cache."""
    # Between them, these hands reach every kernel: with a soloist and without, early and late.
    for rules, bids in ((Solo(seats=2), ["bid-C"]), (Solo(seats=3), ["pass"] * 3)):
        state = rules.start(numbered_deck(1, rules.pack))
        while (seat := state.course.turn) is not None:
            move = advise(rules, rules.view(state, seat), lively=True).move
            state = rules.apply(state, bids.pop() if bids else move)


def _check_turn(view: View) -> None:
    if view.course.turn != view.seat:
        raise IllegalMove("round-over" if view.course.turn is None else "not-your-turn")
