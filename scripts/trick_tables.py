"""The manual's tables of figures of Solo and Herzblatt, from games/data/tricks/."""

from games.engine.intervals import share_estimate
from games.measured import tricks
from scripts.doc_tables import interval, table

GAMES = {"Solo": "solo", "Herzblatt": "herzblatt"}


def strength() -> None:
    pairings = [("casual", "random"), ("expert", "casual"), ("open-cards", "casual")]
    rows = []
    for name, slug in GAMES.items():
        found = {(row.seats, row.player, row.others): row.stakes for row in tricks.ladder(slug)}
        for seats in sorted({key[0] for key in found}):
            rows.append([name, seats, *(interval(found[seats, *two], "+.2f") for two in pairings)])
    table(["Game", "Seats", *(" against ".join(two) for two in pairings)], rows)


def bids() -> None:
    head = ["Game", "Seats", "All pass, %", "Soloist wins, %", "Soloist's stakes", "Rarest seat"]
    rows = (
        [
            name,
            row.seats,
            interval(row.all_pass, ".0f", 100),
            interval(row.soloist_wins, ".0f", 100),
            interval(row.soloist_stakes, "+.2f"),
            f"{min(row.seat_shares) * row.seats:.2f}",
        ]
        for name, slug in GAMES.items()
        for row in tricks.bidding(slug)
    )
    table(head, rows)


def chance_bands() -> None:
    rows = []
    for name, slug in GAMES.items():
        bands = [band for row in tricks.bidding(slug) for band in row.bands]
        for start, end in sorted({(band.start, band.end) for band in bands}):
            alike = [band for band in bands if band.start == start]
            games = sum(band.games for band in alike)
            stated = sum(band.stated * band.games for band in alike) / games
            won = share_estimate(round(sum(b.won.mean * b.games for b in alike)), games)
            label = f"{start:.0%} to {end:.0%}"
            rows.append([name, label, games, f"{stated * 100:.1f}", interval(won, ".1f", 100)])
    table(["Game", "Band", "Games", "Stated, %", "Won, %"], rows)
