from collections.abc import Callable, Iterator
from functools import partial
from math import inf

from games.boards.catalog import measured_patience
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.rules import AnyPatience
from games.engine.patience.solving import solve
from games.engine.record import Record
from games.management.generating import GeneratingCommand, measurements_of
from games.measured import verdicts

_DEALS = 10_000


class Command(GeneratingCommand[AnyPatience]):
    help = "Solves the first deals of each patience variant, and stores their verdicts."
    games = measured_patience()
    size_option, size_help = "--deals", "default: as many as are shipped"
    default_folder = verdicts.FOLDER

    def generate(self, game: type[AnyPatience], part: str) -> None:
        for name, judge, usual in _judges(game):
            letters = "".join(self.each(judge, range(1, (self.size or usual) + 1)))
            verdicts.write_letters(self.folder, name, letters, self.made_by(self.size))
            share = verdicts.share_of(letters)
            self.report(
                f"{name}: {share.winnable} of {share.deals} winnable "
                f"[{share.low:.2%}, {share.high:.2%}], {share.unknown} unknown"
            )


def _judges(game: type[AnyPatience]) -> Iterator[tuple[str, Callable[[int], str], int]]:
    """The name of each of a game's files, what gives a deal its letter there, and its deals."""
    sizes = measurements_of(game).verdict_deals
    for each in map(game, game.variants):
        yield verdicts.name_of(each), partial(_solved, each), sizes.get(each.variant, _DEALS)
    if game is AcesUp:
        yield verdicts.AT_ONCE, partial(_removing_at_once, True), _DEALS
        yield verdicts.LONE_CARDS_STAY, partial(_removing_at_once, False), _DEALS


def _solved(rules: AnyPatience, deal: int) -> str:
    return verdicts.letter_of(solve(Record(rules, deal), inf, verdicts.MOST_NODES))


def _removing_at_once(lone_cards_move: bool, deal: int) -> str:
    from games.engine.patience.aces_up.solver import wins_removing_at_once

    wins = wins_removing_at_once(deal, lone_cards_move)
    return verdicts.QUICK_WIN if wins else verdicts.LOSS
