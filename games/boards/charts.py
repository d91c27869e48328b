"""The geometry of the small charts. Positions are percentages, as text for an SVG attribute."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from games.boards.wording.figures import signed_number


class Bar(NamedTuple):
    label: str
    value: float
    figure: str
    remark: str


class Effect(NamedTuple):
    label: str
    mean: float
    low: float
    high: float
    more_is_better: bool = True

    def times(self, factor: int) -> "Effect":
        return self._replace(
            mean=self.mean * factor, low=self.low * factor, high=self.high * factor
        )

    @property
    def finding(self) -> str:
        if self.low <= 0 <= self.high:
            return "unclear"
        return "helps" if (self.mean > 0) == self.more_is_better else "harms"


def _percent(share: float) -> str:
    return f"{share * 100:.1f}%"


def bars(rows: list[Bar], top: float = 0) -> list[dict[str, Any]]:
    """Each bar runs from zero to its value. The scale reaches `top` at least."""
    low, high = min(0, *(row.value for row in rows)), max(top, *(row.value for row in rows))
    span = high - low or 1
    return [
        {
            "row": row,
            "start": _percent((min(row.value, 0) - low) / span),
            "width": _percent(max(abs(row.value) / span, 0.004)),
            "is_negative": row.value < 0,
            "zero": _percent(-low / span) if low else None,
        }
        for row in rows
    ]


def effect_chart(effect: Effect, beside: Sequence[Effect], digits: int) -> dict[str, Any]:
    """The interval on an axis with zero in the middle, on one scale with those `beside` it."""
    reach = 2.1 * (max(max(-one.low, one.high) for one in beside) or 1)
    figures = {"mean": effect.mean, "low": effect.low, "high": effect.high}
    return {
        "label": effect.label,
        "finding": effect.finding,
        "at": {name: _percent(0.5 + value / reach) for name, value in figures.items()},
        **{name: signed_number(value, digits) for name, value in figures.items()},
    }


def chance_curve(
    chances: Sequence[float | None], moves: int, mistakes: Sequence[int], at: int
) -> dict[str, Any] | None:
    """The chances, which lie at even steps through the moves, in a box of 100 by 100."""
    known = {step: chance for step, chance in enumerate(chances) if chance is not None}
    if len(known) < 2 or not (top := max(known.values())):
        return None
    steps = len(chances) - 1
    return {
        "first": known[min(known)],
        "highest": top,
        "points": " ".join(
            f"{100 * step / steps:.1f},{100 * (1 - chance / top):.1f}"
            for step, chance in known.items()
        ),
        "mistakes": [_percent(place / moves) for place in mistakes],
        "at": _percent(at / moves),
    }
