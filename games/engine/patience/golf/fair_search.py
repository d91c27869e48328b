"""Fair search for Golf: every run, judged by the network after up to two more stock cards.

A layout is the seven column heights, and `unseen` the stock's number of cards of each rank,
both in fields of three bits. Chances belong to the moment before the next deal.
"""

import numpy as np

from games.engine.cards import FULL_PACK
from games.engine.compiled import Array, kernel
from games.engine.patience.golf.rules import COLUMNS, Golf
from games.engine.patience.kernel_types import Fields, word
from games.engine.patience.network import NETWORK, Features, chance_of, log_odds, note

RANKS, DEPTH, BITS = 13, 5, 3
# Nothing fits onto it, and no card has it.
NO_RANK = RANKS
_MOST_RUNS = 400
# The runs of this turn, and those after one and two more cards.
NOW, NEXT, LAST = range(3)
# Among runs that are about as good, and above all in a lost round, the longer one is preferred.
_WORTH_OF_A_CARD = 2e-5
# How many runs get a closer look, and the share of the best chance that earns one.
_FIRST_LOOKS, _FIRST_SHARE = 8, 0.3
_SECOND_LOOKS, _SECOND_SHARE = 3, 0.8
_HOPELESS = 0.004

RUN = np.dtype(
    [(name, np.int64) for name in ("layout", "rank", "parent", "column", "opening", "cards")]
    + [("chance", np.float64)]
)
"""`opening` is the column of its first card, and `column` that of its last."""
TABLE = np.dtype(
    [
        ("ranks", np.int64, (COLUMNS, DEPTH)),
        ("fits", np.int64, RANKS + 1),
        ("below", np.int64, RANKS),
        ("above", np.int64, RANKS),
        *NETWORK,
    ],
    align=True,
)
"""By rank: the set of ranks that fit onto it, and the two that it fits onto (or NO_RANK)."""

# A card's bases are the cards that it fits onto. `wanted` counts a rank in the columns, and
# `coming` in the stock. A rank's exposure is 2 if it lies on top, plus 1 if it lies second.
FEATURES = Features()
_CARD = FEATURES.kind(rank=RANKS, cards_above=DEPTH, cards_beneath=DEPTH)
_PAIR = FEATURES.kind(rank=RANKS, covered_rank=RANKS, is_top=2)
_COUNTS = FEATURES.kind(rank=RANKS, wanted=5, coming=5)
_SUPPLY = FEATURES.kind(rank=RANKS, wanted=5, bases=9)
_OPENINGS = FEATURES.kind(rank=RANKS, several_on_top=2, bases_coming=5)
_STOCK = FEATURES.kind(stock=17)
_PACE = FEATURES.kind(stock=17, pairs_of_cards=18)
_LINK = FEATURES.kind(rank=RANKS, lower_exposure=4, exposure=4)
_SMOTHERED = FEATURES.kind(rank=RANKS, bases_not_beneath=6)
_STRANDED = FEATURES.kind(cards_without_base=3)
_RUNS_NEEDED = FEATURES.kind(stock=17, runs=12)


@kernel
def field(packed: int, place: int) -> int:
    return packed >> BITS * place & 7


@kernel
def _bases(table: Fields, counts: int, rank: int) -> int:
    """How many of the counted cards this rank fits onto."""
    return field(counts, table["below"][rank]) + field(counts, table["above"][rank])


@kernel
def _unmatched(table: Fields, wanted: int, bases: int) -> int:
    """The wanted cards that are left over when each takes a base of its own, order aside."""
    left_over = 0
    for rank in range(RANKS):
        cards = field(wanted, rank)
        for base in (table["below"][rank], table["above"][rank]):
            taken = min(cards, field(bases, base))
            cards, bases = cards - taken, bases - (taken << BITS * base)
        left_over += cards
    return left_over


