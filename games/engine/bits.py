"""Sets of small numbers, one bit each, for the kernels."""

from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros

from games.engine.compiled import kernel


@kernel
def only(member: int) -> int:
    return 1 << member


@kernel
def has(members: int, member: int) -> bool:
    return members >> member & 1 != 0


@kernel
def lowest(members: int) -> int:
    return int(trailing_zeros(members))


@kernel
def highest(members: int) -> int:
    return 63 - int(leading_zeros(members))


@kernel
def but_lowest(members: int) -> int:
    return members & members - 1


@kernel
def size(members: int) -> int:
    """The compiler turns this loop into one instruction."""
    count = 0
    while members:
        members, count = but_lowest(members), count + 1
    return count
