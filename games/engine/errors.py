"""Refusals carry a reason code and its details; the layers above put them into words."""

from typing import Any


class Refusal(Exception):
    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class BadInput(Refusal):
    """A deal number, deck, variant or seat count that cannot be used."""


class MalformedMove(Refusal):
    """Text that is no move of this game in any position."""


class IllegalMove(Refusal):
    """A move that the rules forbid in this position."""


class BadLine(Refusal):
    """A list of moves that fails at `place`, counted from 1."""

    def __init__(self, place: int, move: str, cause: Refusal) -> None:
        super().__init__("bad-line", place=place, text=excerpt(move), cause=cause)

    def __reduce__(self) -> tuple[Any, ...]:
        return BadLine, (self.details["place"], self.details["text"], self.details["cause"])


def excerpt(text: str) -> str:
    """Typed text, made short and printable enough to quote in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:24])
    return shown + "…" if len(text) > 24 else shown
