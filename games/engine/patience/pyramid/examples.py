from games.engine.examples import Example
from games.engine.patience.pyramid.rules import PLACES, Pyramid, State


def _example(tip: str, move: str, refusal: str | None = None) -> Example:
    places = [None if card == "." else card for card in tip.split()]
    pyramid = (*places, *[None] * (PLACES - len(places)))
    return Example(Pyramid(), State(pyramid, ("9C", "2C"), ("4D",)), move, refusal)


EXAMPLES = {
    "pair": _example("JD 3S TC 5H QS 8C", "5H-8C"),
    "king": _example("JD KS 5H", "KS"),
    "with-stock": _example("JD 4S 5H", "4S-9C"),
    "stock-and-waste": _example("JD 3S 5H", "4D-9C"),
    "not-thirteen": _example("JD 7S 5H", "5H-7S", "not-thirteen"),
    "covered": _example("9H 3S .", "4D-9H", "covered"),
    "covers-partner": _example("6S 7H .", "6S-7H", "covers-partner"),
}
