from django.db import models
from django.db.models.functions import Now
from django.utils import timezone


class Result(models.Model):
    """One try of one player at one deal."""

    OPEN, LOST, WON = "open", "lost", "won"
    RANKING = (OPEN, LOST, WON)
    NO_NUMBER = 0
    """The deal of a hand among friends, or of one that ran when it was exported."""

    player = models.CharField(max_length=32)
    game = models.CharField(max_length=20)
    variant = models.CharField(max_length=20)
    deal = models.PositiveIntegerField()
    seats = models.PositiveSmallIntegerField(default=1)
    seat = models.PositiveSmallIntegerField(default=0)
    outcome = models.CharField(max_length=4, default=OPEN)
    score = models.SmallIntegerField(null=True)
    """Patience: the cards left at the end. Trick games: the stake."""
    retried = models.BooleanField(default=False)
    """Whether a move was undone."""
    helped = models.BooleanField(default=False)
    level = models.CharField(max_length=10, default="")
    """The pool that the deal was picked from; empty for a deal that nobody had looked at."""
    moves = models.TextField(default="")
    # Counted from the moves, so that the database can find a player's bests.
    length = models.PositiveSmallIntegerField(null=True, blank=True)
    draws = models.PositiveSmallIntegerField(null=True, blank=True)
    chain = models.PositiveSmallIntegerField(null=True, blank=True)
    passes = models.PositiveSmallIntegerField(null=True, blank=True)
    with_friends = models.BooleanField(default=False)
    started = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True)
    """A round may be left and finished later. Streaks follow the order of the ends."""

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "game", "variant", "deal", "seats", "seat", "started"],
                name="one_per_try",
            )
        ]
        # With these, totals and bests read no row of a long history.
        indexes = [
            models.Index(
                fields=[
                    *("player", "game", "outcome", "variant", "helped", "deal"),
                    *("score", "length", "draws", "chain", "passes"),
                ],
                name="results_with_figures",
            ),
            models.Index(fields=["player", "started"], name="results_by_time"),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.deal}: {self.outcome}"


class PuzzleTry(models.Model):
    """How one player has fared with one puzzle."""

    player = models.CharField(max_length=32)
    game = models.CharField(max_length=20)
    puzzle = models.PositiveIntegerField()
    solved = models.BooleanField()
    """At the first try, which alone counts for the rating."""
    first = models.DateTimeField()
    last = models.DateTimeField()
    due = models.DateField(null=True)
    """When a missed puzzle comes back."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "puzzle"], name="one_per_puzzle")
        ]

    def __str__(self) -> str:
        return f"{self.game} puzzle {self.puzzle}"


class Accuracy(models.Model):
    """What the review made of one of a player's rounds."""

    player = models.CharField(max_length=32)
    game = models.CharField(max_length=20)
    round = models.CharField(max_length=16)
    """A digest of rules, deal and seat."""
    accuracy = models.FloatField()
    method = models.PositiveSmallIntegerField(default=1, db_default=1)
    """Accuracies of different methods cannot be compared."""
    mistakes = models.TextField()
    """Each as `kind:position`, or as its kind alone; separated by spaces."""
    reviewed = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "game", "round"], name="one_per_review")
        ]

    def __str__(self) -> str:
        return f"{self.game}: {self.accuracy:.0%}"


class FriendsTable(models.Model):
    token = models.CharField(max_length=32, primary_key=True)
    revision = models.PositiveIntegerField(default=0)
    data = models.TextField()
    changed = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"table at revision {self.revision}"


class RequestCount(models.Model):
    """The costly requests of one player or one network address in one span of time."""

    key = models.CharField(max_length=32, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} requests until {self.expires}"


class DailyCount(models.Model):
    """How a deal of the day went for everyone. It names nobody, and so outlasts its players."""

    game = models.CharField(max_length=20)
    deal = models.PositiveIntegerField()
    finished = models.PositiveIntegerField(default=0)
    won_alone = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "deal"], name="one_per_daily")]

    def __str__(self) -> str:
        return f"{self.game} {self.deal}: {self.won_alone} of {self.finished}"


class Challenge(models.Model):
    """A finished round or hand that its player has sent to others. The link holds no move."""

    token = models.CharField(max_length=16, primary_key=True)
    player = models.CharField(max_length=32, db_index=True)
    game = models.CharField(max_length=20)
    variant = models.CharField(max_length=20)
    deal = models.PositiveIntegerField()
    seats = models.PositiveSmallIntegerField(default=1)
    seat = models.PositiveSmallIntegerField(default=0)
    strength = models.CharField(max_length=10, default="")
    lively = models.BooleanField(default=False)
    moves = models.TextField()
    retried = models.BooleanField(default=False)
    helped = models.BooleanField(default=False)
    answers = models.ForeignKey("self", models.SET_NULL, null=True, related_name="replies")
    sent = models.DateTimeField(default=timezone.now, db_default=Now())

    def __str__(self) -> str:
        return f"{self.game} {self.deal}"


class Pairing(models.Model):
    """A code that one browser shows and another takes. Both are named by their session keys."""

    code = models.CharField(max_length=8, primary_key=True)
    expires = models.DateTimeField(db_index=True)
    offered_by = models.CharField(max_length=40, db_index=True)
    offered_on = models.CharField(max_length=40)
    offer_confirmed = models.BooleanField(default=False)
    taken_by = models.CharField(max_length=40, default="", db_index=True)
    taken_on = models.CharField(max_length=40, default="")
    taking_confirmed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"pairing until {self.expires}"


class RecoveryLink(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    """Of the secret in the link, which is shown once and not kept."""
    session = models.ForeignKey("sessions.Session", models.CASCADE)

    def __str__(self) -> str:
        return "recovery link"
