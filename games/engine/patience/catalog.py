"""Which patience game has which parts. A game that is not listed here has none."""

from games.engine.game import AnyRules
from games.engine.patience.accordion import parts as accordion
from games.engine.patience.aces_up import parts as aces_up
from games.engine.patience.freecell import parts as freecell
from games.engine.patience.golf import parts as golf
from games.engine.patience.klondike import parts as klondike
from games.engine.patience.parts import Parts
from games.engine.patience.pyramid import parts as pyramid
from games.engine.patience.tripeaks import parts as tripeaks

PARTS = {
    "aces-up": aces_up.PARTS,
    "golf": golf.PARTS,
    "pyramid": pyramid.PARTS,
    "accordion": accordion.PARTS,
    "klondike": klondike.PARTS,
    "freecell": freecell.PARTS,
    "tripeaks": tripeaks.PARTS,
}
_NONE = Parts()


def parts_of(rules: AnyRules | type[AnyRules]) -> Parts:
    return PARTS.get(rules.slug, _NONE)
