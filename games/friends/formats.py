"""A table as JSON. docs/stored-data.md describes the format."""

import json
from dataclasses import replace
from typing import Any

import msgspec

from games.boards.catalog import TRICK_GAMES
from games.friends.table import Member, Table
from games.play.match_choice import MatchChoice
from games.players.storage.failures import NewerFormat
from games.players.storage.match_text import dump_match, load_match

VERSION = 2

_Rest = msgspec.defstruct(
    "_Rest",
    [item for item in Table.__annotations__.items() if item[0] not in ("choice", "match")],
)
"""The fields that need no code of their own."""


def dump(table: Table) -> str:
    choice, rules = table.choice, table.choice.rules
    data = {
        "version": VERSION,
        "rules": [rules.slug, rules.variant, rules.seats],
        "choice": [choice.strength, choice.least_hands, choice.lively, choice.circuits],
        "match": table.match and dump_match(table.match),
    }
    rest = {name: getattr(table, name) for name in _Rest.__struct_fields__}
    return msgspec.json.encode(data | rest).decode()


def load(text: str, changed: int = 0) -> Table:
    """`changed` is when the row was written: version 1 knew no other time."""
    data = json.loads(text)
    if data["version"] > VERSION:
        raise NewerFormat
    slug, variant, seats = data["rules"]
    rules = TRICK_GAMES[slug].rules(variant, seats)
    if data["version"] == 1:
        return _from_version_1(data, MatchChoice(rules, data["strength"]), changed)
    return Table(
        MatchChoice(rules, *data["choice"]),
        match=load_match(data["match"]) if data["match"] else None,
        **msgspec.structs.asdict(msgspec.convert(data, _Rest, str_keys=True)),
    )


def _from_version_1(data: dict[str, Any], choice: MatchChoice, changed: int) -> Table:
    """Its first `playing` members were the players, and it had no standings."""
    members = tuple(
        Member(number, one["id"], one["name"], "away" if one["away"] else "seated", one["ready"])
        if not one["id"].startswith("gone-")
        else Member(number, "", one["name"], "left")
        for number, one in enumerate(data["members"], 1)
    )
    table = Table(
        choice,
        members or (Member(1, "", "#1", "left"),),
        host=next((one.number for one in members if one.id == data["host"]), 0),
        revision=data["revision"],
        last_action=data["last_action"],
        moved_at=changed,
        seen={one.number: changed for one in members},
    )
    if not (old := data.get("match")):
        return table
    rules = "|".join(map(str, data["rules"]))
    hands = ";".join(":".join(hand) for hand in old["hands"])
    match = load_match(f"{rules}|{old['players']}|{old['length']}|0|0|{hands}")
    sheet, playing = match.sheet(), members[: data["playing"]]
    for player, member in enumerate(playing):
        table = table.with_member(
            member,
            points=match.totals()[player],
            hands=sum(score.stakes[player] is not None for score in sheet),
            wins=int(match.is_over and match.leaders() == [player]),
        )
    lineup = (*(one.number for one in playing), *[None] * (match.players - len(playing)))
    return replace(
        table,
        choice=MatchChoice.of(match, choice.strength),
        match=match,
        lineups=(lineup,) * len(match.hands),
        counted=len(sheet),
    )
