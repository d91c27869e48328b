"""When each new move shows. One answer holds several moves, and style sheets pace them."""

from typing import NamedTuple

from games.engine.tricks.state import Course

READING_BEATS = 3
"""How long a full trick stays before the next one begins."""
LAST_BEAT = 30


class Timeline(NamedTuple):
    arrivals: dict[int, int]
    """The beat of each new move, by its place among the hand's moves."""
    clearings: dict[int, int]
    """The beat at which a full trick is taken away, by its place among the tricks."""
    end: int


def first_card(course: Course) -> int:
    """The place of the first lead among the hand's moves."""
    return len(course.bids) + (course.soloist is not None)


def schedule(course: Course, seat: int | None, moves: int, seen: int) -> Timeline:
    """Paces the moves after the first `seen`. The player's own shows at once."""
    start, arrivals, clearings, beat = first_card(course), {}, {}, 0
    tricks = (*course.tricks, course.trick)
    for place in range(seen, moves):
        index, turn = divmod(place - start, course.seats)
        if place < start:
            mover = place % course.seats if place < len(course.bids) else course.soloist
        else:
            mover = (tricks[index].leader + turn) % course.seats
            if index and not turn and place > seen:
                beat += READING_BEATS
                clearings[index - 1] = min(beat, LAST_BEAT)
        beat += place > seen or (mover != seat and not seen)
        arrivals[place] = min(beat, LAST_BEAT)
    if course.phase == "over" and arrivals:
        beat += READING_BEATS if course.tricks else 1
        clearings[len(course.tricks) - 1] = min(beat, LAST_BEAT)
    return Timeline(arrivals, clearings, min(beat, LAST_BEAT))
