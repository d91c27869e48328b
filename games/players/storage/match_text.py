"""A match as text, in a session and at a table of friends. docs/stored-data.md describes it."""

from games.boards.catalog import TRICK_GAMES
from games.engine.tricks.match import Hand, Match


def dump_match(match: Match) -> str:
    rules = match.rules
    return (
        f"{rules.slug}|{rules.variant}|{rules.seats}|{match.players}|{match.length}|"
        f"{match.first_vorhand}|{match.lively:d}|{';'.join(map(_dump_hand, match.hands))}"
    )


def load_match(text: str) -> Match:
    """Raises ValueError, LookupError or Refusal if the text is damaged."""
    slug, variant, seats, players, length, first_vorhand, lively, hands = text.split("|")
    return Match(
        TRICK_GAMES[slug].rules(variant, int(seats)),
        int(players),
        int(length),
        tuple(map(_load_hand, hands.split(";"))),
        int(first_vorhand),
        lively == "1",
    )


def _dump_hand(hand: Hand) -> str:
    deal = hand.deal if isinstance(hand.deal, int) else " ".join(hand.deal)
    ended_by = "" if hand.ended_by is None else hand.ended_by
    return f"{deal}:{' '.join(hand.moves)}:{hand.redeals or ''}:{ended_by}"


def _load_hand(text: str) -> Hand:
    deal, moves, redeals, ended_by, *_ = (*text.split(":"), "", "")
    return Hand(
        int(deal) if deal.isdigit() else tuple(deal.split()),
        tuple(moves.split()),
        int(redeals or 0),
        int(ended_by) if ended_by else None,
    )
