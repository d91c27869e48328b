from games.engine.examples import Example
from games.engine.patience.building import built_up
from games.engine.patience.freecell.rules import FreeCell, State


def _example(
    columns: str,
    cells: str,
    move: str,
    refusal: str | None = None,
    home: tuple[int, ...] = (0, 0, 0, 0),
) -> Example:
    laid_out = tuple(tuple(column.split()) for column in columns.split(","))
    held = (*cells.split(), None, None, None, None)[:4]
    return Example(FreeCell(), State(laid_out, held, built_up(*home)), move, refusal)


EXAMPLES = {
    "build": _example("4C 7H, 9D 8S, QD", "", "7H-8S"),
    "same-colour": _example("4C 7H, 9D 8D, QD", "", "7H-8D", "same-colour"),
    "to-cell": _example("AC KH, 9D 8S, QD", "5S", "KH-cell"),
    "cells-full": _example("AC KH, 9D 8S, QD 7D", "5S 2H JD 9C", "KH-cell", "cells-full"),
    "home": _example("4C 3H, 9D 8S, QD", "", "3H", home=(1, 0, 2, 0)),
    "any-card-to-gap": _example("AC 6H, , QD", "", "6H-2"),
    "run": _example("4C 9H 8S 7D, 2D TC, QD", "5S KH", "9H-TC"),
    "run-too-long": _example("4C 9H 8S 7D, 2D TC, QD", "5S KH 3D", "9H-TC", "run-too-long"),
    "run-by-gap": _example("4C 9H 8S 7D, 2D TC, ", "5S KH 3D", "9H-TC"),
    "stays-home": _example("9C 5S, 9D 3C, QD", "", "4H-5S", "stays-home", home=(1, 0, 4, 0)),
}
