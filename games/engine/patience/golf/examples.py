from games.engine.examples import Example
from games.engine.patience.golf.rules import Golf, State


def _example(columns: str, waste: str, move: str, refusal: str | None = None) -> Example:
    laid_out = tuple(tuple(column.split()) for column in columns.split(","))
    return Example(Golf(), State(laid_out, (waste,), stock=("2C",)), move, refusal)


EXAMPLES = {
    "run": _example("TD 8H, 4C 9S, QH 3D", "7C", "8H"),
    "one-lower": _example("6D, JS, 3H", "7C", "6D"),
    "same-rank": _example("7H, JS, 3H", "7C", "7H", "not-adjacent"),
    "covered": _example("8H 4D, 5C JS, KD 3H", "7C", "8H", "not-on-top"),
    "queen-on-king": _example("QD, 9S, 3H", "KC", "QD"),
    "ace-on-king": _example("AH, 9S, 3H", "KC", "AH", "no-wrap"),
    "early-deal": _example("6D, JS, 3H", "7C", "deal"),
}
