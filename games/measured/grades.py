"""The pools of easy, medium and hard deals. `engine/patience/grading.py` defines the levels."""

from collections.abc import Sequence

from games.engine.game import AnyRules
from games.measured import deal_lists


def graded_deals(rules: AnyRules, level: str) -> Sequence[int]:
    """Empty for a variant that has no such pool."""
    name = name_of(rules, level)
    return deal_lists.read(name) if deal_lists.path_of(name).exists() else ()


def name_of(rules: AnyRules, level: str) -> str:
    return f"{rules.slug}.{rules.variant}.{level}"
