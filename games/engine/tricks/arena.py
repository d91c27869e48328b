"""Lets computer players meet on the same deals, with the seats rotated."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from games.engine.game import Move
from games.engine.intervals import Estimate, mean_interval
from games.engine.record import Deal, Record
from games.engine.tricks import bots
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.settlement import Settlement, settle
from games.engine.tricks.state import State

OPEN_CARDS = "open-cards"
"""The expert with all cards known. It is a yardstick, and sits at no real table."""
ENTRANTS = (*bots.BOTS, OPEN_CARDS)


class PlayedHand(NamedTuple):
    moves: tuple[Move, ...]
    settlement: Settlement


def play_out(rules: TrickRules, state: State, players: Sequence[str]) -> PlayedHand:
    """Plays from `state` to the end, with one named player for each seat."""
    moves = []
    while (seat := state.course.turn) is not None:
        if players[seat] == OPEN_CARDS:
            from games.engine.tricks.expert.decision import choose_with_open_cards

            moves.append(choose_with_open_cards(rules, state))
        else:
            moves.append(bots.choose(players[seat], rules, rules.view(state, seat)))
        state = rules.apply(state, moves[-1])
    return PlayedHand(tuple(moves), settle(state))


def line_up(rules: TrickRules, player: str, seat: int, others: str) -> list[str]:
    return [player if place == seat else others for place in range(rules.seats)]


def rotate(rules: TrickRules, player: str, others: str, deal: Deal) -> list[PlayedHand]:
    """The deal once for each seat, with `player` there and `others` on the rest."""
    start = rules.start(Record(rules, deal).deck)
    if player == others:
        # Players are deterministic, so every rotation is the same hand.
        return [play_out(rules, start, [player] * rules.seats)] * rules.seats
    return [
        play_out(rules, start, line_up(rules, player, seat, others)) for seat in range(rules.seats)
    ]


@dataclass
class ArenaResults:
    """The results of the rotating player. The hands of a deal count as one sample."""

    deal_means: list[float] = field(default_factory=list)
    bid_means: list[float] = field(default_factory=list)
    """For each deal in which the player was soloist: the mean stakes of those hands."""
    hands: int = 0
    solos: int = 0
    solos_won: int = 0

    def add(self, rotation: Sequence[PlayedHand]) -> None:
        settlements = [hand.settlement for hand in rotation]
        self.deal_means.append(fmean(each.stakes[seat] for seat, each in enumerate(settlements)))
        solos = [(seat, each) for seat, each in enumerate(settlements) if _has_soloist(each)]
        if own := [each.stakes[seat] for seat, each in solos if each.seat == seat]:
            self.bid_means.append(fmean(own))
        self.hands += len(settlements)
        self.solos += len(solos)
        self.solos_won += sum(each.kind == "won" for _, each in solos)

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
