"""A player's own challenges, as lines of a list."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.boards.catalog import GAMES
from games.boards.game import Game
from games.challenges.comparing import name_of
from games.engine.game import AnyRules
from games.models import Challenge
from games.play.addresses import address

_MOST = 30


class Sent(NamedTuple):
    game: Game[AnyRules]
    address: str
    name: str
    state: str
    time: datetime


def sent_by(player: str) -> list[Sent]:
    own = Challenge.objects.filter(player=player).annotate(answered=Count("replies"))
    return [
        Sent(
            GAMES[one.game],
            address("challenge", one.token),
            name_of(one),
            _("Your answer to a challenge") if one.answers_id else _state(one.answered),
            one.sent,
        )
        for one in own.order_by("-sent")[:_MOST]
    ]


def _state(answers: int) -> str:
    words = ngettext("Challenge: one answer", "Challenge: %(count)s answers", answers)
    return words % {"count": answers} if answers else _("Challenge: no answer yet")
