"""Reads a post to a table of friends, and has it carried out."""

from games.engine.errors import IllegalMove, Refusal
from games.friends import playing, seat_requests, seating, store, talk
from games.friends.changes import Visit
from games.friends.store import Stored
from games.friends.table import Member, Table
from games.play.revisions import Posted
from games.players.sessions.access import update_player
from games.tricks.forms import posted_action, read_match_choice
from games.web.forms import read_choice

_ACTIONS = ("leave", "pause", "return", "host", "deal", "end", "restart", "mute", "unmute")


def carry_out(visit: Visit) -> Stored:
    """The button that was pressed names what is wanted; `form#start` has no such name."""
    form = visit.request.POST
    if "move" in form or "lay" in form:
        return visit.act(Posted.read(form), posted_action(form))
    if "ask" in form:
        raise IllegalMove("no-hints")
    if "select" in form:
        return visit.look()
    if "do" in form:
        return _do(visit, read_choice(form, "do", _ACTIONS, ""))
    if "claim" in form:
        return visit.ask_for_seat(form.get("claim", ""))
    if "name" in form:
        return visit.join(form.get("name", ""))
    for field in ("say", "absent", "remove", "agree", "decline"):
        if field in form:
            return _about(visit, field, form.get(field, ""))
    if "round" in form:
        raise Refusal("no-move")
    return visit.start(read_match_choice(store.read(visit.token).table.choice.rules.slug, form))


def _do(visit: Visit, action: str) -> Stored:
    if action == "restart":
        return visit.start()
    if action in ("mute", "unmute"):
        update_player(visit.request, lambda player: player.with_preferences(muted=action == "mute"))
        return visit.look()

    def change(table: Table, me: Member) -> Table:
        match action:
            case "leave":
                return seating.leave(table, me)
            case "pause":
                return seating.excuse(table, me, me)
            case "return":
                return seating.come_back(table, me)
            case "host":
                return seating.take_over_as_host(table, me)
            case "deal":
                return playing.deal_now(table, me, visit.dealer)
        table.check_host(me)
        return playing.end_with_winner(table)

    return visit.as_member(change)


def _about(visit: Visit, field: str, value: str) -> Stored:
    def change(table: Table, me: Member) -> Table:
        named = next((one for one in table.seated if one.name == value), None)
        match field:
            case "say":
                return talk.say(table, me, value, visit.now)
            case "absent":
                return seating.excuse(table, me, named)
            case "remove":
                return seating.remove(table, me, named)
        return seat_requests.answer(table, me, value, agreed=field == "agree")

    return visit.as_member(change)
