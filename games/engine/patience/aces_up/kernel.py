"""Depth-first search for Aces Up, from deal to deal. Phases count by the deals still to come."""

import numpy as np

from games.engine.compiled import Array, kernel
from games.engine.patience.aces_up.losses import is_known_loss, remember_loss
from games.engine.patience.aces_up.phase import deal_onto, list_positions, only_aces_left
from games.engine.patience.aces_up.position import CELLS, height
from games.engine.patience.aces_up.rules import PILES
from games.engine.patience.budget import LOST, NO_ROOM, PAUSED, WON

UNLISTED = -1

PHASE = np.dtype(
    [
        ("start", np.int64),
        # The positions still to deal from; the next in the list is the one being tried.
        ("waiting", np.int64),
        # The lowest cell of each pile that has been looked at, here or after later deals.
        ("seen", np.int64, PILES),
        ("scratch", np.int64, PILES),
        ("cells", np.int8, (PILES, CELLS)),
        ("dealt", np.int8, PILES),
    ],
    align=True,
)

SEARCH = np.dtype(
    [
        ("first", np.int64),
        ("deals", np.int64),
        ("lowest_mover", np.int64),
        ("must_stay", np.int64),
        ("shown_by_gap", np.int64, 4),
        ("never_withhold", np.bool_),
        ("plain_ending", np.bool_),
    ],
    align=True,
)


@kernel
def _note_seen(seen: Array, later: Array) -> None:
    for pile in range(PILES):
        seen[pile] = min(seen[pile], later[pile])


@kernel
def resume(
    searches: Array, phases: Array, reached: Array, index: Array, trie: Array, limit: int
) -> tuple[int, int]:
    search, nodes = searches[0], 0
    shown_by_gap, must_stay = search["shown_by_gap"], search["must_stay"]
    while nodes < limit:
        deals = search["deals"]
        phase, positions = phases[deals], reached[deals]
        cells, seen = phase["cells"], phase["seen"]
        if phase["waiting"] == UNLISTED:
            at_once = search["never_withhold"] or (deals == 0 and search["plain_ending"])
            count = list_positions(
                phase["start"],
                cells,
                at_once,
                search["lowest_mover"],
                must_stay,
                shown_by_gap,
                positions,
                index,
            )
            if count == 0:
                return NO_ROOM, nodes
            nodes += count
            for pile in range(PILES):
                seen[pile] = CELLS
            for entry in range(count):
                position = positions[entry]["position"]
                for pile in range(PILES):
                    seen[pile] = min(seen[pile], max(0, height(position, pile) - must_stay))
                if deals == 0 and only_aces_left(position, cells, seen):
                    phase["waiting"] = entry
                    return WON, nodes
            phase["waiting"] = count if deals else 0
        elif phase["waiting"] > 0:
            # From the end of the list, where the positions with the fewest cards are.
            phase["waiting"] -= 1
            position, later = positions[phase["waiting"]]["position"], phases[deals - 1]
            start = deal_onto(
                position,
                cells,
                later["dealt"],
                search["never_withhold"],
                shown_by_gap,
                later["cells"],
            )
            if start < 0:
                continue
            if is_known_loss(
                trie, deals - 1, start, later["cells"], later["seen"], later["scratch"]
            ):
                _note_seen(seen, later["seen"])
            else:
                later["start"], later["waiting"] = start, UNLISTED
                search["deals"] -= 1
        elif deals == search["first"]:
            return LOST, nodes
        else:
            remember_loss(trie, deals, phase["start"], cells, seen)
            _note_seen(phases[deals + 1]["seen"], seen)
            search["deals"] += 1
    return PAUSED, nodes
