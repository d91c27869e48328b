"""What tells a better move of TriPeaks from a worse one."""

from games.engine.game import Move
from games.engine.patience.rules import DEAL
from games.engine.patience.tripeaks import moves as seen
from games.engine.patience.tripeaks import players
from games.engine.patience.tripeaks.rules import TriPeaks, View, fits, free_cards
from games.engine.puzzles.puzzle import Facts, Idea, prefers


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
    "longest-run": prefers(players.longest_run),
    "easy-cards-first": _frees_one,
    "free-the-most": prefers(players.free_the_most),
    "clear-the-base": prefers(players.clear_the_base),
    "keep-variety": prefers(players.keep_variety),
    "count-ranks": _is_scarce,
    "wait-for-runs": lambda rules, view, right, wrong: wrong == DEAL,
}
