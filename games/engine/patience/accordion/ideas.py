"""What tells a better move of Accordion from a worse one."""

from games.engine.cards import Card, rank_of
from games.engine.game import Move
from games.engine.patience.accordion import players
from games.engine.patience.accordion.rules import Accordion, State, matches
from games.engine.patience.accordion.sweepers import best_sweepers
from games.engine.puzzles.puzzle import Facts, Idea, prefers

_FEWEST_SWEEPERS = 3
_IN_SIGHT = 2


def _lonely(state: State) -> list[Card]:
    row = state.row
    return [card for card in row if row[1:] and sum(matches(card, other) for other in row) == 1]


def _cuts_off(rules: Accordion, view: State, right: Move, wrong: Move) -> Facts | None:
    lonely = _lonely(rules.apply(view, wrong))
    return {"needy": lonely[0]} if lonely and not _lonely(rules.apply(view, right)) else None


def _ends_within(rules: Accordion, state: State, moves: int) -> bool:
    if not (legal := rules.legal_moves(state)):
        return rules.status(state) == "lost"
    return moves > 0 and all(
        _ends_within(rules, rules.apply(state, one), moves - 1) for one in legal
    )


def _goes_on(rules: Accordion, view: State, move: Move) -> bool:
    return not _ends_within(rules, rules.apply(view, move), _IN_SIGHT)


def _spares_sweepers(rules: Accordion, view: State, move: Move) -> bool | None:
    sweeper = best_sweepers(view.row)[0]
    if sum(rank_of(card) == sweeper for card in view.row) < _FEWEST_SWEEPERS:
        return None
    return rank_of(move[3:]) != sweeper


def _frees_the_last(rules: Accordion, view: State, right: Move, wrong: Move) -> Facts | None:
    last = view.row[-1]
    after_right, after_wrong = (
        [one for one in rules.legal_moves(rules.apply(view, move)) if one[:2] == last]
        for move in (right, wrong)
    )
    if last in (right[:2], wrong[:2]) or after_wrong or not after_right:
        return None
    return {"needy": last, "good": after_right[0][3:]}


IDEAS: dict[str, Idea] = {
    "stay-connected": _cuts_off,
    "keep-sweepers": prefers(_spares_sweepers),
    "dead-end": prefers(_goes_on),
    "free-the-last": _frees_the_last,
    "keep-moves-open": prefers(players.keep_moves_open),
    "jump-first": prefers(players.jump_first),
    "neighbours-first": prefers(players.jump_first),
    "rank-first": prefers(players.suit_first),
    "suit-first": prefers(players.rank_first),
    "from-the-right": prefers(lambda rules, view, move: -view.row.index(move[:2])),
}
