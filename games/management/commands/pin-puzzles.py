from typing import Any

from django.utils import timezone

from games.boards.catalog import GAMES
from games.management import base
from games.measured import daily_puzzles


class Command(base.Command):
    help = "Lets all games that have puzzles take turns as puzzle of the day, from tomorrow on."

    def handle(self, *args: Any, **options: Any) -> None:
        daily_puzzles.pin(list(GAMES), timezone.localdate())
