"""Adds another device's rounds and matches to a player's own."""

from dataclasses import replace
from typing import NamedTuple

from games.players.sessions.player import MAX_TABLES, Player
from games.players.sessions.preferences import Preferences
from games.players.sessions.saved_round import HINTED, PEEKED, SavedRound


class Merged(NamedTuple):
    player: Player
    rounds: int
    """How many have arrived, or have gone further."""
    settings: tuple[str, ...]
    """The names of those that have changed."""
    dropped: int


def merged(own: Player, other: Player) -> Merged:
    """A setting that was changed here stays, and the other's running rounds arrive."""
    preferences = Preferences.load(other.preferences.dump() | own.preferences.dump())
    before, arriving = list(own.rounds()), {one.id: one for one in other.rounds()}
    kept = [
        one for saved in before for one in _versions(saved, arriving.pop(saved.id, saved), before)
    ]
    known = {saved.id for saved in own.matches()}
    player = replace(
        own,
        preferences=preferences,
        tables=tuple(dict.fromkeys(own.tables + other.tables))[:MAX_TABLES],
        challenges=tuple(dict.fromkeys(own.challenges + other.challenges)),
        dropped=(),
    )
    # The latest round of each game stays the latest, since looking on changes nothing.
    latest = list({saved.slug: saved for saved in reversed(kept)}.values())[::-1]
    rounds = [*latest, *arriving.values(), *(saved for saved in kept if saved not in latest)]
    player = player.with_rounds(rounds).with_matches(
        [*own.matches(), *(saved for saved in other.matches() if saved.id not in known)]
    )
    had = {(saved.id, saved.revision) for saved in before}
    return Merged(
        replace(player, dropped=player.dropped + own.dropped),
        sum((saved.id, saved.revision) not in had for saved in player.rounds()),
        tuple(
            name
            for name, value in preferences._asdict().items()
            if value != getattr(own.preferences, name)
        ),
        len(player.dropped),
    )


def _versions(own: SavedRound, other: SavedRound, all_own: list[SavedRound]) -> list[SavedRound]:
    """The one that has gone further, or both if they have gone different ways."""
    told = "".join(mark for mark in own.marks + other.marks if mark in (HINTED, PEEKED))
    mine, theirs = own.round.steps, other.round.steps
    if other.round.deal != own.round.deal or mine[: len(theirs)] == theirs != mine:
        return [own.marked(told)]
    if theirs[: len(mine)] == mine:
        return [(other if other.revision > own.revision else own).marked(told)]
    branch = replace(other, id=other.id[::-1]).marked(told)
    is_news = other.is_running and all(one.id != branch.id for one in all_own)
    return [own.marked(told), *[branch] * is_news]
