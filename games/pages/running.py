"""Lists a player's running rounds, matches and tables of friends."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django import template
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.boards.catalog import GAMES, rules_of
from games.boards.game import Game
from games.boards.wording.figures import deal_name
from games.challenges.listing import sent_by
from games.engine.errors import Refusal
from games.engine.game import AnyRules
from games.friends import store
from games.measured.daily import day_of
from games.models import Result
from games.play.addresses import address, deal_address
from games.play.matches import match_address
from games.play.rounds import round_address
from games.players.sessions.access import player_of
from games.players.sessions.player import Dropped, Player
from games.players.sessions.saved_match import MATCH
from games.web.dropped import dropped_name

register = template.Library()


class Unfinished(NamedTuple):
    game: Game[AnyRules]
    address: str
    title: str
    state: str
    id: str = ""
    """Of what can be put away."""
    calls: bool = False
    """Whether other people are waiting."""


class Begun(NamedTuple):
    entries: list[Unfinished]
    dropped: list[tuple[str, str]]
    """The name and the address of each that had to make room."""


@register.simple_tag(takes_context=True)
def begun(context: template.RequestContext) -> Begun:
    """On a game's page, only that game's. Tables that wait come first, and those at rest last."""
    player, slug = player_of(context.request), context["game"].slug if "game" in context else ""
    start = (slug,) if slug else ()
    tables = [] if slug and GAMES[slug].is_patience else list(_tables(player, slug))
    entries = [
        *(entry for entry in tables if entry.calls),
        *_rounds(player, start),
        *_matches(player, start),
        *(entry for entry in tables if not entry.calls),
        *([] if slug or not (player.round_lines or player.match_lines) else _challenges(player)),
    ]
    dropped = [one for one in player.dropped if slug in ("", one.slug)]
    return Begun(entries, [(dropped_name(one), _address(player, one)) for one in dropped])


def _address(player: Player, dropped: Dropped) -> str:
    """The note has only the deal's number. Its variant and seat are those of the latest try."""
    if not dropped.deal:
        return address("table", dropped.slug)
    place = {"player": player.id, "game": dropped.slug, "deal": dropped.deal}
    # Asked for this order, SQLite would walk through the player's whole history.
    last = max(Result.objects.filter(**place), key=lambda one: one.started, default=None)
    if last is None:
        return deal_address(GAMES[dropped.slug].rules(), dropped.deal)
    return deal_address(rules_of(last.game, last.variant, last.seats), last.deal, seat=last.seat)


def _rounds(player: Player, start: tuple[str, ...]) -> Iterator[Unfinished]:
    for saved in player.rounds(*start):
        if saved.is_untouched or not saved.is_running:
            continue
        play, moves = saved.round, len(saved.round.record.moves)
        title = deal_name(play.deal, day_of(play.rules, play.deal, timezone.localdate()))
        state = ngettext("%(count)s move made", "%(count)s moves made", moves) % {"count": moves}
        yield Unfinished(GAMES[saved.slug], round_address(player, saved), title, state, saved.id)


def _matches(player: Player, start: tuple[str, ...]) -> Iterator[Unfinished]:
    for saved in player.matches(*start):
        if saved.is_untouched or not saved.is_running:
            continue
        match, title = saved.match, _("against the computer")
        state = _("Hand %(hand)s of %(hands)s") % {"hand": len(match.hands), "hands": match.length}
        if saved.kind != MATCH:
            state = deal_name(saved.public_deal)
        yield Unfinished(GAMES[saved.slug], match_address(player, saved), title, state, saved.id)


def _challenges(player: Player) -> Iterator[Unfinished]:
    """Those of the last days. The statistics list the older ones too."""
    for one in sent_by(player.id):
        if timezone.now() - one.time < timedelta(days=7):
            yield Unfinished(one.game, one.address, one.name, one.state)


def _tables(player: Player, slug: str) -> Iterator[Unfinished]:
    for token in player.tables:
        with suppress(Refusal):
            table = store.read(token).table
            me, game = table.seat_holder(player.id), GAMES[table.choice.rules.slug]
            if slug not in ("", game.slug):
                continue
            others = ", ".join(one.name for one in table.seated if one != me)
            title = _("with %(names)s") % {"names": others} if others else _("with friends")
            calls = table.is_running and me in table.awaited
            state = _("A match is under way") if table.is_running else _("Your regular table")
            state = _("The table is waiting!") if calls else state
            yield Unfinished(game, address("friends", token), title, state, calls=calls)
