"""What tells a better move of Golf from a worse one."""

from games.engine.cards import Card, rank_of, tops
from games.engine.game import Move
from games.engine.patience.golf import players
from games.engine.patience.golf.players import END_BESIDE, height, is_an_end, is_needed, run_length
from games.engine.patience.golf.rules import Golf, View
from games.engine.patience.rules import DEAL
from games.engine.patience.strategies import among_cards
from games.engine.puzzles.puzzle import Facts, Idea, prefers


def _lying(view: View) -> list[Card]:
    return [card for column in view.columns for card in column]


def _saves(rules: Golf, view: View, right: Move, wrong: Move) -> Facts | None:
    if rules.variant == "wrap" or wrong == DEAL or not is_needed(view, wrong):
        return None
    end = next(card for card in _lying(view) if rank_of(card) == END_BESIDE[rank_of(wrong)])
    return {"needy": end} if right == DEAL or not is_needed(view, right) else None


def _leaves_a_bridge(rules: Golf, view: View, right: Move, wrong: Move) -> Facts | None:
    if right != DEAL:
        return None
    following = (card for card in _lying(view) if rules.fits(card, wrong))
    needy = min(following, key=tops(view.columns).__contains__, default=None)
    return {"needy": needy} if needy else None


def _passes_over(is_run: bool) -> Idea:
    def fits(rules: Golf, view: View, right: Move, wrong: Move) -> Facts | None:
        length = run_length(rules, view.columns, right) if wrong == DEAL else 0
        return {"high": length} if length and (length > 1) == is_run else None

    return fits


def _ways_to(rules: Golf, view: View, card: Card) -> int:
    return sum(rules.fits(card, other) for other in (*rules.unseen(view), *_lying(view)))


def _is_scarce(rules: Golf, view: View, right: Move, wrong: Move) -> Facts | None:
    if DEAL in (right, wrong):
        return None
    few, many = _ways_to(rules, view, right), _ways_to(rules, view, wrong)
    return {"low": few, "high": many} if many >= few + 2 else None


def _digs_for_the_stock(rules: Golf, view: View, right: Move, wrong: Move) -> Facts | None:
    beneath = {column[-1]: column[-2] for column in view.columns if column[1:]}
    if right not in beneath or wrong not in beneath:
        return None
    good, bad = beneath[right], beneath[wrong]
    high, low = (sum(rules.fits(card, one) for one in rules.unseen(view)) for card in (good, bad))
    return {"good": good, "bad": bad, "high": high, "low": low} if high > max(low, 1) else None


_ENDS_FIRST = prefers(among_cards(lambda rules, view, card: is_an_end(rules, card)))

IDEAS: dict[str, Idea] = {
    "save-twos-and-queens": _saves,
    "stop-early": _leaves_a_bridge,
    "ends-first": _ENDS_FIRST,
    "longest-run": prefers(players.longest_run),
    "tall-columns": prefers(players.tall_columns),
    "short-columns": prefers(among_cards(lambda rules, view, card: height(view, card) > 1)),
    "ends-last": _ENDS_FIRST,
    "scarce-first": _is_scarce,
    "dig-for-the-stock": _digs_for_the_stock,
    "wait-for-runs": _passes_over(is_run=False),
    "take-the-run": _passes_over(is_run=True),
}
