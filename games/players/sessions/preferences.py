"""A player's settings."""

from collections.abc import Mapping
from typing import Any, NamedTuple

CHOICES = {
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "card_back": ("red", "blue", "black"),
    "pack": ("french", "english", "german"),
    "pace": ("slow", "normal", "fast"),
    "level": ("easy", "medium", "hard", "winnable", "random"),
}


class Preferences(NamedTuple):
    four_colours: bool = False
    german_indices: bool = False
    marks: bool = True
    left_handed: bool = False
    shortcuts: bool = True
    fanned: bool = False
    auto_remove: bool = False
    auto_home: bool = True
    muted: bool = False
    sounds: bool = False
    clock: bool = False
    felt: str = "green"
    card_back: str = "red"
    pack: str = "french"
    theme: str = "system"
    pace: str = "normal"
    level: str = "easy"

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Preferences":
        """Takes what is valid, and the default for all else."""
        return cls(**{name: value for name, value in stored.items() if _is_valid(name, value)})

    def dump(self) -> dict[str, Any]:
        defaults = self._field_defaults
        return {name: value for name, value in self._asdict().items() if value != defaults[name]}


SWITCHES = tuple(name for name in Preferences._fields if name not in CHOICES)


def _is_valid(name: str, value: Any) -> bool:
    return isinstance(value, bool) if name in SWITCHES else value in CHOICES.get(name, ())
