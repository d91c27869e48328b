from games.engine.examples import Example
from games.engine.patience.aces_up.rules import AcesUp, State


def _example(tops: str, move: str, refusal: str | None = None) -> Example:
    piles = tuple(() if card == "." else (card,) for card in tops.split())
    return Example(AcesUp(), State(piles, stock=("2C", "3C", "4C", "5C")), move, refusal)


EXAMPLES = {
    "low-heart-stays": _example("3H KS QC 9D", "3H", "no-same-suit"),
    "same-suit": _example("7S KS 5H 9D", "7S"),
    "other-suit": _example("7S KH 8C 9D", "7S", "no-same-suit"),
    "lower-card": _example("7S 4S 5H 9D", "7S", "no-higher-card"),
    "ace": _example("AS KS 5H 9D", "AS", "ace-stays"),
    "to-empty-pile": _example("QH 8C . 9D", "QH-3"),
    "to-full-pile": _example("QH 8C 6S 9D", "QH-3", "pile-not-empty"),
    "early-deal": _example("7S KS 5H 9D", "deal"),
    "ace-beats-king": _example("AS KS 5H 9D", "KS"),
}
