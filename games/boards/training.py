"""What a game brings along for the trainer."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from games.boards.wording.sentences import Text


class Exercise(NamedTuple):
    """A step of a lesson."""

    position: Any
    """A patience's state, or the record of a hand."""
    lines: tuple[str, ...]
    """Each a right way through it, its moves separated by spaces."""
    task: Text
    why_not: Text
    """For any other legal move. The rules explain an illegal one."""
    moral: Text
    tips: tuple[str, ...] = ()
    """Those that no ending can show, and that lead here instead."""


class IdeaText(NamedTuple):
    title: Text
    """The heading of its tip, where there is one."""
    sentence: Text


class Training(NamedTuple):
    lesson: tuple[Exercise, ...] = ()
    ideas: Mapping[str, IdeaText] = {}
