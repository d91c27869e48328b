"""Words for what had to make room for a new round or match."""

from django.utils.translation import gettext as _

from games.boards.catalog import GAMES
from games.boards.wording.figures import deal_name
from games.players.sessions.player import Dropped, Player


def made_room_for(player: Player, id: str) -> str:
    names = ", ".join(dropped_name(one) for one in player.dropped if one.made_room_for == id)
    return names and _("To make room, your oldest unfinished game was put away: %(names)s.") % {
        "names": names
    }


def dropped_name(dropped: Dropped) -> str:
    number = deal_name(dropped.deal)
    return f"{GAMES[dropped.slug].name}, {number}" if dropped.deal else GAMES[dropped.slug].name
