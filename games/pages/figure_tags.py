"""Puts measured figures on the pages. None is typed in: all come from games/data/."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.formats import number_format
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.boards.catalog import PATIENCE_GAMES, measured_patience
from games.boards.charts import Bar, Effect, bars, effect_chart
from games.boards.game import Game
from games.boards.picture import Block, drawing_html
from games.boards.wording.figures import percent, signed_number
from games.engine.game import AnyRules, Move
from games.engine.record import Record
from games.engine.tricks.pack import PACKS, sorted_hand
from games.engine.tricks.settlement import CHANCE_THAT_PAYS
from games.engine.tricks.trials import HAND_KINDS
from games.measured import patience, tricks, verdicts
from games.play.addresses import deal_address
from games.trainer import library

register = template.Library()
_CHART_SEATS = 4
_HARDLY_A_CARD = 0.05


@register.simple_tag
def winnable(slug: str, variant: str = "standard") -> verdicts.Share:
    return verdicts.winnable_share(PATIENCE_GAMES[slug].rules(variant))


@register.simple_tag
def removing_at_once(lone_cards_move: bool = True) -> verdicts.Share:
    return verdicts.share_removing_at_once(lone_cards_move)


@register.filter
def rate(share: verdicts.Share) -> float:
    return share.winnable / share.deals


@register.inclusion_tag("pages/prose/winnable.html")
def winnable_table(*slugs: str) -> dict[str, Any]:
    rows = [
        {"game": game, "variant": words.name, "share": winnable(game.slug, variant)}
        for game in (PATIENCE_GAMES[slug] for slug in slugs or measured_patience())
        for variant, words in game.texts.variants.items()
    ]
    return {"rows": rows, "names_games": len(slugs) != 1}


@register.simple_tag
def fair_share(slug: str, variant: str = "standard") -> float:
    return patience.advisor_share(PATIENCE_GAMES[slug].rules(variant)).mean


@register.simple_tag
def cards_left(slug: str) -> dict[str, float]:
    """The mean at the end of a round, by player."""
    return {one.player: one.cards_left for one in patience.skill(slug)}


@register.inclusion_tag("pages/prose/chance_cells.html")
def chance_cells(slug: str) -> dict[str, Any]:
    """The hints are tried on fewer deals, so all of those is a count, and not 100%."""
    hints = next(one for one in patience.skill(slug) if one.player == "advisor")
    return {"open": rate(winnable(slug)), "hints": hints}


@register.inclusion_tag("pages/prose/bars.html")
def skill_chart(slug: str) -> dict[str, Any]:
    def bar(name: str, deals: int, won: float, low: float, high: float) -> Bar:
        remark = _("%(low)s to %(high)s, in %(deals)s deals") % {
            "low": percent(low, 2),
            "high": percent(high, 2),
            "deals": number_format(deals, force_grouping=True),
        }
        return Bar(name, won, percent(won, 2), remark)

    names = {"random": _("At random"), "greedy": _("Simple play"), "advisor": _("With hints")}
    rows = [bar(names[one.player], one.deals, *one.won) for one in patience.skill(slug)]
    share = winnable(slug)
    rows.append(bar(_("With open cards"), share.deals, rate(share), share.low, share.high))
    caption = _("The share of deals won, with its %(level)s interval.") % {"level": percent(0.95)}
    if fair_share(slug) > rate(share):
        caption += " " + _("The hints are ahead only because they were tried on fewer deals.")
    return {"bars": bars(rows, top=1), "caption": caption, "scale": (percent(0), percent(1))}


def _worth(tip: patience.Tip) -> str:
    if tip.wins.low > 0 or tip.wins.high < 0:
        shares = {"with": percent(tip.won_with, 1), "without": percent(tip.won_without, 1)}
        if shares["with"] != shares["without"]:
            return (
                _("Played this way, %(with)s of the deals are won instead of %(without)s.") % shares
            )
    if abs(tip.cards_left.mean) < _HARDLY_A_CARD:
        return _("The difference can be measured, but you will hardly notice it.")
    cards = {"cards": number_format(abs(tip.cards_left.mean), 2)}
    if tip.cards_left.mean < 0:
        return _("Played this way, %(cards)s fewer cards are left on average.") % cards
    return _("Played this way, %(cards)s more cards are left on average.") % cards


def _tip_html(game: Game[AnyRules], habit: str, **values: object) -> SafeString:
    puzzles = library.puzzles_address(game.slug, habit)
    practice = {"puzzles": puzzles, "exercise": library.exercise_address(game, habit)}
    return render_to_string("pages/prose/tip.html", {"habit": habit, **practice, **values})


def _position(
    game: Game[AnyRules], blocks: list[Block], better: Move, wrong: Move
) -> dict[str, str]:
    return {
        "drawing": drawing_html(blocks, better=better, wrong=wrong),
        "better": game.layout.describe(better),
        "wrong": game.layout.describe(wrong),
    }


@register.simple_block_tag(takes_context=True)
def tip(context: template.Context, content: SafeString, habit: str, title: str) -> SafeString:
    game = context["game"]
    tips = {one.habit: one for one in patience.tips(game.slug)}
    won, rest = _("Wins in 1,000 deals"), _("Cards left at the end")
    wins = {name: Effect(won, *one.wins).times(1000) for name, one in tips.items()}
    cards = {name: Effect(rest, *one.cards_left, False) for name, one in tips.items()}
    found = tips[habit]
    values: dict[str, object] = {
        "is_mistake": found.is_mistake,
        "finding": {True: "helps", False: "harms", None: "unclear"}[found.helps],
        "charts": [
            effect_chart(wins[habit], [*wins.values()], digits=1),
            effect_chart(cards[habit], [*cards.values()], digits=2),
        ],
        "deals": found.deals,
        "worth": _worth(found),
    }
    if fork := found.example:
        rules, moves = game.rules(), (fork.with_habit[0], fork.without_habit[0])
        view = rules.view(Record(rules, fork.deal, fork.moves).state)
        blocks = game.pictured(rules, view, fanned=True)
        values |= _position(
            game, blocks, *moves[:: 1 if fork.cards_with < fork.cards_without else -1]
        )
        values |= {"deal": fork.deal, "address": deal_address(rules, fork.deal, fork.moves, anew=1)}
        values["branches"] = [
            {
                "label": label,
                "left": left,
                "address": deal_address(
                    rules, fork.deal, fork.moves + line, page="review", at=len(fork.moves)
                ),
            }
            for label, line, left in (
                (_("Played this way"), fork.with_habit, fork.cards_with),
                (_("Played otherwise"), fork.without_habit, fork.cards_without),
            )
        ]
    return _tip_html(game, habit, title=title, text=content, **values)


@register.inclusion_tag("pages/prose/bidding_figures.html")
def bidding_table(slug: str) -> dict[str, Any]:
    return {"rows": tricks.bidding(slug)}


@register.inclusion_tag("pages/prose/hand_chances.html")
def hand_table(slug: str) -> dict[str, Any]:
    measured = tricks.hand_chances(slug)
    chances = {(row.kind, row.seats): row.chance.mean for row in measured}
    aces = {
        (False, False): _("No ace"),
        (False, True): _("Side ace"),
        (True, False): _("Ace of trumps"),
        (True, True): _("Both aces"),
    }

    def cell(chance: float | None) -> dict[str, Any] | None:
        if chance is None:
            return None
        shown = min(max(round(chance, 2), 0.01), 0.99)
        return {"figure": percent(shown), "pays": shown > CHANCE_THAT_PAYS}

    rows = [
        {
            "trumps": kind.trumps,
            "aces": aces[kind.trump_ace, kind.side_ace],
            "cells": [cell(chances.get((kind, seats))) for seats in PACKS],
        }
        for kind in HAND_KINDS
    ]
    return {"rows": rows, "seats": list(PACKS), "hands": max(row.hands for row in measured)}


@register.inclusion_tag("pages/prose/bars.html")
def strength_chart(slug: str) -> dict[str, Any]:
    against_casual = {one.player: one for one in tricks.ladder(slug, _CHART_SEATS)}
    names = {
        "random": _("At random"),
        "expert": _("Expert"),
        "open-cards": _("Search with open cards"),
    }
    rows = []
    for player, name in names.items():
        mean, low, high = against_casual[player].stakes
        spread = _("%(low)s to %(high)s") % {"low": signed_number(low), "high": signed_number(high)}
        rows.append(Bar(name, mean, signed_number(mean), spread))
    rows.insert(1, Bar(_("Rules of thumb"), 0, "0", _("the yardstick")))
    caption = _(
        "Points a hand against three players who follow rules of thumb, with 95%% intervals, "
        "from %(deals)s deals played from every seat."
    )
    return {"bars": bars(rows), "caption": caption % {"deals": against_casual["expert"].deals}}


@register.simple_block_tag(takes_context=True)
def trick_tip(context: template.Context, content: SafeString, habit: str, title: str) -> SafeString:
    game, label = context["game"], _("Points in 100 hands")
    tips = {str(one.habit): one for one in tricks.tips(game.slug)}
    effects = {name: Effect(label, *one.effect).times(100) for name, one in tips.items()}
    tip, effect = tips[habit], effects[habit]
    values: dict[str, object] = {
        "is_mistake": tip.is_mistake,
        "finding": effect.finding,
        "charts": [effect_chart(effect, [*effects.values()], digits=1)],
        "deals": tip.deals,
    }
    if fork := tip.example:
        rules, moves = game.rules(tip.variant, tip.seats), (fork.move_with, fork.move_without)
        view = rules.view(Record(rules, fork.deal, fork.moves).state, fork.seat)
        trick = dict(view.course.trick.plays(tip.seats))
        blocks: list[Block] = [[[*trick.values()]], [sorted_hand(view.hand, view.course.trump)]]
        values |= _position(game, blocks, *moves[:: 1 if fork.effect > 0 else -1])
        stakes = sorted((fork.stakes_with, fork.stakes_without))
        values |= {"view": view, "soloists_card": trick.get(view.course.soloist)}
        values["stakes"] = [signed_number(one, 0) for one in stakes]
        values |= {
            "deal": fork.deal,
            "address": deal_address(
                rules, fork.deal, fork.moves, seat=fork.seat, strength="casual"
            ),
        }
    return _tip_html(game, habit, title=title, text=content, **values)
