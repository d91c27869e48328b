"""Sets and hash tables in machine words, for the kernels."""

import numpy as np

from games.engine.compiled import Array, kernel

# 2**64 divided by the golden ratio: multiplying by it spreads keys evenly.
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_VALUE_BITS = 8
_VALUE_MASK = (1 << _VALUE_BITS) - 1


@kernel
def only(member: int) -> int:
    return 1 << member


@kernel
def has(members: int, member: int) -> bool:
    return members >> member & 1 != 0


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
