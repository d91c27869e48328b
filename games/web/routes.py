"""What the features build their addresses from."""

from collections.abc import Container

from django.urls import register_converter
from django.urls.converters import SlugConverter

from games.boards.catalog import GAMES, PATIENCE_GAMES, TRICK_GAMES


def _one_of(games: Container[str]) -> type[SlugConverter]:
    class Slug(SlugConverter):
        def to_python(self, value: str) -> str:
            if value not in games:
                raise ValueError(value)
            return value

        to_url = to_python

    return Slug


def register_games() -> None:
    register_converter(_one_of(GAMES), "game")
    register_converter(_one_of(PATIENCE_GAMES), "patience")
    register_converter(_one_of(TRICK_GAMES), "tricks")
