"""Table talk: stock phrases, which each reader sees in their own language."""

from dataclasses import replace

from django.utils.translation import pgettext_lazy

from games.engine.errors import BadInput, IllegalMove, excerpt
from games.friends.table import Member, Saying, Table

PHRASES = {
    "hello": pgettext_lazy("talk", "Hello, everyone!"),
    "luck": pgettext_lazy("talk", "Good cards to you!"),
    "well-played": pgettext_lazy("talk", "Well played!"),
    "thanks": pgettext_lazy("talk", "Thanks!"),
    "moment": pgettext_lazy("talk", "One moment …"),
    "your-turn": pgettext_lazy("talk", "Your turn!"),
    "close": pgettext_lazy("talk", "That was close!"),
    "oops": pgettext_lazy("talk", "Oops!"),
    "dealt": pgettext_lazy("talk", "Who dealt this?"),
    "brave": pgettext_lazy("talk", "Brave, very brave!"),
    "more": pgettext_lazy("talk", "One more match?"),
    "bye": pgettext_lazy("talk", "Until next time!"),
}
SHOWN_SECONDS = 7
MOST_IN_A_MINUTE = 5


def say(table: Table, me: Member, phrase: str, now: int) -> Table:
    if phrase not in PHRASES:
        raise BadInput("unknown-choice", text=excerpt(phrase), choices=list(PHRASES))
    recent = [one for one in table.talk if now - one.at < 60]
    if sum(one.member == me.number for one in recent) >= MOST_IN_A_MINUTE:
        raise IllegalMove("too-much-talk", limit=MOST_IN_A_MINUTE)
    return replace(table, talk=(*recent, Saying(me.number, phrase, now)))


def audible(table: Table, now: int) -> list[Saying]:
    """Each member's latest words, while they are fresh."""
    latest = {one.member: one for one in table.talk if now - one.at < SHOWN_SECONDS}
    return sorted(latest.values(), key=lambda one: one.at)[-3:]
