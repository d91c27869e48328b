"""The real settings plus the probes of `urls.py`, which no other server has."""

from solitaire_site.settings import *  # noqa: F403

ROOT_URLCONF = "games.benchmarks._rig.urls"
