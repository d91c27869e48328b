"""Why something was refused. A game adds the reasons of its own rules in its `texts`."""

from collections.abc import Callable, Mapping

from django.utils.translation import gettext_lazy as _

from games.boards.wording.cards import card_name
from games.boards.wording.sentences import Text, sentence
from games.engine.cards import Card
from games.engine.errors import Refusal

REFUSALS: dict[str, Text] = {
    "no-move": _("No move was given."),
    "malformed": _("“%(text)s” is not a move in this game."),
    "bad-line": _("Move %(place)s (%(text)s) cannot be played: %(cause)s"),
    "round-over": _("This round has already ended."),
    "stock-empty": _("The stock is empty."),
    "not-on-top": _("That card is not on top of a pile."),
    "nothing-to-undo": _("There is no move to undo."),
    "nothing-to-redo": _("There is no move to redo."),
    "nothing-to-restart": _("This round is already at its start."),
    "link-cut-off": _("The moves in this link are damaged. Perhaps its end was cut off."),
    "too-many-moves": _("A round can have at most %(limit)s moves."),
    "unknown-game": _("There is no game “%(text)s” here; choose from %(choices)s."),
    "unknown-variant": _("There is no variant “%(text)s”; choose from %(choices)s."),
    "unknown-choice": _("“%(text)s” is not on offer; choose from %(choices)s."),
    "bad-seats": _("A table has %(low)s to %(high)s seats, not “%(text)s”."),
    "bad-deal-number": _("“%(text)s” is not a deal number; those run from 1 to %(limit)s."),
    "deal-out-of-range": _("There is no deal %(text)s; deal numbers run from 1 to %(limit)s."),
    "ambiguous-number": _(
        "“%(text)s” could be one number or several; leave out the comma or use spaces."
    ),
    "backward-range": _("The range %(text)s runs backwards; put the lower number first."),
    "sidestep": _("That does no harm, but there is a more direct way. Try another move."),
    "not-offered": _("This game does not offer that."),
    "stale": _("The table had moved on, perhaps in another tab. This is how it stands now."),
    "duplicate": _("That move had already been played."),
    "expired": _("This round is no longer stored. You can play the deal again from the start."),
    "damaged": _("Some of your stored play could not be read. You can play on from here."),
    "bad-form": _("The request was incomplete, so nothing was played. Please try again."),
    "warming-up": _("The computer is still warming up. Please try again in a moment."),
    "busy": _("Too many searches are running just now. Please try again in a moment."),
    "search-failed": _("The search broke off without an answer. Please try again."),
    "too-many-searches": _("That was a lot of questions for one minute. Please wait a moment."),
    "too-many-newcomers": _(
        "Too many new players have come from your network just now. "
        "Please try again later, and allow cookies."
    ),
    "too-many-tables": _("You have opened too many tables this hour. Please try again later."),
    "too-many-imports": _("You have imported too many files this hour. Please try again later."),
    "no-daily-deal": _("There is no deal of the day for “%(text)s”, or not yet."),
    "no-table": _("There is no table at this link. Tables expire after a year of rest."),
    "no-puzzle": _("There is no puzzle “%(text)s”; the numbers run from 1 to %(limit)s."),
    "bad-place": _("This round has no move “%(text)s”; its last one is number %(limit)s."),
    "no-hand": _("There is no finished hand to review at this address."),
    "hand-too-old": _(
        "A table keeps the reviews of its last %(limit)s hands, and this one is older."
    ),
    "foreign-match": _(
        "That match against the computer belongs to someone else, or to another browser. "
        "To play together, open a table of friends here and send its link."
    ),
    "no-such-member": _("Nobody at this table is called “%(text)s”."),
    "no-request": _("That request has already been answered."),
    "too-much-talk": _("You can say %(limit)s things a minute. Let the others have a word too."),
    "name-missing": _("Please give a name, so that the others know who you are."),
    "name-too-long": _("A name can have at most %(limit)s characters."),
    "name-taken": _("Someone at this table is already called “%(text)s”. Pick another name."),
    "name-in-standings": _(
        "“%(text)s” has played here before, and is in the standings. "
        "If that is not you, pick another name."
    ),
    "name-is-pronoun": _("The others would take “%(text)s” for themselves. Pick another name."),
    "table-full": _("This table is full: it has room for %(limit)s people."),
    "not-seated": _("You have no seat at this table."),
    "not-playing": _("You are not playing in this hand."),
    "seat-away": _("The computer is playing for you. Take your seat back first."),
    "host-only": _("Only the host can do that."),
    "host-active": _("You can take over as host once nothing has happened for %(limit)s seconds."),
    "match-running": _("The match has already begun."),
    "no-hints": _("There are no hints at a table of friends."),
    "not-finished": _("Only a round that you have finished can be sent as a challenge."),
    "no-challenge": _("There is no challenge at this link, or its sender has deleted it."),
    "too-many-challenges": _(
        "You have sent too many challenges this hour. Please try again later."
    ),
    "bad-code": _("A code has %(limit)s letters and digits, and never 0, 1, I, L or O."),
    "own-code": _("This device shows that code. Type it on the other one."),
    "no-code": _("That code is wrong, has been used, or is over %(limit)s minutes old."),
    "pairing-over": _(
        "Nothing was connected: the other device has cancelled, or time ran out. "
        "You can begin again."
    ),
    "no-device": _("That device had already been removed."),
    "removed-meanwhile": _("One of the two devices has just been removed. Please begin again."),
    "deleted-meanwhile": _("Your data was deleted while the file was being read."),
    "too-many-codes": _("That was too many codes. Please wait ten minutes."),
    "too-many-devices": _("At most %(limit)s devices can be connected. Remove one first."),
    "no-recovery": _(
        "This recovery link does not work: it is mistyped, has been replaced or withdrawn, "
        "or its data has expired."
    ),
    "file-not-stored": _("The server could not store the file: it is busy, or its disk is full."),
    "file-missing": _("Choose a file first."),
    "file-too-large": _("A file can be at most %(limit)s MB."),
    "file-unreadable": _("The file is damaged: it cannot be read as JSON."),
    "file-foreign": _("This is not a file that this site has exported."),
    "file-newer": _("This file comes from a newer version of the site."),
    "file-too-many": _("An import can bring your statistics to at most %(limit)s results."),
    "file-bad-part": _("The file is damaged in “%(text)s”."),
    "file-bad-entry": _("The file is damaged: entry %(place)s of “%(text)s” is not valid."),
    "not-confirmed": _("Tick the box to confirm. Nothing was deleted."),
    "deck-too-large": _("A deck file can be at most %(limit)s KB."),
    "deck-not-text": _("The deck file is not text in UTF-8 or UTF-16."),
    "layout-misfit": _("The file holds a layout, but not that of a new deal of this game."),
    "deck-empty": _("The deck holds no cards."),
    "not-a-card": _("“%(text)s” in the deck is not a card."),
    "deck-foreign": _("The deck holds cards that this game does not use: %(cards)s."),
    "deck-doubled": _("The deck holds these cards more than once: %(cards)s."),
    "deck-missing": _("The deck lacks these cards: %(cards)s."),
    "deck-doubled-and-missing": _("The deck holds %(cards)s more than once and lacks %(missing)s."),
}


def explain(
    refusal: Refusal,
    own: Mapping[str, Text] | None = None,
    name_card: Callable[[Card], str] = card_name,
) -> str:
    details = dict(refusal.details)
    if "cause" in details:
        details["cause"] = explain(details["cause"], own, name_card)
    return sentence((own or {}).get(refusal.code) or REFUSALS[refusal.code], details, name_card)
