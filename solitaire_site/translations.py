"""Compiles the translations without GNU gettext."""

import os
from pathlib import Path

import polib


def compile_translations(locale_dir: Path) -> list[Path]:
    """Brings every .mo file up to date, and returns them all."""
    compiled = []
    for source in sorted(locale_dir.glob("*/LC_MESSAGES/*.po")):
        target = source.with_suffix(".mo")
        if not target.exists() or target.stat().st_mtime < source.stat().st_mtime:
            # Several processes may start at once; none may read half a file.
            draft = source.with_suffix(f".{os.getpid()}.mo")
            polib.pofile(str(source)).save_as_mofile(str(draft))
            draft.chmod(0o644)  # Whoever compiles it may not be the one who serves.
            draft.replace(target)
        compiled.append(target)
    return compiled
