from contextlib import closing
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.boards.catalog import TRICK_GAMES
from games.engine.parallel import map_in_order
from games.engine.tricks import calibration
from games.engine.tricks.pack import PACKS
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.trials import uncalibrated_solo
from games.management import base
from games.management.generating import games_or_all, writing_into
from games.measured import files

# Far from the deals on which the players are measured.
_FIRST_DEAL = 10_000_001
_GAMES = 400


class Command(base.Command):
    help = "Fits the chances that the trick games' expert gives its bids to hands among experts."

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(TRICK_GAMES)
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        parser.add_argument(
            "--size", type=base.positive_int, default=_GAMES, metavar="N", help="games a table"
        )
        parser.add_argument("--jobs", type=base.positive_int, default=1, metavar="J")
        parser.add_argument("--into", type=Path, default=calibration.FOLDER, metavar="FOLDER")

    def handle(self, *args: Any, **options: Any) -> None:
        slugs, size = games_or_all(options["games"], TRICK_GAMES), options["size"]
        with writing_into(options["into"]):
            for slug in slugs:
                game = TRICK_GAMES[slug].rules
                tables = [*(game("redeal", seats) for seats in PACKS), game("redeal-short-pack", 3)]
                rows = [self._fit(rules, size, options["jobs"]) for rules in tables]
                command = f"solitaire calibrate-bids {slug} --size {size}"
                files.write(options["into"], slug, "calibration", rows, command)

    def _fit(self, rules: TrickRules, size: int, jobs: int) -> calibration.BidCalibration:
        trial = partial(uncalibrated_solo, rules)
        with closing(map_in_order(trial, count(_FIRST_DEAL), jobs)) as hands:
            solos = list(self.progress(islice(filter(None, hands), size), size, "game"))
        line = calibration.fit(rules, solos)
        self.report(
            f"{rules.slug}, {rules.seats} seats, {rules.hand_size} cards each: "
            f"shift {line.shift:+.2f}, slope {line.slope:.2f}, from {line.hands} games"
        )
        return line
