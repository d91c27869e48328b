"""What the commands that rebuild the data files share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from django.core.management.base import CommandError, CommandParser

from games.boards.catalog import measured_patience
from games.engine.parallel import map_in_order
from games.engine.patience.catalog import parts_of
from games.engine.patience.parts import needed
from games.engine.patience.rules import AnyPatience
from games.management import base

T = TypeVar("T")

_LARGEST_SIZE = 10**8


def games_or_all(typed: Iterable[str], known: Collection[str]) -> list[str]:
    return [base.read_game(name, known) for name in typed] or list(known)


@contextmanager
def writing_into(folder: Path) -> Iterator[None]:
    """Creates the folder, and turns a failure to write there into one sentence."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise CommandError(f"Nothing can be written to {folder}: {error.strerror}.") from None


class GeneratingCommand(base.Command, ABC):
    """A patience command of the form `X [GAME ...] [--part PART] [--size N]`."""

    parts: ClassVar[tuple[str, ...]]
    size_help: ClassVar[str]
    default_folder: ClassVar[Path]
    takes_jobs: ClassVar[bool] = True

    def add_arguments(self, parser: CommandParser) -> None:
        games = ", ".join(measured_patience())
        parser.add_argument("games", metavar="GAME", nargs="*", help=f"{games} (default: all)")
        parser.add_argument("--part", choices=self.parts, help="default: all")
        parser.add_argument("--size", type=base.positive_int, metavar="N", help=self.size_help)
        parser.add_argument("--into", type=Path, default=self.default_folder, metavar="FOLDER")
        if self.takes_jobs:
            parser.add_argument("--jobs", type=base.positive_int, default=1, metavar="J")

    def handle(self, *args: Any, **options: Any) -> None:
        slugs = games_or_all(options["games"], measured_patience())
        self.folder: Path = options["into"]
        self.size: int | None = options["size"]
        self._jobs = options.get("jobs", 1)
        if (self.size or 0) > _LARGEST_SIZE:
            raise CommandError(f"--size can be {_LARGEST_SIZE:,} at most.")
        with writing_into(self.folder):
            for slug in slugs:
                game = measured_patience()[slug].rules
                self.measurements = needed(parts_of(game).measurements)
                for part in [options["part"]] if options["part"] else self.parts:
                    name = self.__module__.rpartition(".")[2]
                    size = f" --size {self.size}" if self.size else ""
                    made_by = f"solitaire {name} {slug} --part {part}{size}"
                    self.generate(game, part, made_by)

    @abstractmethod
    def generate(self, game: type[AnyPatience], part: str, made_by: str) -> None: ...

    def each(self, work: Callable[[int], T], deals: Iterable[int]) -> Generator[T, None, None]:
        return map_in_order(work, deals, self._jobs)
