"""The stored verdicts on the first deals of each patience variant.

`solitaire verdicts` writes them, one JSON file for each variant. A file holds one letter a deal,
from deal 1, compressed.
"""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from games.engine.game import AnyRules
from games.engine.intervals import share_interval
from games.engine.patience.catalog import parts_of
from games.engine.patience.solving import Solution
from games.engine.record import Deal
from games.measured.files import DATA, checked, write_json

FOLDER = DATA / "verdicts"
FORMAT = 1
# About a second in the slowest solver, which leaves a busy server room within its budget.
QUICK_NODES = 3_000_000
# A count and no clock, so that every machine builds the same files.
MOST_NODES = 200_000_000

QUICK_WIN, SLOW_WIN, LOSS, UNKNOWN = "W", "S", "L", "?"

AT_ONCE = "aces-up.removing-at-once"
LONE_CARDS_STAY = "aces-up.removing-at-once.lone-cards-stay"


class Share(NamedTuple):
    deals: int
    winnable: int
    unknown: int
    low: float
    """The 95% interval counts unknown deals as lost at its low end, and as won at its high end."""
    high: float


def verdict_of(rules: AnyRules, deal: Deal) -> Literal["winnable", "unwinnable"] | None:
    """The verdict on the start of a deal, if one is stored."""
    letters = _letters_of(rules)
    if not (isinstance(deal, int) and 1 <= deal <= len(letters)) or letters[deal - 1] == UNKNOWN:
        return None
    return "unwinnable" if letters[deal - 1] == LOSS else "winnable"


@cache
def winnable_deals(rules: AnyRules) -> Sequence[int]:
    """The deals that can be won, without the few whose solution takes long to find."""
    return tuple(deal for deal, letter in enumerate(_letters_of(rules), 1) if letter == QUICK_WIN)


def winnable_share(rules: AnyRules) -> Share:
    return share_of(_letters_of(rules))


def share_removing_at_once(lone_cards_move: bool = True) -> Share:
    """Standard Aces Up for a player who never withholds a removal, as other solvers play it.

    The published 23.7% also never moves a lone card to another empty pile.
    """
    return share_of(read_letters(FOLDER, AT_ONCE if lone_cards_move else LONE_CARDS_STAY))


def share_of(letters: str) -> Share:
    deals, unknown = len(letters), letters.count(UNKNOWN)
    winnable = letters.count(QUICK_WIN) + letters.count(SLOW_WIN)
    low, high = share_interval(winnable, deals)[0], share_interval(winnable + unknown, deals)[1]
    return Share(deals, winnable, unknown, low, high)


def name_of(rules: AnyRules) -> str:
    return f"{rules.slug}.{rules.variant}"


def letter_of(solution: Solution) -> str:
    if solution.verdict == "winnable":
        return QUICK_WIN if solution.nodes <= QUICK_NODES else SLOW_WIN
    return LOSS if solution.verdict == "unwinnable" else UNKNOWN


@cache
def read_letters(folder: Path, name: str) -> str:
    content = checked((folder / f"{name}.json").read_bytes(), FORMAT)
    return zlib.decompress(b64decode(content["verdicts"])).decode()


def write_letters(folder: Path, name: str, letters: str, command: str) -> None:
    packed = b64encode(zlib.compress(letters.encode(), 9)).decode()
    content = {"format": FORMAT, "command": command, "deals": len(letters), "verdicts": packed}
    write_json(folder / f"{name}.json", content)


def _letters_of(rules: AnyRules) -> str:
    return read_letters(FOLDER, name_of(rules)) if parts_of(rules).measurements else ""
