"""The games that have each optional part, by slug."""

from games.boards.catalog import GAMES, PATIENCE_GAMES
from games.measured import puzzles

WITH_ADVISOR = [slug for slug, game in PATIENCE_GAMES.items() if game.has_advisor]
WITH_LEVELS = [slug for slug, game in PATIENCE_GAMES.items() if game.is_measured]
WITH_TIPS = [slug for slug, game in GAMES.items() if game.is_measured]
WITH_LESSON = [slug for slug, game in GAMES.items() if game.training.lesson]
WITH_PUZZLES = [slug for slug in GAMES if puzzles.entries(slug)]
