"""A puzzle: trying it, and seeing why."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from games.boards.catalog import GAMES, PATIENCE_GAMES
from games.boards.picture import blocks_of
from games.boards.training import IdeaText
from games.boards.wording.figures import percent
from games.boards.wording.hints import idea_words
from games.boards.wording.sentences import sentence
from games.engine.errors import BadInput, BadLine, Refusal, excerpt
from games.engine.game import Move
from games.engine.notation import MAX_MOVES, split_moves
from games.engine.patience.catalog import parts_of
from games.engine.patience.endings import BuildingEndings, Endings, Memory
from games.engine.patience.rules import DEAL, PatienceRules
from games.engine.puzzles.puzzle import ideas_of, level_of
from games.engine.puzzles.trying import Attempt, Line, Reason
from games.engine.tricks.ideas import IDEAS, richest_lost_trick
from games.engine.tricks.pack import ALL_AUGEN, augen
from games.engine.tricks.settlement import WINNING_AUGEN
from games.measured import puzzles
from games.play.addresses import address, deal_address
from games.players.sessions.access import player_of
from games.trainer import library, tries
from games.trainer.views.tables import TrainerTable, posted_move, selection, show
from games.web.notices import NO_NOTICE, Notice, carried_notice, is_htmx, refused, see_other
from games.web.packs import in_chosen_pack
from games.web.pictures import picture_of


@dataclass
class Page:
    attempt: Attempt
    standing: tries.Standing
    idea: str = ""
    """The idea that the player has asked to practise."""
    solution_at: int | None = None
    """The place in the solution, while that is shown."""
    ending_at: int | None = None
    """The place in what comes of the last move, once the player steps through it."""

    def __post_init__(self) -> None:
        self.puzzle, self.start = self.attempt.puzzle, self.attempt.start
        self.rules, self.game = self.start.record.rules, GAMES[self.standing.slug]
        self.seat = 0 if self.game.is_patience else self.start.record.state.course.turn
        self.is_over = self.attempt.is_over or self.solution_at is not None
        self.is_solved = self.attempt.is_solved
        self.shows_solution = self.solution_at is not None or self.is_solved

    @property
    def address(self) -> str:
        query: dict[str, Any] = {"idea": self.idea, "moves": ",".join(self.attempt.moves)}
        if self.attempt.moves and not self.is_over:
            query["by"] = self.mark
        if self.solution_at is not None:
            query["show"] = f"solution-{self.solution_at}"
        elif self.ending_at is not None:
            query["show"] = f"ending-{self.ending_at}"
        return address("puzzle", self.game.slug, self.puzzle.id, **query)

    @property
    def mark(self) -> str:
        """Tells the player's own address from a friend's."""
        whose = f"{self.standing.player} {self.game.slug} {self.puzzle.id}"
        return blake2b(whose.encode(), digest_size=3).hexdigest()

    @property
    def next_address(self) -> str:
        return address("puzzles", self.game.slug, idea=self.idea, after=self.puzzle.id)

    @property
    def round_address(self) -> str:
        record = self.start.record
        return deal_address(self.rules, self.puzzle.deal, record.moves, seat=self.seat)

    @property
    def label(self) -> str:
        if tries.puzzle_of(timezone.localdate())[:2] == (self.game, self.puzzle.id):
            return _("Puzzle of the day")
        if not self.is_over and self.puzzle.id in self.standing.tries:
            return _("repetition")
        return (_("easy"), _("medium"), _("hard"))[level_of(self.puzzle.rating)]

    @cached_property
    def line(self) -> Line:
        return self.attempt.solution if self.shows_solution else self.attempt.ending

    @cached_property
    def length(self) -> int:
        """A last move that would show unseen cards is told, and not made."""
        shows_cards = self.line.moves[-1] == DEAL and bool(self._memory.unseen)
        return len(self.line.moves) - shows_cards

    @property
    def place(self) -> int:
        wanted = self.solution_at if self.shows_solution else self.ending_at
        if wanted is None:
            wanted = self.length if self.is_solved else 1
        return min(wanted, self.length)

    @property
    def steps(self) -> dict[str, str]:
        name = "solution" if self.shows_solution else "ending"
        places = {"back": self.place - 1, "next": self.place + 1}
        return {way: f"{name}-{at}" for way, at in places.items() if 0 <= at <= self.length}

    def table(self, notice: Notice, seen: int | None = None) -> TrainerTable:
        record = self.attempt.record
        if self.is_over:
            record = self.line.after(self.place)
            notice = Notice(advised=self._coming, error=notice.error)
        options = {"is_playing": not self.is_over, "seat": self.seat, "seen": seen}
        # A stray tap on the stock must not cost the one try that is rated.
        is_rated = self.puzzle.id not in self.standing.tries
        asks = is_rated and self.attempt.moves[-1:] != (DEAL,)
        return TrainerTable.of(record, notice, shows_all=True, asks_before_dealing=asks, **options)

    @property
    def task(self) -> str:
        goal = _("Right. Go on.") if self.attempt.moves else self._goal
        leads = not self.game.is_patience and not self.attempt.record.state.course.trick.cards
        return f"{goal} " + _("Lead a card.") if leads else goal

    @property
    def _goal(self) -> str:
        if self._memory.unseen:
            return _("Make your chance to win as high as it can be, and then deal.")
        if self._memory.face_down:
            variant = self.game.texts.variants[self.rules.variant].name
            return _("Play on without losing any of your chance to win.") + f" ({variant})"
        if self.game.is_patience:
            return _("This round can still be won. Find the way.")
        if self.seat == self.start.record.state.course.soloist:
            return _("You play alone. Reach %(augen)s card points against the best defence.") % {
                "augen": WINNING_AUGEN
            }
        return _("You defend. Get your side to %(augen)s card points.") % {
            "augen": ALL_AUGEN - WINNING_AUGEN + 1
        }

    @property
    def verdict(self) -> str:
        """On the player's own last move."""
        facts = {"best": percent(self.puzzle.chance), "chance": percent(self.attempt.chance)}
        if self.shows_solution:
            best = "" if self.puzzle.chance == 1 else _("The best chance: %(best)s.") % facts
            if not self._reason:
                return best
            key = self._reason.right, self._reason.wrong
            facts["right"], facts["wrong"] = map(self.game.layout.describe, key)
            words = _("Move %(turn)s: “%(right)s”, not “%(wrong)s”.")
            return words % (facts | {"turn": self._reason.turn}) + f" {best}"
        facts["move"] = self.game.layout.describe(self.attempt.moves[-1])
        if self.attempt.chance == 0:
            return _("After “%(move)s” there is no win.") % facts
        return _("“%(move)s” leaves a chance of %(chance)s instead of %(best)s.") % facts

    @property
    def caption(self) -> str:
        """On the position that is shown."""
        record = self.line.after(self.place)
        if self._coming and self.place == self.length:
            is_told = self.is_solved or (self.attempt.chance == 0 and not self.shows_solution)
            return "" if is_told else _("Now the cards that are dealt decide.")
        if self._coming:
            move = self.game.layout.describe(self._coming)
            if self.game.is_patience:
                return _("Next: %(move)s.") % {"move": move}
            name = self.table(NO_NOTICE).hand.names[record.state.course.turn]
            return _("Next (%(name)s): %(move)s.") % {"name": name, "move": move}
        if not isinstance(self.rules, PatienceRules):
            own, others = self.table(NO_NOTICE).augen
            if own >= WINNING_AUGEN:
                return _("The soloist has %(augen)s card points, and wins.") % {"augen": own}
            return _("The defence has %(augen)s card points, and wins.") % {"augen": others}
        if left := self.rules.cards_left(record.state):
            # Where moves go to and fro, a line shows simple play, and stops early.
            is_best = not isinstance(self._endings, BuildingEndings)
            words = _("The best ending: %(left)s.") if is_best else ""
            return words % {"left": self.game.texts.left_over(left)}
        return "" if self.is_solved else _("The round is won.")

    @property
    def told_idea(self) -> dict[str, Any]:
        name = self._reason.idea if self._reason else ""
        if not (name or self.game.is_patience or self.shows_solution):
            return {"text": self._what_it_costs}
        text = self.game.training.ideas.get(name) or IdeaText(
            _("Count it through"),
            _("No rule of thumb helps here: only what follows shows the difference."),
        )
        if (reason := self._reason) and isinstance(self.rules, PatienceRules):
            view = self.rules.view(reason.position.state)
            words = idea_words(self.rules, view, name, reason.right, reason.wrong)
            text = text._replace(sentence=words)
        return {"text": text, "tip": library.tip_of(self.game, name)}

    @property
    def _what_it_costs(self) -> IdeaText:
        """For a wrong card that no proven idea speaks against: the worst trick that follows."""
        state, wrong = self.attempt.record.state, self.attempt.moves[-1]
        view, right = self.rules.view(state, self.seat), self.attempt.right_moves[0]
        end = self.line.after(len(self.line.moves)).state.course
        trick, seat = richest_lost_trick(end, len(state.course.tricks), self.seat)
        words = _("%(name)s then takes a trick of %(augen)s card points with the %(card)s.")
        name, card = self.table(NO_NOTICE).hand.names[seat], trick.best_card(end.trump)
        idea = self.game.training.ideas[ideas_of(IDEAS, self.rules, view, right, wrong)[0]]
        cost = sentence(words, {"name": name, "augen": augen(trick.cards), "card": card})
        return IdeaText(idea.title, f"{idea.sentence} {cost}")

    @property
    def chances(self) -> list[tuple[str, float, bool]]:
        """Where the player went wrong, or else at the start; the best first."""
        went_wrong = self.attempt.is_over and not self.is_solved
        choice = self.attempt if went_wrong else self.start
        own = self.attempt.moves[-1:] if went_wrong else self.attempt.moves[:1]
        moves = {choice.label(move): move for move in (*reversed(choice.chances), *own)}.values()
        rows = [(self.game.layout.describe(m), choice.chances[m], m in own) for m in moves]
        return sorted(rows, key=lambda row: -row[1])

    @property
    def was_rated(self) -> bool:
        """Whether the rating's latest change came from this puzzle, and no try has followed."""
        latest = next(reversed(self.standing.tries.values()), None)
        is_first = latest and latest.puzzle == self.puzzle.id and latest.first == latest.last
        return bool(latest and is_first and latest.solved == self.is_solved)

    @property
    def gain(self) -> int:
        return self.standing.rating - self.standing.history[-2]

    @cached_property
    def _reason(self) -> Reason | None:
        return (self.attempt.solving if self.shows_solution else self.attempt).reason(self.idea)

    @property
    def _coming(self) -> Move:
        return self.line.moves[self.place] if self.place < len(self.line.moves) else ""

    @property
    def _endings(self) -> Endings[Any] | None:
        return endings() if (endings := parts_of(self.rules).endings) else None

    @property
    def _memory(self) -> Memory:
        return self._endings.memory(self.start.record.state) if self._endings else Memory()


