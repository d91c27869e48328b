from games.engine.examples import Example
from games.engine.patience.tripeaks.rules import PLACES, State, TriPeaks

_LEFT_PEAK = (0, 3, 4, 9, 10, 11)


def _example(
    peak: str, waste: str, move: str, refusal: str | None = None, variant: str = "standard"
) -> Example:
    """The top three rows of the left peak, with a dash where a card is gone."""
    cards = dict(zip(_LEFT_PEAK, peak.split(), strict=True))
    peaks = tuple(None if (card := cards.get(at, "-")) == "-" else card for at in range(PLACES))
    return Example(TriPeaks(variant), State(peaks, (waste,), stock=("2C",)), move, refusal)


EXAMPLES = {
    "one-higher": _example("TD 4C QH 8H JS 3D", "7C", "8H"),
    "turns-over": _example("TD 4C QH 6D - 3D", "7C", "6D"),
    "same-rank": _example("TD 4C QH 7H JS 3D", "7C", "7H", "not-adjacent"),
    "ace-on-king": _example("TD 4C QH AH 9S 3D", "KC", "AH"),
    "covered": _example("TD 8H QH - JS 3D", "7C", "8H", "covered", variant="open"),
    "early-deal": _example("TD 4C QH 6D JS 3D", "7C", "deal"),
}
