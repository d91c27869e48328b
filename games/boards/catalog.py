"""The one list of games."""

from games.boards import accordion, aces_up, freecell, golf, klondike, pyramid, tripeaks
from games.boards.game import Game, PatienceGame, TrickGame
from games.boards.tricks.games import HERZBLATT, SOLO
from games.engine.game import AnyRules

GAMES: dict[str, Game[AnyRules]] = {}
PATIENCE_GAMES: dict[str, PatienceGame] = {}
TRICK_GAMES: dict[str, TrickGame] = {}


def add(game: PatienceGame | TrickGame) -> None:
    GAMES[game.slug] = game
    if isinstance(game, PatienceGame):
        PATIENCE_GAMES[game.slug] = game
    else:
        TRICK_GAMES[game.slug] = game


def rules_of(slug: str, variant: str, seats: int | None) -> AnyRules:
    return GAMES[slug].rules_for(variant, seats)


def measured_patience() -> dict[str, PatienceGame]:
    return {slug: game for slug, game in PATIENCE_GAMES.items() if game.is_measured}


add(aces_up.GAME)
add(klondike.GAME)
add(freecell.GAME)
add(tripeaks.GAME)
add(golf.GAME)
add(pyramid.GAME)
add(accordion.GAME)
add(SOLO)
add(HERZBLATT)
