"""Random play, so that a server meets positions that it has not cached."""

from random import Random

from games.engine.deals import MAX_DEAL
from games.engine.game import AnyRules
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.rules import DEAL
from games.engine.record import AnyRecord, Record

USUAL_MOVES = 50


def random_round(rules: AnyRules, dice: Random) -> AnyRecord:
    """Played to its end, unless cards can be moved to and fro for ever."""
    record = Record(rules, dice.randint(1, MAX_DEAL))
    state, moves = record.state, list[str]()
    while len(moves) < 3 * USUAL_MOVES and (legal := rules.legal_moves(state)):
        moves.append(dice.choice(legal))
        state = rules.apply(state, moves[-1])
    return Record(rules, record.deal, tuple(moves))


def long_round(length: int, dice: Random) -> AnyRecord:
    """Of the one variant whose cards can be moved to and fro without end."""
    record = Record(AcesUp("any-pile"), dice.randint(1, MAX_DEAL)).play_all([DEAL] * 3)
    while len(record.moves) < length:
        shifts = [move for move in record.rules.legal_moves(record.state) if "-" in move]
        record = record.play(dice.choice(shifts))
    return record