@require_http_methods(["GET", "HEAD", "POST"])
def next_puzzle(request: HttpRequest, slug: str) -> HttpResponse:
    """A post skips a puzzle for good."""
    if not puzzles.in_use(slug):
        raise Http404
    idea, after = _read_idea(slug, request.GET), request.GET.get("after", "")[:6]
    player = player_of(request)
    number = tries.Standing(player.id, slug).next_puzzle(
        idea, _read_number(slug, after) if after else 0, player.puzzles.get(slug, 0)
    )
    if request.method == "POST":
        tries.keep_open(request, slug, number)
    return see_other(address("puzzle", slug, number, idea=idea))


@require_safe
def daily_puzzle(request: HttpRequest) -> HttpResponse:
    return see_other(tries.puzzle_of(timezone.localdate()).address)


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
@in_chosen_pack
def puzzle(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    attempt = library.try_at(slug, _read_number(slug, number))
    query = request.POST if request.method == "POST" else request.GET
    for place, move in enumerate(split_moves(query.get("moves", ""))[:MAX_MOVES], 1):
        try:
            attempt = attempt.play(move)
        except Refusal as cause:
            raise BadLine(place, move, cause) from None
    standing = tries.Standing(player_of(request).id, slug)
    page = _showing(Page(attempt, standing, _read_idea(slug, request.GET)), query.get("show", ""))
    seen = None
    if request.method == "POST":
        seen = len(attempt.record.moves) if "move" in query and not attempt.is_over else None
        page, notice = _play(request, page)
        if not is_htmx(request):
            return see_other(page.address, notice)
    else:
        notice = carried_notice(request)
        # The address of somebody else's try must neither spoil the puzzle nor solve it.
        is_foreign = page.is_over or query.get("by") != page.mark
        if is_foreign and attempt.puzzle.id not in standing.tries:
            page = Page(attempt.start, standing, page.idea)
    context = {
        "page": page,
        "kind": "puzzle",
        "title": _("Puzzle %(number)s") % {"number": attempt.puzzle.id},
        "action": address("puzzle", slug, attempt.puzzle.id, idea=page.idea),
        "picture": address("puzzle-picture", slug, attempt.puzzle.id),
    }
    return show(request, "trainer/puzzle.html", page.table(notice, seen), page.address, context)


@require_safe
def picture(request: HttpRequest, slug: str, number: str) -> HttpResponse:
    record = library.try_at(slug, _read_number(slug, number)).record
    if slug in PATIENCE_GAMES:
        return picture_of(blocks_of(TrainerTable.of(record, is_playing=False).layout))
    view = record.rules.view(record.state, record.state.course.turn)
    return picture_of([[view.course.trick.cards], [view.hand]])


def _play(request: HttpRequest, page: Page) -> tuple[Page, Notice]:
    form, notice, is_new = request.POST, NO_NOTICE, False
    try:
        if "again" in form:
            page = Page(page.start, page.standing, page.idea)
        elif "select" in form:
            notice = selection(request)
        elif "show" not in form:
            attempt = page.attempt.play(posted_move(request, page.rules))
            page, is_new = replace(page, attempt=attempt), True
    except Refusal as refusal:
        notice = refused(refusal, page.game.texts.refusals)
    gives_up = "show" in form and not page.attempt.is_over
    if page.is_over and (is_new or gives_up or page.puzzle.id not in page.standing.tries):
        tries.note(request, page.game.slug, page.puzzle.id, page.is_solved)
        page = replace(page, standing=replace(page.standing))
    elif is_new:
        tries.keep_open(request, page.game.slug, page.puzzle.id)
    return page, notice


def _showing(page: Page, text: str) -> Page:
    name, _dash, place = text.partition("-")
    if not text:
        return page
    if name in ("solution", "ending") and place.isascii() and place.isdigit():
        at = int(place[:3])
        return replace(page, solution_at=at) if name == "solution" else replace(page, ending_at=at)
    raise BadInput("unknown-choice", text=excerpt(text), choices=["solution-0", "ending-0"])


def _read_number(slug: str, text: str) -> int:
    count = len(puzzles.entries(slug))
    with suppress(ValueError):
        if text.isascii() and 1 <= int(text[:12]) <= count:
            return int(text[:12])
    raise BadInput("no-puzzle", text=excerpt(text), limit=count) if count else Http404()


def _read_idea(slug: str, query: QueryDict) -> str:
    idea = query.get("idea", "")
    known = sorted({name for entry in puzzles.in_use(slug) for name in entry.ideas}) if idea else []
    if idea and idea not in known:
        raise BadInput("unknown-choice", text=excerpt(idea), choices=known)
    return idea
