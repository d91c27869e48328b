from contextlib import closing
from functools import partial
from itertools import count, islice

from games.boards.catalog import TRICK_GAMES
from games.engine.parallel import map_in_order
from games.engine.tricks import calibration
from games.engine.tricks.pack import PACKS
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.trials import uncalibrated_solo
from games.management.generating import GeneratingCommand
from games.measured import files

# Far from the deals on which the players are measured.
_FIRST_DEAL = 10_000_001
_GAMES = 400


class Command(GeneratingCommand[TrickRules]):
    help = "Fits the chances that the trick games' expert gives its bids to hands among experts."
    games = TRICK_GAMES
    size_help = "games a table"
    default_folder = calibration.FOLDER

    def generate(self, game: type[TrickRules], part: str) -> None:
        size = self.size or _GAMES
        tables = [*(game("redeal", seats) for seats in PACKS), game("redeal-short-pack", 3)]
        rows = [self._fit(rules, size) for rules in tables]
        files.write(self.folder, game.slug, "calibration", rows, self.made_by(size))

    def _fit(self, rules: TrickRules, size: int) -> calibration.BidCalibration:
        trial = partial(uncalibrated_solo, rules)
        with closing(map_in_order(trial, count(_FIRST_DEAL), self.options["jobs"])) as hands:
            solos = list(self.progress(islice(filter(None, hands), size), size, "game"))
        line = calibration.fit(rules, solos)
        self.report(
            f"{rules.slug}, {rules.seats} seats, {rules.hand_size} cards each: "
            f"shift {line.shift:+.2f}, slope {line.slope:.2f}, from {line.hands} games"
        )
        return line
