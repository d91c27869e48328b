"""The real settings, with the minimal game."""

from pathlib import Path

from solitaire_site.settings import *  # noqa: F403
from solitaire_site.settings import INSTALLED_APPS, TEMPLATES

INSTALLED_APPS = [*INSTALLED_APPS, "tests.minimal"]
TEMPLATES = [TEMPLATES[0] | {"DIRS": [*TEMPLATES[0]["DIRS"], Path(__file__).parent / "templates"]}]
