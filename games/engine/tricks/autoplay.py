"""Plays a hand on until a person has a choice to make."""

from collections.abc import Sequence

from games.engine.tricks import bots
from games.engine.tricks.match import Match


def play_on(match: Match, strengths: Sequence[str | None]) -> Match:
    """`strengths` names the computer player behind each player; None stands for a person."""
    rules = match.rules
    while (player := match.player_to_move) is not None:
        state, strength = match.record.state, strengths[player]
        if match.plays_itself(state):
            move = rules.legal_moves(state)[0]
        elif strength is not None:
            move = bots.choose(strength, rules, rules.view(state, state.course.turn or 0))
        else:
            break
        match = match.play(player, move)
    return match
