"""The switches of the casual player. Each is a tip or a mistake of the strategy pages."""

from enum import StrEnum
from typing import TypeAlias


class TrickHabit(StrEnum):
    BANK_TENS = "bank-tens"
    """As soloist, lay away a side ten whose ace you lack: its 10 Augen are then safe.
    Without the habit, tens stay in the hand and low cards go."""

    SHORTEN_SUITS = "shorten-suits"
    """As soloist, lay away from your shortest side suits, so that you can trump them.
    Without the habit, the length of a suit plays no part in the choice."""

    DRAW_TRUMPS = "draw-trumps"
    """As soloist, lead trumps while the others may hold some, and side aces only after that.
    Without the habit, trumps are led last."""

    GIVE_AUGEN = "give-augen"
    """As defender, put your richest card on a trick that a partner is set to win.
    Without the habit, that trick gets your cheapest card."""

    TRUMP_RICH_TRICKS = "trump-rich-tricks"
    """In Herzblatt, where trumping is a choice: trump an opponent's trick once it holds Augen.
    Without the habit, you discard and save your trumps for as long as you can."""

    TAKE_SECOND_LAST = "take-second-last"
    """When all have passed, try to win the second last trick: its winner leads the last one,
    which the others often cannot follow. Without the habit, the highest card is kept to the end."""

    BID_ON_HOPE = "bid-on-hope"
    """Mistake: count on the blind, and bid with a hand that is a trump short of a sound bid."""

    WAIT_FOR_SURE_HAND = "wait-for-sure-hand"
    """Mistake: pass until the hand holds a trump more than a sound bid needs."""

    LEAD_TRUMPS_IN_DEFENCE = "lead-trumps-in-defence"
    """Mistake: as defender, lead a trump whenever you hold one."""

    GIVE_AUGEN_TOO_SOON = "give-augen-too-soon"
    """Mistake: as defender, put your richest card on a partner's trick
    although the soloist is still to play and may hold a higher card."""


TrickHabits: TypeAlias = frozenset[TrickHabit]

MISTAKES: TrickHabits = frozenset(
    {
        TrickHabit.BID_ON_HOPE,
        TrickHabit.WAIT_FOR_SURE_HAND,
        TrickHabit.LEAD_TRUMPS_IN_DEFENCE,
        TrickHabit.GIVE_AUGEN_TOO_SOON,
    }
)
SOUND_HABITS: TrickHabits = frozenset(TrickHabit) - MISTAKES

MEASURED_HABITS = {
    "solo": (
        *(TrickHabit.BANK_TENS, TrickHabit.SHORTEN_SUITS, TrickHabit.DRAW_TRUMPS),
        *(TrickHabit.GIVE_AUGEN, TrickHabit.TAKE_SECOND_LAST),
        *(TrickHabit.BID_ON_HOPE, TrickHabit.WAIT_FOR_SURE_HAND, TrickHabit.LEAD_TRUMPS_IN_DEFENCE),
    ),
    "herzblatt": (
        *(TrickHabit.BANK_TENS, TrickHabit.DRAW_TRUMPS, TrickHabit.TRUMP_RICH_TRICKS),
        *(TrickHabit.GIVE_AUGEN, TrickHabit.TAKE_SECOND_LAST),
        *(TrickHabit.BID_ON_HOPE, TrickHabit.WAIT_FOR_SURE_HAND, TrickHabit.GIVE_AUGEN_TOO_SOON),
    ),
}
"""Each game's five tips and three mistakes."""


def bot_name(habit: TrickHabit) -> str:
    """The name of the casual player with this one switch turned."""
    return f"with-{habit}" if habit in MISTAKES else f"without-{habit}"
