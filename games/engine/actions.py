"""What a player can post as `move`: a move in notation, or one of a few words."""

from enum import StrEnum
from typing import NamedTuple


class Word(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    NEXT = "next"
    FINISH = "finish"


class Action(NamedTuple):
    text: str
    word: Word | None
    """None for a move."""

    @classmethod
    def read(cls, text: str) -> "Action":
        return cls(text, Word.__members__.get(text.strip().upper()))
