from django.utils.translation import gettext_lazy as _

from games.boards.training import Exercise, IdeaText, Training
from games.engine.record import AnyRecord, Record
from games.engine.tricks.herzblatt import Herzblatt
from games.engine.tricks.rules import TrickRules
from games.engine.tricks.solo import Solo

_ALL_PASSED = "pass pass pass 8S 9S JS 8C JC 9C 9D JD KD 9H JH QH KS QC QS TC KC AC TH TD"


def _hand(game: type[TrickRules], deal: int, moves: str) -> AnyRecord:
    return Record(game(seats=3), deal, tuple(moves.split()))


# Both lessons have these steps, each with a hand of its own game.
_LAY_AWAY = Exercise(
    _hand(Solo, 227, "bid-S pass pass"),
    ("JD-TH",),
    _("You took the two blind cards. Lay away the two that stand alone in their suit."),
    _("Look for the ten without its ace, and for the other card that is alone in its suit."),
    _("The ten’s points are safe now, and you can trump both suits."),
    ("bank-tens", "shorten-suits"),
)
_DRAW_TRUMPS = Exercise(
    _hand(Solo, 227, "bid-S pass pass JD-TH"),
    ("AS", "TS"),
    _("You need 66 of the 120 card points. Lead one of your two highest trumps."),
    _("Draw their trumps first. The ace is the highest card, and the ten comes next."),
    _("An ace counts 11, a ten 10, and the court cards 4, 3 and 2."),
)
_GIVE_POINTS = Exercise(
    _hand(Solo, 11, "pass bid-D pass KH-KS AS JS"),
    ("TS",),
    _("Your partner’s ace takes this trick. Follow suit, with the card that counts most."),
    _("The trick is safe with your side, so bring the ten home."),
    _("The defenders count together, and win with 55 card points."),
)
_LAST_TRICK = Exercise(
    _hand(Solo, 68, _ALL_PASSED),
    ("AH",),
    _("All passed, so only the last trick counts. Play so that you lead to it."),
    _("The king does not beat the ten, and then somebody else leads."),
    _("You lead the last trick, and nobody can beat your king."),
    ("take-second-last",),
)
_SOLO_LESSON = (
    Exercise(
        _hand(Solo, 227, ""),
        ("bid-S",),
        _("Whoever names trumps plays alone against the others. Bid your long suit."),
        _("Take the suit in which you hold five cards, ace and ten among them."),
        _("Bid on the cards that you hold, and do not wait for a perfect hand."),
        ("bid-on-hope", "wait-for-sure-hand"),
    ),
    _LAY_AWAY,
    _DRAW_TRUMPS,
    Exercise(
        _hand(Solo, 20, "pass bid-S pass 9D-KC 8C TC 9S 9H KS AH 9C AC"),
        ("AS",),
        _("Now you defend, and cannot follow suit. What must you play?"),
        _("Play your trump."),
        _("Follow suit if you can, and else you must trump."),
    ),
    _GIVE_POINTS,
    _LAST_TRICK,
)
_HERZBLATT_LESSON = (
    Exercise(
        _hand(Herzblatt, 837, ""),
        ("bid-H",),
        _("Hearts are always trumps. Will you play this hand alone against the others?"),
        _("With five trumps, ace and ten among them, this hand should play."),
        _("Bid on the cards that you hold, and do not wait for a perfect hand."),
        ("bid-on-hope", "wait-for-sure-hand"),
    ),
    _LAY_AWAY._replace(
        position=_hand(Herzblatt, 837, "bid-H"), lines=("KD-TC",), tips=("bank-tens",)
    ),
    _DRAW_TRUMPS._replace(position=_hand(Herzblatt, 837, "bid-H KD-TC"), lines=("AH", "TH")),
    Exercise(
        _hand(Herzblatt, 488, "pass bid-H KD-QD 8S AS"),
        ("KH", "QH"),
        _("Now you defend, and cannot follow suit. Take the soloist’s ace."),
        _("That is allowed, but leaves 11 card points to the soloist. A trump takes them."),
        _("Follow suit if you can. If not, you may trump or discard."),
    ),
    _GIVE_POINTS._replace(position=_hand(Herzblatt, 120, "pass bid-H KD-QC AD 9D"), lines=("TD",)),
    _LAST_TRICK._replace(position=_hand(Herzblatt, 68, _ALL_PASSED)),
)
_IDEAS = {
    "draw-trumps": IdeaText(
        _("Draw trumps first"), _("Take their trumps away before they can use them.")
    ),
    "force-a-trump": IdeaText(
        _("Make them trump"),
        _("Lead a suit that they lack, with a card that you can spare: it costs them a trump."),
    ),
    "give-up-the-lead": IdeaText(
        _("Give up the lead"),
        _("Let them take this trick: later they have to lead into your side’s high cards."),
    ),
    "feed-the-partner": IdeaText(
        _("Let your partner throw points"),
        _("Lead a suit that your partner lacks, so that an ace or a ten comes home."),
    ),
    "reach-the-partner": IdeaText(
        _("Put your partner on lead"),
        _("Lead the card that your partner can take, and leave the next lead to them."),
    ),
    "cash-first": IdeaText(
        _("Sure tricks first"),
        _("Take what is yours while you have the lead, and only then give it up."),
    ),
    "save-the-ten": IdeaText(
        _("Save the ace or the ten"),
        _("Throw it on your side’s trick now, or it falls to the others later."),
    ),
    "keep-a-winner": IdeaText(
        _("Keep the card that wins a trick"), _("What looks easy to spare now takes a trick later.")
    ),
    "void-a-suit": IdeaText(
        _("Get rid of a suit"),
        _("When it is led, you need not follow, and can play what helps your side."),
    ),
    "give-augen": IdeaText(
        _("Give card points to your partner"), _("This trick is the place for your card points.")
    ),
    "trump-rich-tricks": IdeaText(
        _("Trump once a trick holds card points"), _("These card points are worth a trump.")
    ),
    "lead-trumps-in-defence": IdeaText(
        _("Leading trumps as a defender"),
        _("A trump lead does the soloist’s work; a side suit does not."),
    ),
    "give-augen-too-soon": IdeaText(
        _("Giving card points before the trick is safe"),
        _("The soloist is still to play, so keep your card points for later."),
    ),
    "keep-trumps": IdeaText(
        _("Side suit first"), _("Keep your trumps: you need them later, to take the rich tricks.")
    ),
    "duck": IdeaText(
        _("Let a trick go"), _("Taking this trick costs more later than it earns now.")
    ),
    "take-over": IdeaText(
        _("Take the trick"), _("Go over the cards on the table, even if it costs a high one.")
    ),
    "lead-low": IdeaText(
        _("Lead low"), _("The low card goes first; the high one has its turn later.")
    ),
    "lead-high": IdeaText(
        _("Lead high"), _("The high card must go now; later it is too late for it.")
    ),
    "pick-the-suit": IdeaText(
        _("Lead the right suit"), _("See who has to follow each suit, and who is then on lead.")
    ),
    "keep-the-right-card": IdeaText(
        _("Keep the right card"), _("What matters is which card you still hold in the next tricks.")
    ),
}
SOLO_TRAINING = Training(_SOLO_LESSON, _IDEAS)
HERZBLATT_TRAINING = Training(_HERZBLATT_LESSON, _IDEAS)
