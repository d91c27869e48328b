"""Tables and positions for the tests of the trick games."""

from random import Random

from hypothesis import strategies

from games.engine.cards import without
from games.engine.deals import numbered_deck
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.solo import Solo

TABLES = [
    game(variant, seats)
    for game in (Solo, Herzblatt)
    for variant, seats in [*(("standard", seats) for seats in (2, 3, 4, 5)), ("short-pack", 3)]
]
any_table = strategies.sampled_from([*TABLES, Solo("redeal", 2), Herzblatt("redeal", 4)])
any_deal = strategies.integers(1, 2**31 - 1)


def table_name(rules):
    return f"{rules.slug}-{rules.variant}-{rules.seats}"


def after(rules, state, moves):
    for move in moves.split():
        state = rules.apply(state, move)
    return state


def dealt(rules, *hands, blind=""):
    """A start in which the first seats hold these cards; the rest of the pack fills the gaps."""
    groups = [hand.split() for hand in (*hands, *[""] * (rules.seats - len(hands)), blind)]
    spare = list(without(rules.pack, *(card for group in groups for card in group)))
    for group, size in zip(groups, [rules.hand_size] * rules.seats + [2], strict=True):
        group += [spare.pop() for _ in range(size - len(group))]
    rounds = zip(*groups[:-1], strict=True)
    return rules.start((*(card for cards in rounds for card in cards), *groups[-1]))


def random_hand(rules, deal, all_pass=False):
    """Every position of a hand that is played at random."""
    chance = Random(deal)
    states = [rules.start(numbered_deck(deal, rules.pack))]
    while moves := rules.legal_moves(states[-1]):
        move = "pass" if all_pass and "pass" in moves else chance.choice(moves)
        states.append(rules.apply(states[-1], move))
    return states


def with_hidden_cards_shuffled(state, seat, chance):
    """Another state that looks the same from `seat`."""
    course = state.course
    taken = course.soloist is not None and course.phase != "bidding"
    groups = [*state.hands, state.laid_away if taken else state.blind]
    hidden = [place for place in range(course.seats) if place != seat]
    if not (taken and seat == course.soloist):
        hidden.append(course.seats)
    cards = [card for place in hidden for card in groups[place]]
    chance.shuffle(cards)
    for place in hidden:
        groups[place] = tuple(cards.pop() for _ in groups[place])
    groups[seat] = tuple(chance.sample(groups[seat], len(groups[seat])))
    *hands, face_down = groups
    if not taken:
        return state._replace(hands=tuple(hands), blind=face_down)
    blind = (
        state.blind[::-1] if seat == course.soloist else (*hands[course.soloist], *face_down)[:2]
    )
    return state._replace(hands=tuple(hands), blind=blind, laid_away=face_down)
