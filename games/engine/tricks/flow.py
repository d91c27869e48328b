"""How a match goes on, against the computer and among friends alike."""

from collections.abc import Sequence

from games.engine.actions import Action, Word
from games.engine.errors import IllegalMove
from games.engine.tricks import bots
from games.engine.tricks.claiming import can_claim
from games.engine.tricks.dealer import Dealer
from games.engine.tricks.match import Match
from games.engine.tricks.settlement import is_decided

_MOST_REDEALS = 10
"""In one go: at a table of computer players alone, nothing else would end them."""


def advance(
    match: Match, player: int, action: Action, dealer: Dealer, *, practice: bool = False
) -> Match:
    """The match after a person's action. Raises a Refusal with the reason."""
    match action.word:
        case None:
            return match.play(player, action.text)
        case Word.NEXT:
            return dealer.next_hand(match)
        case Word.FINISH:
            return _finished_by(match, player)
        case Word.UNDO if practice:
            return match.undo(player)
    raise IllegalMove("only-undo" if practice else "no-undo")


def play_on(match: Match, strengths: Sequence[str | None], dealer: Dealer | None = None) -> Match:
    """Plays until a person has a choice. With a dealer, a void hand is dealt again.

    `strengths` names the computer player behind each player; None stands for a person.
    """
    match = _play_hand(match, strengths)
    for _ in range(_MOST_REDEALS):
        if dealer and match.is_void:
            match = _play_hand(dealer.next_hand(match), strengths)
    return match


def _play_hand(match: Match, strengths: Sequence[str | None]) -> Match:
    rules = match.rules
    while (player := match.player_to_move) is not None:
        state, strength = match.record.state, strengths[player]
        if match.plays_itself(state):
            move = rules.legal_moves(state)[0]
        elif strength is not None:
            view = rules.view(state, rules.mover(state))
            move = bots.choose(strength, rules, view, lively=match.lively)
        else:
            break
        match = match.play(player, move)
    return match


def _finished_by(match: Match, player: int) -> Match:
    """Plays the hand out, if this player can claim the rest or see that the stakes are settled."""
    rules, seat = match.rules, match.seat_of(player)
    if seat is None:
        raise IllegalMove("not-playing")
    view = rules.view(match.record.state, seat)
    strengths: list[str | None] = ["casual"] * match.players
    if can_claim(rules, view):
        strengths[player] = None
    elif not is_decided(rules, view):
        raise IllegalMove("not-decided")
    while (match := _play_hand(match, strengths)).settlement is None:
        # A view sorts the hand as a claim plays it.
        match = match.play(player, rules.view(match.record.state, seat).hand[0])
    return match.with_moves(match.record.moves, ended_by=player)
