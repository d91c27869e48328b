"""Lets computer players meet on the same deals, with the seats rotated."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

from games.engine.game import Move
from games.engine.intervals import Estimate, mean_interval, share_estimate
from games.engine.record import Deal, Record
from games.engine.tricks import bots
from games.engine.tricks.rules import PASS, TrickRules
from games.engine.tricks.settlement import Settlement, settle
from games.engine.tricks.state import State

OPEN_CARDS = "open-cards"
"""The exact search with all cards known. It is a yardstick, and sits at no real table."""
ENTRANTS = (*bots.BOTS, OPEN_CARDS)
_BAND_EDGES = (0, 0.6, 0.7, 0.8, 0.9, 1)


class PlayedHand(NamedTuple):
    moves: tuple[Move, ...]
    settlement: Settlement
    stated_chance: float | None = None
    """The chance that the soloist gave the bid, if that is an expert."""


def play_out(
    rules: TrickRules, state: State, players: Sequence[str], lively: bool = False
) -> PlayedHand:
    """Plays from `state` to the end, with one named player for each seat."""
    moves, stated_chance = [], None
    while (seat := state.course.turn) is not None:
        chance = None
        if players[seat] == OPEN_CARDS:
            from games.engine.tricks.expert.open_cards import choose_with_open_cards

            move = choose_with_open_cards(rules, state)
        elif players[seat] == "expert" and state.course.phase == "bidding":
            advice = bots.advise(rules, rules.view(state, seat), lively=lively)
            move, chance = advice.move, advice.chance
        else:
            move = bots.choose(players[seat], rules, rules.view(state, seat), lively=lively)
        if state.course.phase == "bidding" and move != PASS:
            stated_chance = chance
        moves.append(move)
        state = rules.apply(state, move)
    return PlayedHand(tuple(moves), settle(state), stated_chance)


def line_up(rules: TrickRules, player: str, seat: int, others: str) -> list[str]:
    return [player if place == seat else others for place in range(rules.seats)]


def rotate(
    rules: TrickRules, player: str, others: str, deal: Deal, lively: bool = False
) -> list[PlayedHand]:
    """The deal once for each seat, with `player` there and `others` on the rest."""
    start = rules.start(Record(rules, deal).deck)
    if player == others:
        # Players are deterministic, so every rotation is the same hand.
        return [play_out(rules, start, [player] * rules.seats, lively)] * rules.seats
    line_ups = (line_up(rules, player, seat, others) for seat in range(rules.seats))
    return [play_out(rules, start, players, lively) for players in line_ups]


class ChanceBand(NamedTuple):
    """The games whose soloist gave the bid a chance from `start` up to `end`."""

    start: float
    end: float
    games: int
    stated: float
    won: Estimate


def chance_bands(bids: Iterable[tuple[float, bool]]) -> list[ChanceBand]:
    """From each bid's stated chance, and whether it was won."""
    by_band: dict[int, list[tuple[float, bool]]] = {}
    for bid in bids:
        by_band.setdefault(bisect(_BAND_EDGES[1:-1], bid[0]), []).append(bid)
    return [
        ChanceBand(
            *(_BAND_EDGES[band], _BAND_EDGES[band + 1], len(games)),
            stated=fmean(chance for chance, _ in games),
            won=share_estimate(sum(won for _, won in games), len(games)),
        )
        for band, games in sorted(by_band.items())
    ]


def band_fields(band: ChanceBand) -> dict[str, Any]:
    """For JSON."""
    return band._asdict() | {"won": band.won._asdict()}


@dataclass
class ArenaResults:
    """The results of the rotating player. The hands of a deal count as one sample."""

    deal_means: list[float] = field(default_factory=list)
    bid_means: list[float] = field(default_factory=list)
    """For each deal in which the player was soloist: the mean stakes of those hands."""
    hands: int = 0
    solos: int = 0
    solos_won: int = 0
    solos_by_seat: Counter[int | None] = field(default_factory=Counter)
    stated_bids: list[tuple[float, bool]] = field(default_factory=list)
    """An expert's chance for each game that it played, and whether it won."""

    def add(self, rotation: Sequence[PlayedHand]) -> None:
        settlements = [hand.settlement for hand in rotation]
        self.deal_means.append(fmean(each.stakes[seat] for seat, each in enumerate(settlements)))
        solos = [(seat, each) for seat, each in enumerate(settlements) if _has_soloist(each)]
        if own := [each.stakes[seat] for seat, each in solos if each.seat == seat]:
            self.bid_means.append(fmean(own))
        self.hands += len(settlements)
        self.solos += len(solos)
        self.solos_won += sum(each.kind == "won" for _, each in solos)
        self.solos_by_seat.update(each.seat for _, each in solos)
        # Among equal players all rotations are one hand, which must count once.
        for hand in dict.fromkeys(rotation):
            if hand.stated_chance is not None:
                self.stated_bids.append((hand.stated_chance, hand.settlement.kind == "won"))

    def seat_shares(self, seats: int) -> list[float]:
        """How the hands with a soloist divide among the seats."""
        return [self.solos_by_seat[seat] / (self.solos or 1) for seat in range(seats)]

    @property
    def stakes(self) -> Estimate:
        return mean_interval(self.deal_means)

    @property
    def stakes_as_soloist(self) -> Estimate | None:
        return mean_interval(self.bid_means) if self.bid_means else None

    @property
    def soloist_wins(self) -> float | None:
        """The share of the hands with a soloist, whoever it was, that the soloist won."""
        return self.solos_won / self.solos if self.solos else None

    @property
    def all_pass(self) -> float:
        return 1 - self.solos / self.hands


def _has_soloist(settlement: Settlement) -> bool:
    return settlement.kind not in ("last-trick", "redeal")
