"""Why one move of a patience is better than another, in words."""

from typing import Any

from django.utils.translation import gettext as _

from games.boards.catalog import PATIENCE_GAMES
from games.boards.wording.figures import chance, percent
from games.boards.wording.sentences import sentence
from games.engine.game import Move
from games.engine.patience.advising import Hint
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.rules import DEAL, AnyPatience
from games.engine.puzzles.puzzle import facts_of

# Below this, whole percents no longer tell two chances apart.
_SMALL_CHANCE = 0.1


def hint_words(rules: AnyPatience, view: Any, hint: Hint) -> str:
    game = PATIENCE_GAMES[rules.slug]
    describe = game.layout.describe
    if rival := hint.rival:
        why = idea_words(rules, view, rival.idea, hint.move, rival.move) or outcomes(
            describe(rival.move), hint.chance or 0, rival.chance
        )
        return f"{describe(hint.move)}: {why}"
    if hint.reason not in game.texts.reasons:
        return _("%(move)s: no move has a better chance.") % {"move": describe(hint.move)}
    words = game.texts.reason_for(hint)
    if hint.as_good:
        even = _("“%(move)s” is just as good.") if hint.exact else _("“%(move)s” is about as good.")
        return f"{words} {even % {'move': describe(hint.as_good)}}"
    forced = _("There is no other move.")
    return f"{words} {forced}" if hint.is_forced and hint.move != DEAL else words


def idea_words(rules: AnyPatience, view: Any, idea: str, right: Move, wrong: Move) -> str:
    if not (text := PATIENCE_GAMES[rules.slug].training.ideas.get(idea)):
        return ""
    fits = needed(parts_of(rules).endings)().ideas[idea]
    return sentence(text.sentence, facts_of(fits, rules, view, right, wrong))


def outcomes(worse: str, high: float, low: float) -> str:
    """What follows from each of two moves, where no idea tells them apart."""
    if low == 0:
        words = _("With it you can still win, and after “%(move)s” you cannot.")
    elif high < _SMALL_CHANCE:
        words = _("“%(move)s” would cost %(share)s of your chance to win.")
    else:
        words = _("With it your chance is %(high)s, and after “%(move)s” only %(low)s.")
    figures = {"high": _figure(high), "low": _figure(low), "share": chance(1 - low / high)}
    return words % {"move": worse, **figures}


def fall(high: float, low: float) -> str:
    if high < _SMALL_CHANCE and low:
        return _("Your move cost %(share)s of the chance.") % {"share": chance(1 - low / high)}
    words = _("The chance fell from %(before)s to %(after)s.")
    return words % {"before": _figure(high), "after": _figure(low)}


def _figure(share: float) -> str:
    return percent(share) if share in (0, 1) else chance(share)
