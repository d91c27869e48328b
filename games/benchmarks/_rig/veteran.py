"""Gives a player a full session and years of results."""

import secrets
from itertools import cycle, islice
from random import Random

from django.db import connection
from django.http import HttpRequest, HttpResponse

from games.benchmarks._rig.lines import USUAL_MOVES, long_round, random_round
from games.boards.catalog import PATIENCE_GAMES, TRICK_GAMES
from games.engine.patience.figures import count_moves
from games.engine.patience.round import Round
from games.engine.patience.rules import PatienceRules
from games.engine.record import AnyRecord
from games.engine.tricks.match import Hand, Match
from games.engine.tricks.rules import TrickRules
from games.models import Result
from games.players.sessions.access import change_player, player_of
from games.players.sessions.player import MAX_MATCHES, MAX_ROUNDS, Player
from games.players.sessions.saved_match import SavedMatch
from games.players.sessions.saved_round import SavedRound
from games.players.storage.swapping import Change


def make_veteran(request: HttpRequest, results: int, stretch: int) -> HttpResponse:
    """With a `stretch`, each round has that many times the usual length."""
    me = player_of(request).id
    dice = Random(me)
    records = [
        long_round(stretch * USUAL_MOVES, dice) if stretch else random_round(game.rules(), dice)
        for game in islice(cycle(PATIENCE_GAMES.values()), MAX_ROUNDS)
    ]
    matches = [
        _finished_match(game.rules(), dice)
        for game in islice(cycle(TRICK_GAMES.values()), MAX_MATCHES)
    ]
    player = Player(me, tuple(map(_round_line, records)), tuple(one.dump() for one in matches))
    # The benchmarks play recorded lines, which automatic moves would cross.
    player = player.with_preferences(auto_home=False)
    change_player(request, lambda _: Change(player, None))
    played = [random_round(game.rules(), dice) for game in PATIENCE_GAMES.values()]
    deals = zip(range(1, results + 1), cycle(played))
    Result.objects.bulk_create((_result(me, *each) for each in deals), batch_size=1000)
    if connection.vendor == "postgresql":
        # It would have done so by itself long before a history is this old.
        connection.cursor().execute("ANALYZE games_result")
    return HttpResponse()


def _round_line(record: AnyRecord) -> str:
    assert isinstance(record.rules, PatienceRules)
    played = Round(record.rules, record.number, record.moves, len(record.moves))
    return SavedRound(secrets.token_hex(6), played, revision=len(record.moves)).dump()


def _finished_match(rules: TrickRules, dice: Random) -> SavedMatch:
    records = [random_round(rules, dice) for _ in range(rules.seats)]
    hands = tuple(Hand(record.deal, record.moves) for record in records)
    return SavedMatch(secrets.token_hex(6), Match(rules, rules.seats, len(hands), hands), "casual")


def _result(player: str, deal: int, like: AnyRecord) -> Result:
    return Result(
        player=player,
        game=like.rules.slug,
        variant=like.rules.variant,
        deal=deal,
        outcome=Result.LOST,
        score=1 + deal % 20,
        moves=" ".join(like.moves),
        **count_moves(" ".join(like.moves)),
    )
