from django.apps import AppConfig


class MinimalGame(AppConfig):
    """Puts the game into the real catalog, so that every shared test takes it in."""

    name = "tests.minimal"

    def ready(self):
        from games.boards import catalog
        from tests.minimal.elevator import GAME

        catalog.add(GAME)
