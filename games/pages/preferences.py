"""The page of settings."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.boards.markup import face_parts
from games.boards.wording.preferences import CHOICE_WORDS, SWITCH_GROUPS
from games.play.addresses import address
from games.players.sessions.access import player_of, update_player
from games.players.sessions.preferences import CHOICES, SWITCHES, Preferences
from games.web.decorators import page_with_form
from games.web.forms import Choice, Switch, cleaned
from games.web.notices import Notice, carried_notice, see_other
from games.web.returning import table_behind


class SettingsForm(forms.Form):
    only = Choice(Preferences._fields, None)
    """The one that was just changed, so that a page left open undoes nothing."""

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields |= {name: Switch() for name in SWITCHES}
        self.fields |= {name: Choice(options, None) for name, options in CHOICES.items()}


class PackForm(forms.Form):
    pack = Choice(CHOICES["pack"])


@page_with_form
def preferences(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _save(request)
    now = player_of(request).preferences._asdict()
    context = {
        "groups": SWITCH_GROUPS,
        "switched_on": [name for name in SWITCHES if now[name]],
        "choices": [
            (name, legend, [(one, label, one == now[name]) for one, label in options.items()])
            for name, (legend, options) in CHOICE_WORDS.items()
        ],
        "notice": carried_notice(request),
    }
    return render(request, "pages/player/settings.html", context)


@require_safe
@cache_control(public=True, max_age=24 * 60 * 60)
def pack_sample(request: HttpRequest) -> HttpResponse:
    """A picture of its own, since a page has the shapes of only one pack."""
    pack = cleaned(PackForm(request.GET))["pack"]
    context = {
        "german_suits": pack == "german",
        "german_indices": pack == "french" and get_language() == "de",
        "cards": [face_parts(card) for card in ("JC", "QD")],
    }
    return render(request, "cards/sample.svg", context, content_type="image/svg+xml")


def _save(request: HttpRequest) -> HttpResponse:
    given = cleaned(SettingsForm(request.POST))
    only = given.pop("only")
    chosen = {name: one for name, one in given.items() if one is not None and only in (None, name)}
    update_player(request, lambda player: player.with_preferences(**chosen))
    if only:
        return see_other(address("settings"))
    back = table_behind(request, request.POST.get("back", ""))
    return see_other(back or address("settings"), Notice(_("Your settings are saved.")))
