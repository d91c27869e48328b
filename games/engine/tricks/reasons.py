"""Why the expert makes a move. Each reason states only what the seat's own view proves."""

from collections.abc import Mapping

from games.engine.cards import Card, Deck, rank_of, suit_of, without
from games.engine.game import Advice, Move
from games.engine.tricks.knowledge import beats, is_master, ruled_out, seats_to_follow, unseen_cards
from games.engine.tricks.pack import HEIGHT, SUIT_ORDER, augen
from games.engine.tricks.rules import PASS, TrickRules, of_suit
from games.engine.tricks.settlement import CHANCE_THAT_PAYS, is_decided
from games.engine.tricks.state import Trick, View

_RICH = 10


def explain(rules: TrickRules, view: View, move: Move, chances: Mapping[Move, float]) -> Advice:
    """In the bidding, `chances` holds the chance to win with each open bid."""
    if view.course.phase == "bidding":
        return _bid(rules, view, move, chances)
    if view.course.phase == "laying-away":
        return _lay_away(view, move)
    return Advice(move, _card(rules, view, move), {"card": move, "suit": suit_of(move)})


def _bid(rules: TrickRules, view: View, move: Move, chances: Mapping[Move, float]) -> Advice:
    """The reason ends in the lowest open suit, or in `only` where there is no suit to choose."""
    percents = {bid[-1]: min(max(round(100 * each), 1), 99) for bid, each in chances.items()}
    suit = max(percents, key=percents.__getitem__) if move == PASS else move[-1]
    pays = percents[suit] > 100 * CHANCE_THAT_PAYS
    if view.course.is_forced:
        reason = "bid-forced"
    elif move == PASS:
        reason = "pass-earns" if pays else "pass-risky"
    else:
        reason = "bid-earns" if pays else "bid-lesser-evil"
    choice = f"from-{min(percents, key=SUIT_ORDER.index)}" if rules.trump_suits[1:] else "only"
    return Advice(move, f"{reason}-{choice}", {"suit": suit, **percents}, chances.get(move))


def _lay_away(view: View, move: Move) -> Advice:
    first, second = cards = move.split("-")
    kept, trump = without(view.hand, *cards), view.course.trump
    details = {"card": first, "other": second}
    emptied = [suit_of(card) for card in cards if not of_suit(kept, suit_of(card))]
    if emptied and of_suit(kept, trump):
        return Advice(move, "lay-void", details | {"suit": emptied[0]})
    if augen(cards) >= _RICH:
        return Advice(move, "lay-bank", details | {"augen": augen(cards)})
    if all(suit_of(card) != trump and rank_of(card) != "A" for card in cards):
        return Advice(move, "lay-keep-strength", details)
    return Advice(move, "lay-by-search", details)


def _card(rules: TrickRules, view: View, card: Card) -> str:
    options = rules.options(view)
    if len(options) == 1:
        return "only-card"
    if is_decided(rules, view):
        return "decided"
    unseen = unseen_cards(rules, view)
    lacking = ruled_out(rules, view.course)
    possible = [without(unseen, *cards) for cards in lacking]
    if view.course.soloist is None:
        return _for_last_trick(view, card, unseen) or "last-by-search"
    if view.course.trick.cards:
        return _follow(view, card, options, possible) or "by-search"
    return _lead(view, card, unseen, possible) or "by-search"


def _for_last_trick(view: View, card: Card, unseen: Deck) -> str | None:
    trick = view.course.trick
    takes_over = not trick.cards or beats(card, trick.best_card(None), None)
    sure = is_master(card, unseen) or not seats_to_follow(view.course)
    if takes_over and sure:
        return "last-take-lead" if len(view.hand) == 2 else "last-keep-lead"
    if any(HEIGHT[kept] > HEIGHT[card] for kept in view.hand):
        return "last-keep-high"
    return None


def _lead(view: View, card: Card, unseen: Deck, possible: list[Deck]) -> str | None:
    """`possible` holds, for each seat, the unseen cards that it may have."""
    soloist, trump, suit = view.course.soloist, view.course.trump, suit_of(card)
    assert soloist is not None
    if view.seat == soloist:
        trumps_out = bool(of_suit(unseen, trump))
        if suit == trump and trumps_out:
            return "draw-trumps-high" if is_master(card, unseen) else "draw-trumps"
        if is_master(card, unseen) and not trumps_out:
            return "lead-sure"
    elif of_suit(possible[soloist], trump) and not of_suit(possible[soloist], suit):
        return "lead-into-void"
    if is_master(card, unseen):
        return "lead-master"
    return "lead-cheap" if suit != trump and rank_of(card) not in "AT" else None


def _follow(view: View, card: Card, options: list[Card], possible: list[Deck]) -> str | None:
    course = view.course
    trump, alone = course.trump, view.seat == course.soloist
    trick = Trick(course.trick.leader, (*course.trick.cards, card))
    best = trick.best_card(trump)
    ours = (trick.winner(trump, course.seats) == course.soloist) == alone
    threatened = any(
        beats(other, best, trump)
        for seat in seats_to_follow(course)
        if (seat == course.soloist) != alone
        for other in possible[seat]
    )
    if best == card:
        if not threatened:
            return "take-trick"
        return "trump-in" if suit_of(card) != suit_of(trick.cards[0]) else "take-over"
    cheapest = augen([card]) == min(augen([option]) for option in options)
    if ours and not cheapest:
        return "give-augen-hoping" if threatened else "give-augen"
    if ours and not threatened:
        return "leave-to-partner"
    if cheapest:
        return "spare-augen"
    return "shed-suit" if suit_of(card) != trump and _is_lone(card, view.hand) else None


def _is_lone(card: Card, hand: Deck) -> bool:
    return of_suit(hand, suit_of(card)) == (card,)
