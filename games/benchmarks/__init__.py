"""The parts of `solitaire benchmark`.

Each module or package here is a part, unless its name begins with an underscore. It has a
docstring and a function `run(quick: bool) -> Iterator[Reading]`.
"""

from dataclasses import dataclass
from pkgutil import iter_modules


@dataclass(frozen=True)
class Reading:
    """A measured figure. Its target, if it has one, is `at_least`, `at_most` or both."""

    name: str
    figure: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""
    """What else a reader needs, such as the sample's size or an interval."""

    @property
    def met(self) -> bool | None:
        if self.at_least is None and self.at_most is None:
            return None
        return (self.at_least is None or self.figure >= self.at_least) and (
            self.at_most is None or self.figure <= self.at_most
        )


def ratio(
    name: str, figure: float, yardstick: float, unit: str, at_most: float, note: str = ""
) -> Reading:
    both = f"{figure:.4g} to {yardstick:.4g} {unit}"
    return Reading(name, figure / yardstick, "times", None, at_most, f"{both}; {note}".strip("; "))


def part_names() -> list[str]:
    return sorted(module.name for module in iter_modules(__path__) if module.name[0] != "_")