@kernel
def describe(table: Fields, layout: int, unseen: int) -> None:
    ranks = table["ranks"]
    table["count"] = in_columns = on_top = second = cards = stock = word(0)
    for column in range(COLUMNS):
        height = field(layout, column)
        cards += height
        for cell in range(height):
            rank, depth = ranks[column, cell], height - 1 - cell
            in_columns += 1 << BITS * rank
            on_top += (depth == 0) << BITS * rank
            second |= (depth == 1) << BITS * rank
            note(table, _CARD[rank, depth, cell])
            if cell:
                note(table, _PAIR[rank, ranks[column, cell - 1], int(depth == 0)])
    for column in range(COLUMNS):
        beneath = word(0)
        for cell in range(field(layout, column)):
            rank = ranks[column, cell]
            if _bases(table, beneath, rank):
                usable = _bases(table, in_columns + unseen - beneath, rank)
                note(table, _SMOTHERED[rank, min(usable, 5)])
            beneath += 1 << BITS * rank
    lower_exposure = 0
    for rank in range(RANKS):
        wanted, coming, tops = field(in_columns, rank), field(unseen, rank), field(on_top, rank)
        stock += coming
        note(table, _COUNTS[rank, wanted, coming])
        exposure = (tops > 0) * 2 + field(second, rank)
        if exposure and lower_exposure:
            note(table, _LINK[rank, lower_exposure, exposure])
        lower_exposure = exposure
        if wanted:
            note(table, _SUPPLY[rank, wanted, _bases(table, in_columns + unseen, rank)])
        if tops:
            note(table, _OPENINGS[rank, int(tops > 1), min(_bases(table, unseen, rank), 4)])
    note(table, _STRANDED[min(_unmatched(table, in_columns, in_columns + unseen), 2)])
    note(table, _RUNS_NEEDED[stock, min(_unmatched(table, in_columns, in_columns), 11)])
    note(table, _STOCK[stock])
    note(table, _PACE[stock, cards // 2])


@kernel
def judged_runs(
    table: Fields, weights: Array, runs: Array, layout: int, rank: int, unseen: int
) -> int:
    """Lists the runs onto `rank`, the empty one first, each with the network's chance."""
    count, done = 1, 0
    start = runs[0]
    start["layout"], start["rank"], start["opening"], start["cards"] = layout, rank, COLUMNS, 0
    while done < count:
        run = runs[done]
        if run["layout"] and unseen:
            describe(table, run["layout"], unseen)
            run["chance"] = chance_of(log_odds(weights, table))
        else:
            run["chance"] = run["layout"] == 0
        for column in range(COLUMNS):
            height = field(run["layout"], column)
            top = table["ranks"][column, height - 1]
            if height == 0 or not table["fits"][run["rank"]] >> top & 1 or count == _MOST_RUNS:
                continue
            after, same = run["layout"] - (1 << BITS * column), done + 1
            while same < count and (runs[same]["layout"] != after or runs[same]["rank"] != top):
                same += 1
            if same == count:
                new = runs[count]
                new["layout"], new["rank"], new["cards"] = after, top, run["cards"] + 1
                new["parent"], new["column"] = done, column
                new["opening"] = run["opening"] if done else column
                count += 1
        done += 1
    return count


@kernel
def best_run(runs: Array, count: int) -> int:
    best, most = 0, -1.0
    for at in range(count):
        worth = runs[at]["chance"] + _WORTH_OF_A_CARD * runs[at]["cards"]
        if worth > most:
            best, most = at, worth
    return best


@kernel
def one_card_ahead(table: Fields, weights: Array, levels: Array, layout: int, unseen: int) -> float:
    if layout == 0 or unseen == 0:
        return 1.0 if layout == 0 else 0.0
    runs, total, stock = levels[LAST], 0.0, 0
    for rank in range(RANKS):
        coming = field(unseen, rank)
        if coming > 0:
            count = judged_runs(table, weights, runs, layout, rank, unseen - (1 << BITS * rank))
            total += coming * runs[best_run(runs, count)]["chance"]
            stock += coming
    return total / stock


@kernel
def _keep_best(runs: Array, count: int, most: int, share: float) -> bool:
    """Strikes out all but the most promising runs, and says whether those open differently."""
    best = runs[best_run(runs, count)]
    least, differ = best["chance"] * share, False
    for at in range(count - 1, -1, -1):
        run, better = runs[at], 0
        for other in range(count):
            better += runs[other]["chance"] > run["chance"]
        if better >= most or run["chance"] < least:
            run["chance"] = -1
        else:
            differ |= run["opening"] != best["opening"]
    return differ


@kernel
def _two_cards_ahead(
    table: Fields, weights: Array, levels: Array, layout: int, unseen: int
) -> float:
    runs, total, stock = levels[NEXT], 0.0, 0
    for rank in range(RANKS):
        coming = field(unseen, rank)
        if coming > 0:
            rest, best = unseen - (1 << BITS * rank), 0.0
            count = judged_runs(table, weights, runs, layout, rank, rest)
            _keep_best(runs, count, word(2), _SECOND_SHARE)
            for at in range(count):
                if runs[at]["chance"] >= 0:
                    best = max(
                        best, one_card_ahead(table, weights, levels, runs[at]["layout"], rest)
                    )
            total += coming * best
            stock += coming
    return total / stock


@kernel
def choose_run(
    tables: Array,
    weights: Array,
    levels: Array,
    layout: int,
    rank: int,
    unseen: int,
    for_chance: bool,
) -> int:
    """The best run of `levels[NOW]`. It looks no further once the first move is settled.

    With `for_chance` it always looks one card ahead and never two, so that chances compare.
    """
    table = tables[0]
    runs = levels[NOW]
    count = judged_runs(table, weights, runs, layout, rank, unseen)
    if unseen == 0 or runs[count - 1]["layout"] == 0:
        return count - 1
    if _keep_best(runs, count, word(_FIRST_LOOKS), _FIRST_SHARE) or for_chance:
        for at in range(count):
            if runs[at]["chance"] >= 0:
                runs[at]["chance"] = one_card_ahead(
                    table, weights, levels, runs[at]["layout"], unseen
                )
        open_race = not for_chance and _HOPELESS < runs[best_run(runs, count)]["chance"] < 1
        if open_race and _keep_best(runs, count, word(_SECOND_LOOKS), _SECOND_SHARE):
            for at in range(count):
                if runs[at]["chance"] >= 0:
                    runs[at]["chance"] = _two_cards_ahead(
                        table, weights, levels, runs[at]["layout"], unseen
                    )
    return best_run(runs, count)


def new_memory(rules: Golf) -> tuple[Array, Array]:
    """One TABLE without its cards, and room for the runs of each level."""
    cards = FULL_PACK[::4]
    fits = np.array([[rules.fits(card, onto) for card in cards] for onto in cards])
    tables = np.zeros(1, TABLE)
    for rank in range(RANKS):
        tables["fits"][0, rank] = fits[rank] @ (1 << np.arange(RANKS))
        onto = [*np.flatnonzero(fits[:, rank]), NO_RANK, NO_RANK]
        tables["below"][0, rank], tables["above"][0, rank] = onto[:2]
    return tables, np.zeros((LAST + 1, _MOST_RUNS), RUN)
