"""What all commands share: short errors, and the arguments GAME and DEALS."""

import json
import sys
from abc import ABC, abstractmethod
from argparse import ArgumentTypeError
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from math import isfinite
from typing import Any, ClassVar, Generic, NoReturn, TypeVar

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import translation
from tqdm import tqdm

from games.boards.catalog import GAMES
from games.boards.game import Game
from games.boards.wording.refusals import explain
from games.engine.errors import BadInput, BadLine, Refusal, excerpt
from games.engine.game import AnyRules
from games.engine.notation import MAX_DECK_BYTES, read_deal_ranges, read_deck, split_moves
from games.engine.parallel import map_in_order
from games.engine.record import AnyRecord, Deal, Record
from games.engine.tricks.rules import read_seats

T = TypeVar("T")
RulesT = TypeVar("RulesT", bound=AnyRules)


def positive_int(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text[:12]) > 0):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not a whole number above 0")
    return int(text)


def positive_float(text: str) -> float:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        number = 0
    if not (isfinite(number) and number > 0):
        raise ArgumentTypeError(f"“{excerpt(text)}” is not a number above 0")
    return number


_SHARED_OPTIONS: dict[str, dict[str, Any]] = {
    "--seats": {"help": "trick games: 2 to 5 (default 4)"},
    "--moves": {"default": "", "help": "separated by spaces or commas"},
    "--lively": {"action": "store_true", "help": "trick games: with lively deals only"},
    "--jobs": {"type": positive_int, "default": 1, "metavar": "J", "help": "processes (default 1)"},
    "--json": {"action": "store_true", "help": "one JSON object a line"},
}


class Deals:
    """The deals asked for, in order. Lazy, since a range may hold billions."""

    def __init__(self, *groups: Sequence[Deal]) -> None:
        self._groups = groups

    def __len__(self) -> int:
        return sum(map(len, self._groups))

    def __iter__(self) -> Iterator[Deal]:
        return chain(*self._groups)


class _OneSentenceParser(CommandParser):
    def error(self, message: str) -> NoReturn:
        if self.called_from_command_line:
            self.exit(2, f"{self.prog}: {message}\n")
        raise CommandError(message)

    def parse_args(self, args: Any = None, namespace: Any = None) -> Any:
        # Lets options stand anywhere, even between GAME and DEALS.
        return self.parse_intermixed_args(args, namespace)


class Command(BaseCommand):
    """Speaks English, and turns a refusal into one sentence."""

    takes: ClassVar[tuple[str, ...]] = ()
    """Which of the shared options."""
    requires_system_checks: Any = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        parser.__class__ = _OneSentenceParser
        for option in self.takes:
            parser.add_argument(option, **_SHARED_OPTIONS[option])
        return parser

    def execute(self, *args: Any, **options: Any) -> Any:
        self.options = options
        with translation.override("en"):
            try:
                return super().execute(*args, **options)
            except Refusal as refusal:
                game = GAMES.get(_slug(options.get("game") or ""))
                own = game.texts.refusals if game else None
                raise CommandError(explain(refusal, own, name_card=str)) from None

    def report(self, line: str) -> None:
        self.stdout.write(line)
        # Lines may come minutes apart, and a pipe would hold them back.
        self.stdout.flush()

    def emit(self, for_people: str, **fields: Any) -> None:
        self.report(json.dumps(fields) if self.options["json"] else for_people)

    def each(self, work: Callable[[Any], T], deals: Deals | Sequence[int]) -> Iterable[T]:
        """In order, on `--jobs` processes."""
        return self.progress(map_in_order(work, deals, self.options["jobs"]), len(deals))

    def progress(self, items: Iterable[T], total: int, unit: str = "deal") -> Iterable[T]:
        """A bar on standard error, once the work has taken a second."""
        interval = 0.1 if sys.stderr.isatty() else 10
        return tqdm(items, total=total, unit=unit, delay=1, mininterval=interval, leave=False)


class GameCommand(Command, ABC, Generic[RulesT]):
    """A command of the form `X GAME DEALS`. Subclasses write `run`."""

    games: Mapping[str, Game[RulesT]]

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("game", metavar="GAME", help=", ".join(self.games))
        parser.add_argument("deals", metavar="DEALS", nargs="*", help="such as 7 100-199")
        parser.add_argument("--deck", metavar="FILE", help="cards in dealing order; - is stdin")
        parser.add_argument("--variant", default="standard")

    def handle(self, *args: Any, **options: Any) -> None:
        self.game = self.games[read_game(options["game"], self.games)]
        rules = self._rules()
        self.run(rules, self._deals(rules))

    @abstractmethod
    def run(self, rules: RulesT, deals: Deals) -> None: ...

    def record(self, rules: AnyRules, deal: Deal) -> AnyRecord:
        """The deal after `--moves`."""
        try:
            return Record(rules, deal).play_all(split_moves(self.options["moves"]))
        except BadLine as refusal:
            words = explain(refusal, self.game.texts.refusals, name_card=str)
        raise CommandError(f"Deal {deal}: {words}" if isinstance(deal, int) else words)

    def emit_deal(self, deal: Deal, for_people: str, **fields: Any) -> None:
        number = deal if isinstance(deal, int) else None
        heading = "Deck" if number is None else f"Deal {number}"
        self.emit(f"{heading}: {for_people}", deal=number, **fields)

    def _rules(self) -> RulesT:
        variant, seats = self.options["variant"].strip().lower(), self.options.get("seats")
        if seats is not None and self.game.is_patience:
            raise CommandError(f"{self.game.name} is played alone, so it takes no --seats.")
        return self.game.rules_for(variant, None if seats is None else read_seats(seats))

    def _deals(self, rules: AnyRules) -> Deals:
        ranges, path = read_deal_ranges(" ".join(self.options["deals"])), self.options["deck"]
        if bool(ranges) == (path is not None):
            raise CommandError("Name the deals either by number (7 100-199) or with --deck FILE.")
        if ranges:
            return Deals(*ranges)
        try:
            with sys.stdin.buffer if path == "-" else open(path, "rb") as file:
                content = file.read(MAX_DECK_BYTES + 1)
        except OSError as error:
            raise CommandError(f"The deck file {path} cannot be read: {error.strerror}.") from None
        return Deals([read_deck(content, rules.pack, rules.written_out(rules.pack))])


def read_game(typed: str, known: Collection[str]) -> str:
    slug = _slug(typed)
    if slug not in known:
        raise BadInput("unknown-game", text=excerpt(typed), choices=list(known))
    return slug


def _slug(typed: str) -> str:
    return typed.strip().lower().replace(" ", "-").replace("_", "-")
