"""The manual's tables of figures from games/data/.

A page calls one of these between cog's markers. scripts/format fills them in, and scripts/lint
fails if a table is out of date.
"""

from collections.abc import Iterable, Sequence

from games.engine.intervals import Estimate, share_estimate
from games.engine.patience.accordion.rules import Accordion
from games.engine.patience.aces_up.rules import AcesUp
from games.engine.patience.freecell.rules import FreeCell
from games.engine.patience.golf.rules import Golf
from games.engine.patience.klondike.rules import Klondike
from games.engine.patience.pyramid.rules import Pyramid
from games.engine.patience.tripeaks.rules import TriPeaks
from games.measured import patience, tricks, verdicts

PATIENCES = {"Aces Up": AcesUp} | {
    game.__name__: game for game in (Klondike, FreeCell, TriPeaks, Golf, Pyramid, Accordion)
}
TRICK_GAMES = {"Solo": "solo", "Herzblatt": "herzblatt"}


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for cells in (head, ["---"] * len(head), *rows):
        print("|", " | ".join(map(str, cells)), "|")


def interval(estimate: Estimate, form: str = ".2f", times: int = 1) -> str:
    mean, low, high = (format(figure * times, form) for figure in estimate)
    return f"{mean} [{low}, {high}]"


def winnable_shares() -> None:
    def cell(share: verdicts.Share) -> str:
        unknown = f" (+{share.unknown / share.deals:.2%} unknown)" if share.unknown else ""
        if share.deals - share.winnable == 1:
            return "all but one"
        return f"{share.winnable / share.deals:.2%}{unknown}"

    rows = []
    for name, game in PATIENCES.items():
        shares = {one: verdicts.winnable_share(game(one)) for one in game.variants}
        cells = [f"`{one}` {cell(share)}" for one, share in shares.items()]
        if game is AcesUp:
            cells.append(f"never withholding {cell(verdicts.share_removing_at_once())}")
            cells.append(f"nor shifting lone cards {cell(verdicts.share_removing_at_once(False))}")
        deals = dict.fromkeys(f"{share.deals:,}" for share in shares.values())
        rows.append([name, ", ".join(cells), "/".join(deals)])
    table(["Game", "Winnable", "Deals"], rows)


def patience_strength() -> None:
    def row(name: str, slug: str, variant: str) -> list[str]:
        found = {one.player: one for one in patience.skills(slug) if one.variant == variant}
        simple, advisor = found.get("greedy"), found["advisor"]
        won = f"{simple.won.mean:.1%}" if simple else ""
        return [name, won, interval(advisor.won, ".1f", times=100), f"{advisor.deals:,}"]

    table(
        ["Game", "`greedy`", "Hints, %", "Deals"],
        (
            row(f"`{variant}`" if place else name, game.slug, variant)
            for name, game in PATIENCES.items()
            for place, variant in enumerate(game.variants)
        ),
    )


def headline() -> None:
    rows = []
    for name, game in PATIENCES.items():
        share, fair = verdicts.winnable_share(game()), patience.advisor_share(game())
        won = (
            f"{fair.mean:.1%}"
            if fair.mean < 1
            else f"all of {patience.skill(game.slug)[-1].deals:,}"
        )
        lost = share.deals - share.winnable
        nearly_all = f"all {f'but {lost} ' * bool(lost)}of {share.deals:,}"
        rows.append([name, f"{share.winnable / share.deals:.1%}" if lost > 9 else nearly_all, won])
    table(["Game", "Winnable with all cards known", "Won by following the hints"], rows)


def trick_strength() -> None:
    pairings = [("casual", "random"), ("expert", "casual"), ("open-cards", "casual")]
    rows = []
    for name, slug in TRICK_GAMES.items():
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
        for name, slug in TRICK_GAMES.items()
        for row in tricks.bidding(slug)
    )
    table(head, rows)


def chance_bands() -> None:
    rows = []
    for name, slug in TRICK_GAMES.items():
        bands = [band for row in tricks.bidding(slug) for band in row.bands]
        for start, end in sorted({(band.start, band.end) for band in bands}):
            alike = [band for band in bands if band.start == start]
            games = sum(band.games for band in alike)
            stated = sum(band.stated * band.games for band in alike) / games
            won = share_estimate(round(sum(b.won.mean * b.games for b in alike)), games)
            label = f"{start:.0%} to {end:.0%}"
            rows.append([name, label, games, f"{stated * 100:.1f}", interval(won, ".1f", 100)])
    table(["Game", "Band", "Games", "Stated, %", "Won, %"], rows)
