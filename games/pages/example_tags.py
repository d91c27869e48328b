"""Draws the examples of the rules pages, with the verdicts and figures of the engine."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.boards.catalog import GAMES, TRICK_GAMES
from games.boards.pieces import Sketch
from games.boards.tricks.layout import spoken_bid
from games.engine.cards import FULL_PACK
from games.engine.tricks import examples as trick_examples
from games.engine.tricks.pack import AUGEN, PACKS, sorted_hand
from games.play.addresses import deal_address

register = template.Library()


@register.simple_block_tag
def rules(content: SafeString, heading: str) -> SafeString:
    group = '<tbody><tr><th scope="rowgroup" colspan="2">{}</th></tr>{}</tbody>'
    return format_html(group, heading, content)


@register.simple_block_tag
def rule(content: SafeString, name: str) -> SafeString:
    return format_html('<tr><th scope="row">{}</th><td>{}</td></tr>', name, content)


@register.simple_block_tag(takes_context=True)
def example(context: template.Context, content: SafeString, name: str) -> SafeString:
    game = GAMES[context["game"].slug]
    case, layout = game.examples[name], game.layout
    sketches = layout.sketch(case.state)
    values = {
        "name": name,
        "slug": game.slug,
        "sketches": sketches,
        "way": _way_along_row(sketches, case.move),
        "moved": [part for part in case.move.split("-") if part in FULL_PACK],
        "move": layout.describe(case.move),
        "is_allowed": case.refusal is None,
        "why": content,
    }
    return render_to_string("pages/prose/example.html", values)


def _way_along_row(sketches: list[Sketch], move: str) -> list[int]:
    """Where a card starts and lands, in hundredths of a place, if all lies in a single row."""
    rows, cards = [row for part in sketches for row in part.rows], move.split("-")
    if len(rows) > 1 or sketches[0].kind or len(cards) != 2:
        return []
    places = [int(one) - 1 if one.isdigit() else rows[0].index(one) for one in cards]
    return [100 * place + 50 for place in places]


@register.inclusion_tag("pages/prose/bidding.html")
def bidding_example() -> dict[str, Any]:
    record = trick_examples.BIDDING
    course, dealt = record.state.course, record.until(0).state
    seats = [
        {"name": name, "cards": sorted_hand(hand), "bid": spoken_bid(course, seat)}
        for seat, (name, hand) in enumerate(zip("ABCD", dealt.hands, strict=True))
    ]
    assert isinstance(record.deal, int) and course.soloist is not None and course.turn is not None
    return {
        "seats": seats,
        "soloist": seats[course.soloist]["name"],
        "leader": seats[course.turn]["name"],
        "trump": course.trump,
        "blind": dealt.blind,
        "laid_away": record.state.laid_away,
        "address": deal_address(record.rules, record.deal, record.moves[:3], seat=course.soloist),
    }


@register.simple_tag(takes_context=True)
def packs(context: template.Context) -> dict[str, Any]:
    """By the number of seats, as a string, which is how a template can ask for it."""
    kind = TRICK_GAMES[context["game"].slug].rules
    return {str(seats): kind("standard", seats) for seats in PACKS}


@register.inclusion_tag("pages/prose/card_values.html")
def card_values() -> dict[str, Any]:
    return {"values": [(f"{rank}H", augen) for rank, augen in AUGEN.items()]}
