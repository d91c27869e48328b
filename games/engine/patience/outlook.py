"""What there is to say of a round as soon as it has ended."""

from typing import NamedTuple

from games.engine.patience.playing import play
from games.engine.patience.review import Hindsight, hindsight
from games.engine.patience.rules import AnyPatience
from games.engine.patience.strategies import PlayedRound
from games.engine.record import Record


class Outlook(NamedTuple):
    by_hints: PlayedRound
    known: Hindsight | None
    """How long a lost round could be won."""


def outlook_on(record: Record[AnyPatience]) -> Outlook:
    by_hints = play(record.rules, "advisor", record.deal)
    return Outlook(by_hints, hindsight(record) if record.status == "lost" else None)
