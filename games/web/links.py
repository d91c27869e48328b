"""Reads what an address says about a deal."""

from collections.abc import Mapping
from typing import Any

from games.boards.catalog import PATIENCE_GAMES, TRICK_GAMES
from games.engine.game import AnyRules, Move
from games.engine.notation import read_deal_number, split_moves
from games.engine.patience.rules import AnyPatience
from games.engine.record import Record
from games.engine.tricks.match import Match
from games.engine.tricks.rules import DEFAULT_SEATS, TrickRules, read_seats
from games.play.dealing import is_of_level
from games.play.matches import single_hand
from games.play.move_lists import unpacked
from games.play.rounds import Link
from games.web.forms import read_number

Query = Mapping[str, Any]


def _variant(query: Query) -> str:
    return str(query.get("variant", "")).strip().lower() or "standard"


def patience_rules(slug: str, query: Query) -> AnyPatience:
    return PATIENCE_GAMES[slug].rules(_variant(query))


def trick_rules(slug: str, query: Query) -> TrickRules:
    seats = read_seats(query.get("seats") or str(DEFAULT_SEATS))
    return TRICK_GAMES[slug].rules(_variant(query), seats)


def read_record(slug: str, number: str, query: Query) -> Record[Any]:
    deal = read_deal_number(number)
    rules: AnyRules = (patience_rules if slug in PATIENCE_GAMES else trick_rules)(slug, query)
    return Record(rules, deal, read_moves(rules, deal, query))


def read_moves(rules: AnyRules, deal: int, query: Query) -> tuple[Move, ...]:
    if not query.get("moves"):
        return ()
    return Record(rules, deal).play_all(split_moves(unpacked(query["moves"]))).moves


def patience_link(slug: str, number: str, query: Query) -> Link:
    deal, rules = read_deal_number(number), patience_rules(slug, query)
    level = query.get("level", "")
    # A label must be true, whoever wrote the link.
    level = level if level and is_of_level(rules, deal, level) else ""
    return Link(rules, deal, read_moves(rules, deal, query), level, anew=query.get("anew") == "1")


def read_seat(rules: TrickRules, query: Query) -> int:
    return read_number(str(query.get("seat", "")).strip() or "0", range(rules.seats), "bad-seat")


def read_hand(slug: str, number: str, query: Query) -> tuple[Match, int]:
    """And the seat from which it is played."""
    deal, rules = read_deal_number(number), trick_rules(slug, query)
    seat = read_seat(rules, query)
    return single_hand(rules, deal, seat, read_moves(rules, deal, query)), seat
