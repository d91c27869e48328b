from functools import partial

from django.core.management.base import CommandError, CommandParser

from games.catalog import TRICK_GAMES
from games.engine.errors import BadInput, excerpt
from games.engine.intervals import Estimate
from games.engine.parallel import map_in_order
from games.engine.record import Record
from games.engine.tricks.arena import ENTRANTS, ArenaResults, rotate
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand, positive_int

# The intervals rest on the normal approximation, and are too narrow on fewer deals.
_LEAST_DEALS = 20


class Command(GameCommand[TrickRules]):
    help = "Plays each deal once per seat, with player X there and player Y on the others."
    games = TRICK_GAMES

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--bots", metavar="X,Y", required=True, help=", ".join(ENTRANTS))
        parser.add_argument("--jobs", metavar="J", type=positive_int, default=1, help="processes")

    def run(self, rules: TrickRules, deals: Deals) -> None:
        player, others = _read_bots(self.options["bots"])
        rotations = map_in_order(
            partial(rotate, rules, player, others), deals, self.options["jobs"]
        )
        tally = ArenaResults()
        for rotation, deal in zip(self.progress(rotations, len(deals)), deals, strict=True):
            tally.add(rotation)
            start = rules.start(Record(rules, deal).deck)
            for seat, (moves, settlement) in enumerate(rotation):
                self.emit_deal(
                    deal,
                    f"seat {seat} {settlement.stakes[seat]:+} ({settlement.kind})",
                    seat=seat,
                    hands=start.hands,
                    blind=start.blind,
                    moves=moves,
                    stakes=settlement.stakes,
                )
        self._sum_up(player, others, tally)

    def _sum_up(self, player: str, others: str, tally: ArenaResults) -> None:
        alone, wins = tally.stakes_as_soloist, tally.soloist_wins
        overall = _spoken(tally.stakes, len(tally.deal_means))
        lines = [f"{player} against {others} in {tally.hands:,} hands: {overall}"]
        if alone:
            lines.append(f"{player} as soloist: {_spoken(alone, len(tally.bid_means))}")
        if wins is not None:
            lines.append(f"A soloist wins {wins:.1%} of the games bid.")
        lines.append(f"All pass in {tally.all_pass:.1%} of the hands.")
        self.emit(
            "\n".join(lines),
            **tally.stakes._asdict(),
            played=tally.hands,
            as_soloist=alone._asdict() if alone else None,
            soloist_wins=wins,
            all_pass=tally.all_pass,
        )


def _spoken(stakes: Estimate, deals: int) -> str:
    if deals < _LEAST_DEALS:
        return f"{stakes.mean:+.3f} stakes a hand (too few deals for an interval)."
    return f"{stakes.mean:+.3f} stakes a hand (95%: {stakes.low:+.3f} to {stakes.high:+.3f})."


def _read_bots(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if len(names) != 2:
        raise CommandError("Name exactly two players, such as --bots expert,casual.")
    for name in names:
        if name not in ENTRANTS:
            raise BadInput("unknown-choice", text=excerpt(name), choices=ENTRANTS)
    return names
