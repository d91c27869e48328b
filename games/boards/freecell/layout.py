from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.boards.building.piles import HOME, Table, sketches
from games.boards.building.piles import describe as describe
from games.boards.pieces import Group, Layout, Pointer, Sketch
from games.engine.game import Move
from games.engine.patience.freecell.rules import CELL, FreeCell, State, longest_move, run_at_end


def lay_out(rules: FreeCell, view: State, legal: list[Move], pointer: Pointer) -> Layout:
    table = Table(view.columns, legal, pointer)
    columns = [
        table.column(at, blocked=len(cards) - len(run_at_end(cards)))
        for at, cards in enumerate(view.columns)
    ]
    cells, label = [], gettext_noop("Cell %(number)s")
    first_free = f"cell-{view.cells.index(None) + 1}" if None in view.cells else ""
    for number, card in enumerate(view.cells, 1):
        key = f"cell-{number}"
        place = table.place(f"place-{key}", CELL, CELL)
        if key != first_free:
            # A card always takes the first free cell, so only that one can be chosen.
            place = place._replace(tap=None, marks=" buried" * bool(card))
        shown = (place, table.card(card)) if card else (place,)
        cells.append(Group(key, label, shown, number, CELL, "stack"))
    counters: list[tuple[str, object]] = [
        (HOME, sum(map(len, view.foundations))),
        (gettext_noop("At once"), min(longest_move(view), 13)),
    ]
    zones = {"homes": table.foundations(view.foundations), "spare": cells, "main": columns}
    opening = _("Build down, red on black and black on red. A cell holds any one card.")
    prompt = table.prompt() or ("" if pointer.played[8:] else opening)
    return Layout(zones, counters, prompt, table.flights(first_free))


def sketch(state: State) -> list[Sketch]:
    cells = Sketch(_("Cells"), (state.cells[:2], state.cells[2:]), "cells")
    return [*sketches(state.columns, state.foundations), cells]
