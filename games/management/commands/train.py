import json
from itertools import chain
from statistics import fmean

from games.boards.catalog import measured_patience
from games.engine.patience import calibration
from games.engine.patience.catalog import parts_of
from games.engine.patience.rules import AnyPatience
from games.management.generating import GeneratingCommand, measurements_of


class Command(GeneratingCommand[AnyPatience]):
    help = "Trains the advisors' networks by self-play, and calibrates their chances to win."
    games = measured_patience()
    parts = ("network", "calibration")
    size_help = "rounds to play for each variant"
    default_folder = calibration.FOLDER
    takes = ()

    def generate(self, game: type[AnyPatience], part: str) -> None:
        if part == "network" and (self_play := parts_of(game).self_play):
            for variant, rounds in self_play().ROUNDS.items():
                self._train(game(variant), self.size or rounds)
        elif part == "calibration" and game.hides_cards:
            measurements = measurements_of(game)
            for variant in game.variants:
                if variant not in measurements.never_lost:
                    self._calibrate(game(variant), self.size or measurements.calibration_rounds)
        else:
            self.report(f"{game.slug} needs no {part}")

    def _train(self, rules: AnyPatience, rounds: int) -> None:
        from games.engine.patience import fitting, network

        weights = fitting.first_weights(rules, self.folder)
        batches = fitting.train(rules, weights, rounds)
        shares = list(self.progress(batches, -(-rounds // fitting.BATCH), "batch"))
        network.save(weights, network.path_of(rules.slug, rules.variant, self.folder))
        last = fmean(shares[len(shares) * 9 // 10 :])
        self.report(f"{rules.slug}.{rules.variant}: the network alone won {last:.2%} at the end")

    def _calibrate(self, rules: AnyPatience, rounds: int) -> None:
        from games.engine.patience import fitting

        samples = self.progress(fitting.calibration_samples(rules, rounds), rounds)
        factors = fitting.fitted_factors(list(chain.from_iterable(samples)))
        content = json.dumps({"command": self.made_by(self.size), "factors": factors})
        calibration.path_of(rules, self.folder).write_text(content + "\n")
        self.report(f"{rules.slug}.{rules.variant}: factors {factors}")
