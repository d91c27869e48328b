"""Rules and positions for the coach's tests."""

from itertools import count
from random import Random

from games.boards.catalog import PATIENCE_GAMES
from games.engine.patience import advising
from games.engine.record import Record
from tests.games import WITH_ADVISOR, WITH_LEVELS

STANDARD = [PATIENCE_GAMES[slug].rules() for slug in WITH_LEVELS]
HIDING = [rules for rules in STANDARD if rules.hides_cards]
VARIANTS = [type(rules)(variant) for rules in STANDARD for variant in rules.variants]
# Unlike those above, these need no measurements.
ADVISED = [
    PATIENCE_GAMES[slug].rules(variant)
    for slug in WITH_ADVISOR
    for variant in PATIENCE_GAMES[slug].rules.variants
]


def name(rules):
    return f"{rules.slug}.{rules.variant}"


def wandered(rules, deal, moves):
    """A running round after up to so many random moves, in the next deal that has a move."""
    deal = next(one for one in count(deal) if Record(rules, one).status == "playing")
    record, random = Record(rules, deal), Random(deal)
    for _ in range(moves):
        after = record.play(random.choice(rules.legal_moves(record.state)))
        if after.status != "playing":
            break
        record = after
    return record


def hinted(record):
    """Follows the hints to the end, and yields each with the round after it."""
    rules = record.rules
    while record.status == "playing":
        advice = advising.advise(rules, rules.view(record.state))
        record = record.play(advice.move)
        yield advice, record


def by_hints(record):
    return list(hinted(record))[-1][1]
