from functools import partial

from django.core.management.base import CommandError, CommandParser

from games.boards.catalog import PATIENCE_GAMES
from games.engine.errors import excerpt
from games.engine.intervals import share_interval
from games.engine.patience.playing import play, players
from games.engine.patience.rules import AnyPatience
from games.management.base import Deals, GameCommand

# People are shown each deal only in a short survey.
_MOST_LISTED = 20


class Command(GameCommand[AnyPatience]):
    help = "Lets a player play the deals, and counts the wins."
    games = PATIENCE_GAMES
    takes = ("--jobs", "--json")

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--player",
            required=True,
            metavar="NAME",
            help="random, greedy, advisor, solver, or one that tests a tip",
        )

    def run(self, rules: AnyPatience, deals: Deals) -> None:
        player, known = self.options["player"].strip().lower(), players(rules)
        if player not in known:
            raise CommandError(
                f"There is no player “{excerpt(player)}”; choose from {', '.join(known)}."
            )
        rounds = self.each(partial(play, rules, player), deals)
        count, won, cards_left = len(deals), 0, 0
        for deal, played in zip(deals, rounds, strict=True):
            won += played.status == "won"
            cards_left += played.cards_left
            if self.options["json"] or count <= _MOST_LISTED:
                summary = f"{played.status}, cards left: {played.cards_left}"
                self.emit_deal(deal, f"{summary}\n{' '.join(played.moves)}", **played._asdict())
        low, high = share_interval(won, count)
        self.emit(
            f"Won {won:,} of {count:,}: {won / count:.2%} [{low:.2%}, {high:.2%}], "
            f"with {cards_left / count:.2f} cards left on average",
            won=won,
            played=count,
            low=low,
            high=high,
            cards_left=cards_left / count,
        )
