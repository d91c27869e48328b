"""What the commands that rebuild the data files share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any, ClassVar, Generic

from django.core.management.base import CommandError, CommandParser

from games.boards.game import Game
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import Measurements, needed
from games.engine.patience.rules import AnyPatience
from games.management.base import Command, RulesT, positive_int, read_game

_LARGEST_SIZE = 10**8


class GeneratingCommand(Command, ABC, Generic[RulesT]):
    """A command of the form `X [GAME ...] [--part PART] [--size N]`, which writes files."""

    takes: ClassVar[tuple[str, ...]] = ("--jobs",)
    games: Mapping[str, Game[RulesT]]
    parts: ClassVar[tuple[str, ...]] = ()
    size_option: ClassVar[str] = "--size"
    size_help: ClassVar[str]
    default_folder: ClassVar[Path]

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(self.games)
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        if self.parts:
            parser.add_argument("--part", choices=self.parts, help="default: all")
        parser.add_argument(
            self.size_option, dest="size", type=positive_int, metavar="N", help=self.size_help
        )
        parser.add_argument("--into", type=Path, default=self.default_folder, metavar="FOLDER")

    def handle(self, *args: Any, size: int | None, into: Path, **options: Any) -> None:
        slugs = [read_game(typed, self.games) for typed in options["games"] or self.games]
        parts = [options["part"]] if options.get("part") else self.parts or [""]
        self.size, self.folder = size, into
        if (size or 0) > _LARGEST_SIZE:
            raise CommandError(f"{self.size_option} can be {_LARGEST_SIZE:,} at most.")
        name = self.__module__.rpartition(".")[2]
        try:
            into.mkdir(parents=True, exist_ok=True)
            for slug, part in product(slugs, parts):
                self._typed = f"solitaire {name} {slug}" + (f" --part {part}" if part else "")
                self.generate(self.games[slug].rules, part)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise CommandError(f"Nothing can be written to {into}: {error.strerror}.") from None

    @abstractmethod
    def generate(self, game: type[RulesT], part: str) -> None: ...

    def made_by(self, size: int | None) -> str:
        """The command that makes the part in hand, for its files to name."""
        return f"{self._typed} {self.size_option} {size}" if size else self._typed


def measurements_of(game: type[AnyPatience]) -> Measurements:
    return needed(parts_of(game).measurements)
