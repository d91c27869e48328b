"""The one list of games."""

from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Generic, TypeVar

from games.boards.accordion.texts import TEXTS as ACCORDION_TEXTS
from games.boards.aces_up.texts import TEXTS as ACES_UP_TEXTS
from games.boards.golf.texts import TEXTS as GOLF_TEXTS
from games.boards.pyramid.texts import TEXTS as PYRAMID_TEXTS
from games.boards.texts import GameTexts
from games.boards.tricks.texts import HERZBLATT_TEXTS, SOLO_TEXTS
from games.engine.game import AnyRules
from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.golf.rules import Golf
from games.engine.patience.pyramid.rules import Pyramid
from games.engine.patience.rules import AnyPatience
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.solo import Solo

RulesT = TypeVar("RulesT", bound=AnyRules, covariant=True)


@dataclass(frozen=True, eq=False)
class Game(Generic[RulesT]):
    rules: type[RulesT]
    texts: GameTexts

    @property
    def slug(self) -> str:
        return self.rules.slug

    @property
    def name(self) -> str:
        return self.texts.name

    @cached_property
    def is_patience(self) -> bool:
        return not issubclass(self.rules, TrickRules)

    def board_module(self, name: str) -> ModuleType:
        """A module of the game's folder under `boards`, such as `layout` or `hints`."""
        folder = self.slug.replace("-", "_") if self.is_patience else "tricks"
        return import_module(f"games.boards.{folder}.{name}")


_PATIENCE: list[Game[AnyPatience]] = [
    Game(AcesUp, ACES_UP_TEXTS),
    Game(Golf, GOLF_TEXTS),
    Game(Pyramid, PYRAMID_TEXTS),
    Game(Accordion, ACCORDION_TEXTS),
]
_TRICKS: list[Game[TrickRules]] = [Game(Solo, SOLO_TEXTS), Game(Herzblatt, HERZBLATT_TEXTS)]

PATIENCE_GAMES = {game.slug: game for game in _PATIENCE}
TRICK_GAMES = {game.slug: game for game in _TRICKS}
GAMES: dict[str, Game[AnyRules]] = {**PATIENCE_GAMES, **TRICK_GAMES}
