"""What tells a better move of TriPeaks from a worse one."""

from collections.abc import Callable

from games.engine.cards import Card
from games.engine.game import Move
from games.engine.patience.rules import DEAL
from games.engine.patience.tripeaks import moves as seen
from games.engine.patience.tripeaks.rules import TriPeaks, View, fits, free_cards
from games.engine.puzzles.puzzle import Facts, Idea, prefers


def _among_cards(score: Callable[[View, Card], float]) -> Idea:
    return prefers(lambda rules, view, move: None if move == DEAL else score(view, move))


def _leaves_a_bridge(rules: TriPeaks, view: View, right: Move, wrong: Move) -> Facts | None:
    if right != DEAL:
        return None
    following = (card for card in view.peaks if card and fits(card, wrong))
    needy = min(following, key=free_cards(view.peaks).__contains__, default=None)
    return {"needy": needy} if needy else None


def _is_scarce(rules: TriPeaks, view: View, right: Move, wrong: Move) -> Facts | None:
    if DEAL in (right, wrong):
        return None
    few, many = seen.chances_left(view, right), seen.chances_left(view, wrong)
    return {"low": few, "high": many} if few < many else None


def _frees_one(rules: TriPeaks, view: View, right: Move, wrong: Move) -> bool:
    freed = [len(seen.freed_by(view, move)) for move in (right, wrong) if move != DEAL]
    return freed == [1, 0]


IDEAS: dict[str, Idea] = {
    "stop-early": _leaves_a_bridge,
    "longest-run": _among_cards(lambda view, card: len(seen.longest_run(view, card))),
    "easy-cards-first": _frees_one,
    "free-the-most": _among_cards(lambda view, card: len(seen.freed_by(view, card))),
    "clear-the-base": _among_cards(lambda view, card: len(seen.held_by(view, card))),
    "keep-variety": _among_cards(seen.has_a_double),
    "count-ranks": _is_scarce,
    "wait-for-runs": lambda rules, view, right, wrong: wrong == DEAL,
}
