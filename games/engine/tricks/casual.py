"""The casual player: rules of thumb, a memory for the cards that are gone, and no search."""

from collections.abc import Sequence

from games.engine.cards import Card, Deck, pair_move, rank_of, suit_of, without
from games.engine.game import Move
from games.engine.tricks.habits import SOUND_HABITS, TrickHabit, TrickHabits
from games.engine.tricks.knowledge import beats, is_master, seats_to_follow, unseen_cards
from games.engine.tricks.pack import AUGEN, HEIGHT, augen
from games.engine.tricks.rules import PASS, TrickRules, of_suit
from games.engine.tricks.state import View
from games.engine.tricks.strength import bidding_points, hand_points

_POINTS_OF_A_TRUMP = 4


def choose(rules: TrickRules, view: View, habits: TrickHabits = SOUND_HABITS) -> Move:
    course = view.course
    if course.phase == "laying-away":
        return pair_move(*lay_away(view.hand, course.trump, habits))
    options = rules.options(view)
    if len(options) == 1:
        return options[0]
    if course.phase == "bidding":
        return bid(rules, view.hand, options, habits)
    if course.soloist is None:
        return _play_for_last_trick(view, options, habits)
    unseen = unseen_cards(rules, view)
    if course.trick.cards:
        return _follow(view, options, unseen, habits)
    return _lead(view, unseen, habits)


def bid(
    rules: TrickRules, hand: Deck, options: Sequence[Move], habits: TrickHabits = SOUND_HABITS
) -> Move:
    needed = bidding_points(rules)
    if TrickHabit.BID_ON_HOPE in habits:
        needed -= _POINTS_OF_A_TRUMP
    if TrickHabit.WAIT_FOR_SURE_HAND in habits:
        needed += _POINTS_OF_A_TRUMP
    # Of two equal suits the higher one wins, since it is harder to outbid.
    points = {move: hand_points(hand, move[-1]) for move in reversed(options) if move != PASS}
    best = max(points, key=points.__getitem__)
    return best if points[best] >= needed or PASS not in options else PASS


def lay_away(
    hand: Deck, trump: str | None, habits: TrickHabits = SOUND_HABITS
) -> tuple[Card, Card]:
    first = max(hand, key=lambda card: lay_away_appeal(card, hand, trump, habits))
    rest = without(hand, first)
    return first, max(rest, key=lambda card: lay_away_appeal(card, rest, trump, habits))


def lay_away_appeal(
    card: Card, hand: Deck, trump: str | None, habits: TrickHabits = SOUND_HABITS
) -> int:
    """How gladly the soloist parts with this card."""
    suit, rank = suit_of(card), rank_of(card)
    if suit == trump:
        return -40 - HEIGHT[card]
    if rank == "A":
        return -20
    guarded = "A" + suit in hand
    if rank == "T" and (guarded or TrickHabit.BANK_TENS not in habits):
        return -15
    appeal = AUGEN[rank] + (10 if rank == "T" else 0)
    if TrickHabit.SHORTEN_SUITS in habits:
        appeal += 12 - 5 * min(len(of_suit(hand, suit)), 4) - (3 if guarded else 0)
    return appeal


def _cheapest(cards: Sequence[Card], trump: str | None) -> Card:
    return min(cards, key=lambda card: (suit_of(card) == trump, HEIGHT[card]))


def _richest(cards: Sequence[Card], trump: str | None) -> Card:
    return max(cards, key=lambda card: (suit_of(card) != trump, HEIGHT[card]))


def _lead(view: View, unseen: Deck, habits: TrickHabits) -> Card:
    trump = view.course.trump
    trumps = of_suit(view.hand, trump)
    side = without(view.hand, *trumps)
    if view.seat == view.course.soloist:
        wants_trump = TrickHabit.DRAW_TRUMPS in habits and bool(of_suit(unseen, trump))
    else:
        wants_trump = TrickHabit.LEAD_TRUMPS_IN_DEFENCE in habits
    cards = trumps if trumps and (wants_trump or not side) else side
    masters = [card for card in cards if is_master(card, unseen)]
    return _richest(masters, trump) if masters else _cheapest(cards, trump)


def _follow(view: View, options: list[Card], unseen: Deck, habits: TrickHabits) -> Card:
    course = view.course
    trick, trump = course.trick, course.trump
    best = trick.best_card(trump)
    defending = view.seat != course.soloist
    later = seats_to_follow(course)
    opponent_follows = course.soloist in later if defending else bool(later)

    def holds(card: Card) -> bool:
        trumped_in = suit_of(card) == trump != suit_of(trick.cards[0])
        return not opponent_follows or trumped_in or is_master(card, unseen)

    partner_leads = defending and trick.winner(trump, course.seats) != course.soloist
    if partner_leads and (holds(best) or TrickHabit.GIVE_AUGEN_TOO_SOON in habits):
        return (_richest if TrickHabit.GIVE_AUGEN in habits else _cheapest)(options, trump)
    winners = [card for card in options if beats(card, best, trump)]
    may_discard = len({suit_of(card) for card in options}) > 1
    if may_discard and not (TrickHabit.TRUMP_RICH_TRICKS in habits and augen(trick.cards)):
        winners = []
    if safe := [card for card in winners if holds(card)]:
        # Bring home the richest card that might be caught later; a master can wait.
        exposed = [card for card in safe if not is_master(card, unseen)]
        return _richest(exposed, trump) if exposed else _cheapest(safe, trump)
    cheap_winners = [card for card in winners if rank_of(card) not in "AT"]
    return _cheapest(cheap_winners or options, trump)


def _play_for_last_trick(view: View, options: list[Card], habits: TrickHabits) -> Card:
    trick = view.course.trick
    if len(view.hand) == 2 and TrickHabit.TAKE_SECOND_LAST in habits:
        highest = _richest(options, None)
        if not trick.cards or beats(highest, trick.best_card(None), None):
            return highest
    return _cheapest(options, None)
