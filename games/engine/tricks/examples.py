"""The examples of both trick games, and the traditional example of a bidding."""

from games.engine.examples import Example
from games.engine.record import Record
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.solo import Solo
from games.engine.tricks.state import Course, State, Trick

BIDDING = Record(Solo(), 1440, ("bid-D", "pass", "bid-S", "bid-C", "9D-TH"))
"""A bids diamonds, B goes along, C bids spades, D bids clubs and lays two cards away."""


def _example(rules: TrickRules, trick: str, hand: str, move: str, refusal: str = "") -> Example:
    """Hearts are trumps."""
    played = tuple(trick.split())
    course = Course(rules.seats, "playing", soloist=0, trump="H", trick=Trick(0, played))
    hands = tuple(tuple(hand.split()) * (seat == len(played)) for seat in range(rules.seats))
    return Example(rules, State(course, hands, blind=()), move, refusal or None)


EXAMPLES = {
    "solo": {
        "follow": _example(Solo(), "KS", "JH TS 8S AD", "8S"),
        "trump-instead": _example(Solo(), "KS", "JH TS 8S AD", "JH", "must-follow"),
        "trump": _example(Solo(), "AS", "JH QC 9D", "JH"),
        "discard-with-trump": _example(Solo(), "AS", "JH QC 9D", "9D", "must-trump"),
        "discard": _example(Solo(), "AS", "QC AD 9D", "9D"),
        "stay-under": _example(Solo(), "KH", "AH 9H QC", "9H"),
    },
    "herzblatt": {
        "follow": _example(Herzblatt(), "KS", "JH TS 8S AD", "8S"),
        "trump-instead": _example(Herzblatt(), "KS", "JH TS 8S AD", "JH", "must-follow"),
        "discard-with-trump": _example(Herzblatt(), "AS", "JH QC 9D", "9D"),
        "stay-under": _example(Herzblatt(), "KH", "AH 9H QC", "9H", "must-beat"),
        "cannot-beat": _example(Herzblatt(), "KH AH", "TH 9H QC", "9H"),
        "under-a-ruff": _example(Herzblatt(), "AS QH", "KH 9H QC", "9H"),
    },
}
