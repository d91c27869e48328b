"""Packs templates, static files and compiled translations into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackAssets(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        translations = runpy.run_path(str(root / "solitaire_site" / "translations.py"))
        compiled = translations["compile_translations"](root / "locale")
        for path in (root / "templates", root / "static", *compiled):
            packed = Path("solitaire_site") / path.relative_to(root)
            build_data["force_include"][str(path)] = packed.as_posix()
