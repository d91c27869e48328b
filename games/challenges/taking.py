"""Making a challenge, and finding the round with which a player has met one."""

import secrets

from django.http import HttpRequest

from games.boards import catalog
from games.boards.catalog import TRICK_GAMES
from games.engine.errors import Refusal
from games.engine.game import AnyRules
from games.models import Challenge, Result
from games.play.addresses import address
from games.play.matches import stored_match
from games.players.parts import Part
from games.players.sessions.access import change_player
from games.players.sessions.player import Player
from games.players.sessions.saved_match import PRACTICE, SavedMatch
from games.players.sessions.saved_round import RETRIED, UNDONE, SavedRound
from games.players.storage.swapping import Change

_PLACE = ("game", "variant", "deal", "seats", "seat")
_PLAY = ("strength", "lively", "moves", "retried", "helped")


class Challenges(Part):
    model = Challenge


def rules_of(challenge: Challenge) -> AnyRules:
    return catalog.rules_of(challenge.game, challenge.variant, challenge.seats)


def from_stored(player: Player, slug: str, id: str) -> Challenge:
    """Not saved yet."""
    found: Challenge | None
    if slug in TRICK_GAMES:
        found = _from_match(stored_match(player, slug, id))
    else:
        found = next((_from_round(one) for one in player.rounds(slug) if one.id == id), None)
    if found is None:
        raise Refusal("not-finished")
    return found


def own_play(player: Player, challenge: Challenge) -> Challenge | None:
    """The player's finished round of that deal, from the same seat. Not saved."""
    stored = [
        *map(_from_round, player.rounds(challenge.game, challenge.variant, challenge.deal)),
        *map(_from_match, player.matches(challenge.game)),
    ]
    if own := next((one for one in stored if one and _place(one) == _place(challenge)), None):
        return own
    results = Result.objects.filter(player=player.id, **_place(challenge)).exclude(moves="")
    result = results.order_by("-started" if challenge.seats == 1 else "started").first()
    if result is None:
        return None
    return Challenge(
        **_place(challenge), moves=result.moves, retried=result.retried, helped=result.helped
    )


def publish(request: HttpRequest, play: Challenge, answers: Challenge | None = None) -> str:
    """Returns its token. The same round gives the same link again."""
    fields = {name: getattr(play, name) for name in (*_PLACE, *_PLAY)} | {"answers": answers}

    def change(player: Player) -> Change[Player, str]:
        if same := Challenge.objects.filter(player=player.id, **fields).first():
            return Change(player, same.token)
        new = Challenge(token=secrets.token_hex(8), player=player.id, **fields)
        return Change(player, new.token, new.save)

    return change_player(request, change)


def taken_up(player: Player, rules: AnyRules, deal: int, seat: int = 0) -> str:
    """The address of the challenge for which the player came to this deal."""
    if not player.challenges:
        return ""
    place = {"game": rules.slug, "variant": rules.variant, "deal": deal, "seat": seat}
    found = Challenge.objects.filter(pk__in=player.challenges, **place).values_list("pk", flat=True)
    return address("challenge", min(found, key=player.challenges.index)) if found else ""


def _place(challenge: Challenge) -> dict[str, object]:
    return {name: getattr(challenge, name) for name in _PLACE}


def _from_round(saved: SavedRound) -> Challenge | None:
    play = saved.round
    if saved.is_running:
        return None
    return Challenge(
        game=saved.slug,
        variant=play.rules.variant,
        deal=play.deal,
        moves=" ".join(play.record.moves),
        retried=any(mark in saved.marks for mark in (UNDONE, RETRIED)),
        helped=saved.is_helped,
    )


def _from_match(saved: SavedMatch) -> Challenge | None:
    match, deal = saved.match, saved.match.record.deal
    if match.settlement is None or not isinstance(deal, int):
        return None
    return Challenge(
        game=saved.slug,
        variant=match.rules.variant,
        deal=deal,
        seats=match.rules.seats,
        seat=match.seat_of(0) or 0,
        strength=saved.strength,
        lively=match.lively,
        moves=" ".join(match.record.moves),
        retried=saved.kind == PRACTICE,
        helped=saved.hinted,
    )
