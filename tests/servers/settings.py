"""For servers whose tests ask no question: loading the search kernels takes most of a start."""

from solitaire_site.settings import *  # noqa: F403

SEARCH_PROCESSES = 0
