"""Remembers lost Aces Up positions by the cards that their search uncovered.

A search that never saw what lay deeper would have gone the same way whatever lay there. So after
the same deal, any position with the same upper cards is lost too.

The patterns form a trie, with one root for each deal. A pattern spells the first pile downwards
from under the card just dealt, as far as it was seen, then takes a NEXT_PILE link, and so on.
"""

from games.engine.compiled import Array, kernel
from games.engine.patience.aces_up.position import CELLS, height
from games.engine.patience.aces_up.rules import PILES

# The fields of a node. Node 0 is no node; its CARD counts the nodes in use.
CARD, FIRST_CHILD, SIBLING, NEXT_PILE = range(4)
FIELDS = 4
_ROOTS = CELLS
_LONGEST_PATTERN = PILES * (CELLS + 1)


@kernel
def forget_losses(trie: Array) -> None:
    for node in range(1 + _ROOTS):
        for field in range(FIELDS):
            trie[node, field] = 0
    trie[0, CARD] = 1 + _ROOTS


@kernel
def _new_node(trie: Array, card: int, sibling: int) -> int:
    node: int = trie[0, CARD]
    trie[0, CARD] += 1
    trie[node, CARD], trie[node, SIBLING] = card, sibling
    trie[node, FIRST_CHILD] = trie[node, NEXT_PILE] = 0
    return node


@kernel
def _child(trie: Array, node: int, card: int) -> int:
    """The child for this card, or 0. It moves to the front, as it will soon be wanted again."""
    before, child = 0, int(trie[node, FIRST_CHILD])
    while child and trie[child, CARD] != card:
        before, child = child, int(trie[child, SIBLING])
    if child and before:
        trie[before, SIBLING] = trie[child, SIBLING]
        trie[child, SIBLING] = trie[node, FIRST_CHILD]
        trie[node, FIRST_CHILD] = child
    return child


@kernel
def remember_loss(trie: Array, deals: int, position: int, cells: Array, seen: Array) -> None:
    """`seen` holds the lowest cell of each pile that the search looked at."""
    if trie[0, CARD] + _LONGEST_PATTERN > len(trie):
        forget_losses(trie)
    node = 1 + deals
    for pile in range(PILES):
        for cell in range(height(position, pile) - 1, seen[pile] - 1, -1):
            card = int(cells[pile, cell])
            child = _child(trie, node, card)
            if not child:
                child = _new_node(trie, card, int(trie[node, FIRST_CHILD]))
                trie[node, FIRST_CHILD] = child
            node = child
        if not trie[node, NEXT_PILE]:
            trie[node, NEXT_PILE] = _new_node(trie, 0, 0)
        node = int(trie[node, NEXT_PILE])


@kernel
def is_known_loss(
    trie: Array, deals: int, position: int, cells: Array, seen: Array, path: Array
) -> bool:
    """Looks for a pattern that fits, and leaves its depths in `seen`. `path` is scratch space."""
    pile, node = 0, 1 + deals
    seen[0] = height(position, 0)
    while True:
        if trie[node, NEXT_PILE]:
            if pile == PILES - 1:
                return True
            path[pile] = node
            node = int(trie[node, NEXT_PILE])
            pile += 1
            seen[pile] = height(position, pile)
            continue
        # One card deeper in this pile, or else in an earlier one.
        while True:
            seen[pile] -= 1
            node = _child(trie, node, int(cells[pile, seen[pile]])) if seen[pile] >= 0 else 0
            if node:
                break
            if pile == 0:
                return False
            pile -= 1
            node = int(path[pile])
