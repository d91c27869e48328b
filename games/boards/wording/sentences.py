"""Fills a sentence with the details of a reason."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias

from django.utils.formats import number_format

from games.boards.wording.cards import SUIT_NAMES, card_name
from games.engine.cards import CARD_INDEX, Card
from games.engine.game import Move

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise

Text: TypeAlias = "_StrOrPromise"


def sentence(
    template: Text, details: Mapping[str, Any], name_card: Callable[[Card], str] = card_name
) -> str:
    """Cards are named. `cards` and `missing` hold several, `suit` a suit, and `text` a user's."""

    def spoken(key: str, value: Any) -> Any:
        match key:
            case "text":
                return value
            case "cards" | "missing":
                return ", ".join(map(name_card, value))
            case "suit":
                return SUIT_NAMES[value]
            case "choices":
                return ", ".join(value)
            case "limit":
                return number_format(value, force_grouping=True)
        return name_card(value) if isinstance(value, str) and value in CARD_INDEX else value

    text = str(template) % {key: spoken(key, value) for key, value in details.items()}
    return text[:1].upper() + text[1:]


def about_move(template: Text, move: Move) -> str:
    """`card` is what stands before the dash, and `other` or `pile` what stands after it."""
    card, _dash, place = move.partition("-")
    return sentence(template, {"card": card, "pile" if place.isdigit() else "other": place})
