"""Seeded positions that are small enough for the plain search, and often won and often lost."""

from random import Random

from games.engine.cards import ACE_LOW, FULL_PACK, RANKS, SUITS
from games.engine.patience.accordion import rules as accordion
from games.engine.patience.aces_up import rules as aces_up
from games.engine.patience.freecell import rules as freecell
from games.engine.patience.golf import rules as golf
from games.engine.patience.klondike import rules as klondike
from games.engine.patience.pyramid import rules as pyramid
from games.engine.patience.tripeaks import rules as tripeaks


def small_aces_up(rules, chance, deals=4):
    """A short pack with an ace in each of its suits, some moves into the round."""
    suits = chance.sample(SUITS, chance.choice([3, 4, 4]))
    others = [rank + suit for rank in RANKS[1:7] for suit in suits]
    cards = ["A" + suit for suit in suits] + chance.sample(others, 4 * deals - len(suits))
    chance.shuffle(cards)
    return after_random_moves(rules, rules.start(tuple(cards)), chance, chance.randrange(4))


def small_golf(rules, chance):
    """Few ranks, so that much fits; they often run round the corner, where variants differ."""
    lowest = chance.choice([0, 4, 8, 9, 10, 11])
    ranks = (RANKS * 2)[lowest : lowest + 5]
    cards = chance.sample([rank + suit for rank in ranks for suit in SUITS], 20)
    stock = tuple(cards.pop() for _ in range(chance.randrange(7)))
    waste, columns = (cards.pop(),), [[] for _ in range(golf.COLUMNS)]
    for card in cards[: chance.randint(5, 11)]:
        chance.choice([column for column in columns if len(column) < 5]).append(card)
    return golf.State(tuple(map(tuple, columns)), waste, stock)


def small_pyramid(rules, chance):
    """The tip of a pyramid and a short talon, in any pass. Every card has a partner."""
    cards = chance.sample([card for card in FULL_PACK if card[0] == "K"], chance.randrange(3))
    for low in chance.sample([card for card in FULL_PACK if ACE_LOW[card] <= 4], 7):
        cards += [low, RANKS[pyramid.TOTAL - ACE_LOW[low] - 1] + low[1]]
    chance.shuffle(cards)
    standing = chance.randint(4, 8)
    places = (*cards[:standing], *[None] * (pyramid.PLACES - standing))
    top = chance.randint(standing, len(cards))
    stock, waste = tuple(cards[top:]), tuple(cards[standing:top])
    return pyramid.State(places, stock, waste, chance.randint(1, rules.passes))


def small_accordion(rules, chance):
    return accordion.State(tuple(chance.sample(FULL_PACK[:24], chance.randint(5, 12))))


def small_tripeaks(rules, chance):
    cards = chance.sample(FULL_PACK[:12] + FULL_PACK[-8:], 20)
    standing = chance.randint(5, 11)
    peaks = (*cards[:standing], *[None] * (tripeaks.PLACES - standing))
    return tripeaks.State(peaks, (cards[-1],), tuple(cards[standing:][: chance.randrange(6)]))


def after_random_moves(rules, state, chance, count):
    for _ in range(count):
        if moves := rules.legal_moves(state):
            state = rules.apply(state, chance.choice(moves))
    return state


_MAKERS = {
    aces_up.AcesUp: small_aces_up,
    golf.Golf: small_golf,
    pyramid.Pyramid: small_pyramid,
    accordion.Accordion: small_accordion,
    tripeaks.TriPeaks: small_tripeaks,
}
_GAMES = (*_MAKERS, klondike.Klondike, freecell.FreeCell)
VARIANTS = [game(variant) for game in _GAMES for variant in game.variants]
DEFAULTS = [game() for game in _GAMES]


def open_positions(rules, count, **options):
    states = (_MAKERS[type(rules)](rules, Random(seed), **options) for seed in range(count))
    return [state for state in states if rules.status(state) == "playing"]
