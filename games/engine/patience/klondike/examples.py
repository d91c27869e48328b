from games.engine.examples import Example
from games.engine.patience.building import built_up
from games.engine.patience.klondike.rules import Klondike, State


def _example(
    columns: str,
    move: str,
    refusal: str | None = None,
    waste: str = "",
    home: tuple[int, ...] = (0, 0, 0, 0),
    variant: str = "standard",
) -> Example:
    """A card before a bar lies face down."""
    piles = [column.rpartition("|") for column in columns.split(",")]
    face_down, face_up = (tuple(tuple(pile[at].split()) for pile in piles) for at in (0, 2))
    state = State(face_down, face_up, built_up(*home), ("JC",), tuple(waste.split()))
    return Example(Klondike(variant), state, move, refusal)


EXAMPLES = {
    "build": _example("4C|7H, 9D|8S, QD", "7H-8S"),
    "same-colour": _example("4C|7H, 9D|8D, QD", "7H-8D", "same-colour"),
    "run": _example("4C|9H 8S 7D, 2D|TC, QD", "9H-TC"),
    "home": _example("4C|3H, 9D|8S, QD", "3H", home=(1, 0, 2, 0)),
    "home-too-early": _example("4C|4H, 9D|8S, QD", "4H", "not-next-home", home=(1, 0, 2, 0)),
    "king-to-gap": _example("4C|KH QS, , 9D", "KH-2"),
    "queen-to-gap": _example("4C|QS JH, , 9D", "QS-2", "only-king"),
    "from-waste": _example("4C|7H, 9D|TS, QD", "6S-7H", waste="6S"),
    "back-down": _example("9C|5S, 9D|3C, QD", "4H-5S", home=(1, 0, 4, 0)),
    "under-the-top": _example(
        "4C|7H, 9D|TS, QD", "6S-7H", "covered", waste="2D 6S KC", variant="draw-three"
    ),
}
