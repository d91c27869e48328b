"""A sweeper is a rank whose cards are kept to gather the row at the end."""

from collections import defaultdict

from games.engine.cards import Deck, rank_of


def best_sweepers(row: Deck) -> list[str]:
    """The ranks with the most cards on top come first, and of those the one furthest right."""
    places = defaultdict(list)
    for place, card in enumerate(row):
        places[rank_of(card)].append(place)
    return sorted(places, key=lambda rank: (len(places[rank]), sum(places[rank])), reverse=True)
