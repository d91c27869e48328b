import platform
from dataclasses import asdict
from importlib import import_module
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.benchmarks import Reading, part_names
from games.engine.errors import excerpt
from games.management import base

_OUTCOMES = {True: "met", False: "MISSED", None: ""}


class Command(base.Command):
    help = "Measures the project against its targets, on one core."
    takes = ("--json",)

    def add_arguments(self, parser: CommandParser) -> None:
        parts = ", ".join(part_names())
        parser.add_argument("parts", metavar="PART", nargs="*", help=f"{parts} (default: all)")
        parser.add_argument("--quick", action="store_true", help="small samples, rough figures")

    def handle(self, *args: Any, **options: Any) -> None:
        known = part_names()
        names = dict.fromkeys(name.strip().lower() for name in options["parts"] or known)
        for name in names:
            if name not in known:
                raise CommandError(
                    f"There is no benchmark “{excerpt(name)}”; choose from {', '.join(known)}."
                )
        if not options["json"]:
            self.report(f"Python {platform.python_version()} on {platform.platform(terse=True)}")
        for name in names:
            try:
                part = import_module(f"games.benchmarks.{name}")
            except ModuleNotFoundError as error:
                raise CommandError(f"{name} needs {error.name}: pip install '.[dev]'.") from None
            if not options["json"]:
                summary = (part.__doc__ or "").strip().partition("\n")[0]
                self.report(f"\n{name}: {summary}")
            for row in part.run(options["quick"]):
                self.emit(_described(row), part=name, **asdict(row), met=row.met)


def _described(row: Reading) -> str:
    bounds = (("at least", row.at_least), ("at most", row.at_most))
    target = ", ".join(f"{word} {bound:g}" for word, bound in bounds if bound is not None)
    figure = f"{_rounded(row.figure):>9} {row.unit:<7}"
    return f"  {row.name:<48} {figure} {target:<14} {_OUTCOMES[row.met]:<6} {row.note}".rstrip()


def _rounded(figure: float) -> str:
    return f"{figure:,.0f}" if abs(figure) >= 1000 else f"{figure:.4g}"
