"""The matches at a table, and the standings over all of them."""

from dataclasses import replace

from games.engine.actions import Action, Word
from games.engine.errors import IllegalMove
from games.engine.tricks.dealer import Dealer
from games.engine.tricks.flow import advance
from games.engine.tricks.pack import PACKS
from games.friends.presence import attending, overdue
from games.friends.table import Lineup, Member, PastMatch, Table
from games.play.match_choice import MatchChoice
from games.players.storage.match_text import dump_match

KEPT_HANDS = 100
"""Of earlier matches, for their reviews."""


def least_seats(people: int) -> int:
    return min(max(people, min(PACKS)), max(PACKS))


def start(table: Table, choice: MatchChoice, dealer: Dealer, now: int) -> Table:
    if table.is_running:
        raise IllegalMove("match-running")
    numbers = [one.number for one in attending(table, now)]
    seats = max(choice.rules.seats, least_seats(len(numbers)))
    choice = replace(choice, rules=replace(choice.rules, seats=seats))
    lineup = (*numbers, *[None] * (seats - len(numbers)))
    begun = replace(
        _nobody_ready(table),
        choice=choice,
        lineups=(lineup,),
        first_hand=table.counted + 1,
        earlier=_with_this_match(table),
    )
    return begun.with_match(choice.first_hand(len(lineup), dealer))


def end(table: Table) -> Table:
    """The finished hands stand, and the one on the table is thrown in."""
    if table.match is None or table.match.is_over:
        return table
    done = len(table.match.sheet())
    ended = replace(table.match, hands=table.match.hands[:done], length=done) if done else None
    return replace(table, lineups=table.lineups[:done]).with_match(ended)


def end_with_winner(table: Table) -> Table:
    """Unlike a match that is begun anew, this one is announced as won."""
    return _with_win(end(table)) if table.is_running else table


def act(table: Table, me: Member, action: Action, dealer: Dealer) -> Table:
    player = table.player_of(me)
    if table.match is None or player is None:
        raise IllegalMove("not-playing")
    if me.state == "away":
        raise IllegalMove("seat-away")
    after = advance(table.match, player, action, dealer)
    # The next hand waits for everyone.
    return (
        table.with_member(me, ready=True) if action.word == Word.NEXT else table.with_match(after)
    )


def deal_now(table: Table, me: Member, dealer: Dealer) -> Table:
    if not overdue(table):
        table.check_host(me)
    return _dealt(table, dealer)


def dealt_if_ready(table: Table, dealer: Dealer) -> Table:
    wanted = any(one.ready for one in table.people.values())
    return _dealt(table, dealer) if wanted and table.is_running and not table.awaited else table


def next_lineup(table: Table) -> Lineup:
    """Latecomers take the seats that the computer plays for nobody, in the order they came."""
    waiting = [
        one.number
        for one in table.members
        if one.state == "seated" and not one.gone and one.number not in table.lineup
    ]
    kept = [one.number for one in table.seated]
    return tuple(
        waiting.pop(0) if waiting and number not in kept else number for number in table.lineup
    )


def counted(table: Table) -> Table:
    """Enters a hand that has just ended into the standings."""
    match = table.match
    if not (match and match.settlement) or match.is_void or table.counted == table.hand_number:
        return table
    stakes = match.sheet()[-1].stakes
    for player, member in enumerate(map(table.numbered, table.lineup)):
        # Also for who has left: their name stays on the score sheet.
        if member:
            played = stakes[player] is not None
            table = table.with_member(
                member,
                points=member.points + (stakes[player] or 0),
                hands=member.hands + played,
                missed=member.missed + (played and member.state == "away"),
            )
    return _with_win(replace(table, counted=table.hand_number))


def _with_win(table: Table) -> Table:
    leaders = table.match.leaders() if table.match and table.match.is_over else []
    winner = table.numbered(table.lineup[leaders[0]]) if len(leaders) == 1 else None
    return table.with_member(winner, wins=winner.wins + 1) if winner else table


def _dealt(table: Table, dealer: Dealer) -> Table:
    if table.match is None:
        raise IllegalMove("not-playing")
    following = dealer.next_hand(table.match)
    lineups = (*table.lineups[: len(following.hands) - 1], next_lineup(table))
    return replace(_nobody_ready(table), lineups=lineups).with_match(following)


def _nobody_ready(table: Table) -> Table:
    return replace(table, members=tuple(replace(one, ready=False) for one in table.members))


def _with_this_match(table: Table) -> tuple[PastMatch, ...]:
    if table.match is None:
        return table.earlier
    latest = PastMatch(dump_match(table.match), table.lineups, table.first_hand)
    kept = (one for one in table.earlier if one.first_hand > table.counted - KEPT_HANDS)
    return (*kept, latest)
