"""Reads cards, moves, decks and deal numbers as people type them."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from games.engine.cards import CARD_INDEX, Card, Deck
from games.engine.deals import MAX_DEAL
from games.engine.errors import BadInput, MalformedMove, excerpt

MAX_MOVES = 1000
MAX_DECK_BYTES = 64 * 1024

_PLAIN = str.maketrans(
    {
        **dict(zip("♣♧♦♢♥♡♠♤", "CCDDHHSS", strict=True)),
        **dict.fromkeys("‐‑‒–—−", "-"),
        # Byte order marks, zero-width spaces and the emoji selectors behind suit symbols.
        **dict.fromkeys("\ufeff\u200b\ufe0e\ufe0f", ""),
    }
)
_SEPARATORS = re.compile(r"""[\s,;"'“”„‘’\[\]]+""")
# Of Freecell Solver, Black Hole Solver and PySol: labels, empty piles, and face-down cards.
_LAYOUT_MARKS = re.compile(
    r"^[ \t]*(?:(?:free ?cells|fc):[- \t]*|(?:talon|foundations?|founds)?:)|\b[CDHS]-0\b|[<>]",
    re.IGNORECASE | re.MULTILINE,
)
_BEGUN = re.compile(r"\b[CDHS]-[0-9ATJQK]")
_NUMBER = re.compile(r"(?:#|N[RO]\.?)?\s*([0-9]+|[0-9]{1,3}(?:[.,'’_ ][0-9]{3})+)")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).strip().upper()


def _words(text: str) -> list[str]:
    words = [word for word in _SEPARATORS.split(text.replace("\ufeff", "")) if word]
    joined = re.sub(r" ?([-–—]) ?", r"\1", " ".join(words))
    return joined.split()


def read_card(text: str) -> Card | None:
    plain = _plain(text).replace("10", "T")
    return next((card for card in (plain, plain[::-1]) if card in CARD_INDEX), None)


def move_parts(text: str) -> list[str]:
    """The parts between a move's dashes: cards in their notation, all else in capitals."""
    parts = _plain(text[:40]).split("-")
    return [read_card(part) or part.strip() for part in parts]


def is_card(part: str) -> bool:
    return part in CARD_INDEX


def malformed(text: str) -> MalformedMove:
    if not text.strip():
        return MalformedMove("no-move")
    return MalformedMove("malformed", text=excerpt(text))


def split_moves(text: str) -> list[str]:
    moves = _words(text)
    if len(moves) > MAX_MOVES:
        raise BadInput("too-many-moves", limit=MAX_MOVES)
    return moves


def read_deal_number(text: str) -> int:
    plain = _plain(text)
    match = _NUMBER.fullmatch(plain.removeprefix("-"))
    if match is None:
        raise BadInput("bad-deal-number", text=excerpt(text), limit=MAX_DEAL)
    digits = re.sub(r"\D", "", match[1]).lstrip("0")
    if plain.startswith("-") or not 0 < len(digits) <= 10 or int(digits) > MAX_DEAL:
        raise BadInput("deal-out-of-range", text=excerpt(text), limit=MAX_DEAL)
    return int(digits)


def read_deal_ranges(text: str) -> list[range]:
    """Numbers and ranges such as `7 100-199`, in the order given."""
    ranges = []
    for word in re.split(r"[\s;]+", re.sub(r"\s?-\s?", "-", " ".join(_plain(text).split()))):
        if re.fullmatch(r"#?[0-9]{1,3}(,[0-9]{3})+", word):
            raise BadInput("ambiguous-number", text=excerpt(word))
        for item in filter(None, word.split(",")):
            first, dash, last = item.partition("-")
            if not (dash and first and last):
                first = last = item
            low, high = read_deal_number(first), read_deal_number(last)
            if low > high:
                raise BadInput("backward-range", text=excerpt(item))
            ranges.append(range(low, high + 1))
    return ranges


def read_deck(content: bytes, pack: Deck, layout: Sequence[Deck] = ()) -> Deck:
    """Cards in dealing order, or else in the lines of `layout`, which is that of the pack."""
    if len(content) > MAX_DECK_BYTES:
        raise BadInput("deck-too-large", limit=MAX_DECK_BYTES // 1024)
    try:
        text = content.decode(json.detect_encoding(content)).replace("\xa0", " ")
    except UnicodeDecodeError:
        raise BadInput("deck-not-text") from None
    bare, marks = _LAYOUT_MARKS.subn(" ", text)
    if _BEGUN.search(bare):
        raise BadInput("layout-misfit")
    lines = [cards for line in bare.splitlines() if (cards := _cards(line))]
    if list(map(len, lines)) == list(map(len, layout)) != []:
        dealt = dict(zip(chain(*layout), chain(*lines), strict=True))
        return checked_deck(tuple(map(dealt.__getitem__, pack)), pack)
    if marks:
        raise BadInput("layout-misfit")
    return checked_deck(tuple(chain(*lines)), pack)


def _cards(text: str) -> list[Card]:
    cards = []
    for word in _words(text):
        if (card := read_card(word)) is None:
            raise BadInput("not-a-card", text=excerpt(word))
        cards.append(card)
    return cards


def checked_deck(deck: Deck, pack: Deck) -> Deck:
    counts = Counter(deck)
    foreign = [card for card in counts if card not in pack]
    doubled = [card for card, count in counts.items() if count > 1]
    missing = [card for card in pack if card not in counts]
    if not deck:
        raise BadInput("deck-empty")
    if foreign:
        raise BadInput("deck-foreign", cards=foreign)
    if doubled and missing:
        raise BadInput("deck-doubled-and-missing", cards=doubled, missing=missing)
    if doubled:
        raise BadInput("deck-doubled", cards=doubled)
    if missing:
        raise BadInput("deck-missing", cards=missing)
    return deck
