from functools import partial
from itertools import tee

from django.core.management.base import CommandError, CommandParser

from games.boards.catalog import TRICK_GAMES
from games.engine.errors import BadInput, excerpt
from games.engine.intervals import Estimate
from games.engine.parallel import map_in_order
from games.engine.record import Record
from games.engine.tricks.arena import ENTRANTS, ArenaResults, band_fields, chance_bands, rotate
from games.engine.tricks.lively import lively_among
from games.engine.tricks.rules import TrickRules
from games.management.base import Deals, GameCommand

# The intervals rest on the normal approximation, and are too narrow on fewer deals.
_LEAST_DEALS = 20


class Command(GameCommand[TrickRules]):
    help = "Plays each deal once per seat, with player X there and player Y on the others."
    games = TRICK_GAMES
    takes = ("--seats", "--lively", "--jobs", "--json")

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--bots", metavar="X,Y", required=True, help=", ".join(ENTRANTS))

    def run(self, rules: TrickRules, deals: Deals) -> None:
        player, others = _read_bots(self.options["bots"])
        lively, asked = self.options["lively"], self.progress(deals, len(deals))
        to_play, to_name = tee(lively_among(rules, asked) if lively else asked)
        play = partial(rotate, rules, player, others, lively=lively)
        rotations = map_in_order(play, to_play, self.options["jobs"])
        results = ArenaResults()
        for rotation, deal in zip(rotations, to_name, strict=True):
            results.add(rotation)
            start = rules.start(Record(rules, deal).deck)
            for seat, (moves, settlement, chance) in enumerate(rotation):
                self.emit_deal(
                    deal,
                    f"seat {seat} {settlement.stakes[seat]:+} ({settlement.kind})",
                    seat=seat,
                    hands=start.hands,
                    blind=start.blind,
                    moves=moves,
                    stakes=settlement.stakes,
                    chance=chance,
                )
        if not results.hands:
            raise CommandError("None of these deals is lively. Name more, or leave out --lively.")
        self._sum_up(rules, player, others, results)

    def _sum_up(self, rules: TrickRules, player: str, others: str, results: ArenaResults) -> None:
        alone, wins = results.stakes_as_soloist, results.soloist_wins
        overall = _spoken(results.stakes, len(results.deal_means))
        lines = [f"{player} against {others} in {results.hands:,} hands: {overall}"]
        if alone:
            lines.append(f"{player} as soloist: {_spoken(alone, len(results.bid_means))}")
        shares, bands = results.seat_shares(rules.seats), chance_bands(results.stated_bids)
        lines.append(f"All pass in {results.all_pass:.1%} of the hands.")
        if wins is not None:
            lines += [
                f"A soloist plays {1 - results.all_pass:.1%}, and wins {wins:.1%} of those.",
                f"Soloists by seat, from Vorhand: {', '.join(map('{:.1%}'.format, shares))}.",
            ]
        lines += [
            f"{band.games:,} bids at {band.start:.0%} to {band.end:.0%}: stated {band.stated:.1%}, "
            f"won {band.won.mean:.1%} (95%: {band.won.low:.1%} to {band.won.high:.1%})."
            for band in bands
            if band.games >= _LEAST_DEALS
        ]
        self.emit(
            "\n".join(lines),
            **results.stakes._asdict(),
            played=results.hands,
            as_soloist=alone._asdict() if alone else None,
            soloist_wins=wins,
            all_pass=results.all_pass,
            with_soloist=1 - results.all_pass,
            soloist_seats=shares,
            chance_bands=list(map(band_fields, bands)),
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
