"""Hash tables and sorted lists of machine words, for the kernels."""

import numpy as np

from games.engine.compiled import Array, kernel

# 2**64 divided by the golden ratio: multiplying by it spreads keys evenly.
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_VALUE_BITS = 8
_VALUE_MASK = (1 << _VALUE_BITS) - 1


@kernel
def _spread(word: int) -> int:
    """Unsigned, since Numba lets the optimiser assume that signed products never overflow."""
    return int(np.int64(np.uint64(word) * _GOLDEN))


@kernel
def mixed(digest: int, word: int) -> int:
    """The hash of a sequence, one word longer."""
    product = _spread(digest ^ word)
    return product ^ product >> 29


@kernel
def slot_of(key: int, slots: int) -> int:
    """Where a key belongs in a table whose size is a power of two."""
    return _spread(mixed(0, key)) >> 32 & slots - 1


@kernel
def next_slot(slot: int, slots: int) -> int:
    return slot + 1 & slots - 1


@kernel
def remember(table: Array, key: int, value: int) -> None:
    """Stores a value of 1 to 255 under a key of up to 55 bits, in place of the slot's last key.

    Keys are kept whole, so the table may forget but is never wrong.
    """
    table[slot_of(key, len(table))] = key << _VALUE_BITS | value


@kernel
def recall(table: Array, key: int) -> int:
    """The value that `remember` stored, or 0."""
    entry: int = table[slot_of(key, len(table))]
    return entry & _VALUE_MASK if entry >> _VALUE_BITS == key else 0


@kernel
def is_new(table: Array, key: int) -> bool:
    """Adds a key other than 0 to a set that forgets nothing. The table needs a free slot."""
    slot = slot_of(key, len(table))
    while table[slot] != key:
        if table[slot] == 0:
            table[slot] = key
            return True
        slot = next_slot(slot, len(table))
    return False


def grown(table: Array, keys: int, most_slots: int) -> Array:
    """The set of `is_new`, with room for so many keys in all. Raises MemoryError at its limit."""
    slots = len(table)
    while slots < min(2 * keys, most_slots):
        slots = min(8 * slots, most_slots)
    if keys > 0.75 * slots:
        raise MemoryError
    if slots == len(table):
        return table
    larger = np.zeros(slots, np.int64)
    _add_all(larger, table)
    return larger


@kernel
def _add_all(table: Array, keys: Array) -> None:
    for key in keys:
        if key:
            is_new(table, key)


@kernel
def add_sorted(words: Array, count: int, word: int) -> int:
    """Keeps the first `count` words rising, and gives their new number."""
    place = count
    while place > 0 and words[place - 1] > word:
        words[place] = words[place - 1]
        place -= 1
    words[place] = word
    return count + 1
