from games.engine.examples import Example
from games.engine.patience.accordion.rules import Accordion, State


def _example(row: str, move: str, refusal: str | None = None) -> Example:
    return Example(Accordion(), State(tuple(row.split())), move, refusal)


EXAMPLES = {
    "two-ways": _example("9C KD 4H 9H 2S", "9H-9C"),
    "neighbour": _example("5C KD 4H 9H", "9H-4H"),
    "third": _example("9C KD 4S 9H", "9H-9C"),
    "second": _example("5C KH 4S 9H 4H", "9H-KH", "out-of-reach"),
    "rightwards": _example("5C KD 4H 9H", "4H-9H", "out-of-reach"),
    "same-colour": _example("5C 5S 4D 9H", "9H-4D", "no-match"),
}
