"""The review of a hand among friends."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine.errors import Refusal
from games.friends.changes import Visit
from games.friends.playing import KEPT_HANDS
from games.friends.polls import no_news
from games.friends.views.board import FriendsView, occupants_of
from games.players.storage.match_text import load_match
from games.tricks.review import review_page
from games.web.decorators import table_view
from games.web.notices import NO_NOTICE, is_htmx


@table_view
def review(request: HttpRequest, token: str, hand: int) -> HttpResponse:
    visit = Visit(request, token)
    view = FriendsView(token, visit.look(), visit.id, visit.now, NO_NOTICE)
    table, me = view.table, view.known
    if me is None or not 1 <= hand <= table.counted:
        raise Refusal("no-hand")
    context = {"back": view.address, "friends_table": view, "hand": hand}
    if is_htmx(request) and request.method != "POST":
        # While the review is open, its reader counts as present and hears from the table.
        if request.GET.get("since") == str(view.stored.news):
            return no_news()
        return render(request, "friends/call.html", context | {"sets_title": True})
    match, lineups, index = table.match, table.lineups, hand - table.first_hand
    if index < 0 or match is None:
        past = next((one for one in reversed(table.earlier) if one.first_hand <= hand), None)
        if past is None:
            raise Refusal("hand-too-old", limit=KEPT_HANDS)
        match, lineups, index = load_match(past.text), past.lineups, hand - past.first_hand
    lineup = lineups[index]
    player = lineup.index(me.number) if me.number in lineup else None
    return review_page(request, match, index, player, occupants_of(table, lineup), context)
