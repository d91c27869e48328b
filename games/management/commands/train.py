import json
from importlib.util import find_spec
from itertools import chain
from statistics import fmean

from games.engine.patience import calibration
from games.engine.patience.rules import AnyPatience
from games.management.generating import NEVER_LOST, GeneratingCommand

# Aces Up is won so rarely that it takes more rounds to tell.
_ROUNDS = {"aces-up": 100_000}
_USUAL_ROUNDS = 1000


class Command(GeneratingCommand):
    help = "Trains the advisors' networks by self-play, and calibrates their chances to win."
    parts = ("network", "calibration")
    size_help = "rounds to play for each variant"
    default_folder = calibration.FOLDER
    takes_jobs = False

    def generate(self, game: type[AnyPatience], part: str, made_by: str) -> None:
        has_network = find_spec(f"{game.__module__.rpartition('.')[0]}.practice") is not None
        if part == "network" and has_network:
            for variant, rounds in game().companion("practice").ROUNDS.items():
                self._train(game(variant), self.size or rounds)
        elif part == "calibration" and game.hides_cards:
            for rules in map(game, game.variants):
                if rules not in NEVER_LOST:
                    self._calibrate(
                        rules, self.size or _ROUNDS.get(game.slug, _USUAL_ROUNDS), made_by
                    )
        else:
            self.report(f"{game.slug} needs no {part}")

    def _train(self, rules: AnyPatience, rounds: int) -> None:
        from games.engine.patience import network, training

        weights = training.first_weights(rules, self.folder)
        batches = training.train(rules, weights, rounds)
        shares = list(self.progress(batches, -(-rounds // training.BATCH), "batch"))
        network.save(weights, network.path_of(rules.slug, rules.variant, self.folder))
        last = fmean(shares[len(shares) * 9 // 10 :])
        self.report(f"{rules.slug}.{rules.variant}: the network alone won {last:.2%} at the end")

    def _calibrate(self, rules: AnyPatience, rounds: int, made_by: str) -> None:
        from games.engine.patience import training

        samples = self.progress(training.calibration_samples(rules, rounds), rounds)
        factors = training.fitted_factors(list(chain.from_iterable(samples)))
        content = json.dumps({"command": made_by, "factors": factors})
        calibration.path_of(rules, self.folder).write_text(content + "\n")
        self.report(f"{rules.slug}.{rules.variant}: factors {factors}")
