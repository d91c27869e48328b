"""The review of a hand among friends."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from games.addresses import address
from games.engine.errors import Refusal
from games.friends import store
from games.friends.playing import KEPT_HANDS
from games.friends.views.board import occupants_of
from games.sessions.access import player_of
from games.storage.matches import load_match
from games.views.tricks.forms import in_chosen_pack
from games.views.tricks.review import review_page


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@in_chosen_pack
def review(request: HttpRequest, token: str, hand: int) -> HttpResponse:
    table = store.read(token).table
    me = table.member(player_of(request).id)
    if me is None or not 1 <= hand <= table.counted:
        raise Refusal("no-hand")
    match, lineups, index = table.match, table.lineups, hand - table.first_hand
    if index < 0 or match is None:
        past = next((one for one in reversed(table.earlier) if one.first_hand <= hand), None)
        if past is None:
            raise Refusal("hand-too-old", limit=KEPT_HANDS)
        match, lineups, index = load_match(past.text), past.lineups, hand - past.first_hand
    lineup = lineups[index]
    player = lineup.index(me.number) if me.number in lineup else None
    context = {"back": address("friends", token)}
    return review_page(request, match, index, player, occupants_of(table, lineup), context)
