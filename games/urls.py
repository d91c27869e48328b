"""The features' addresses. Their words are translated, so each language has its own."""

from django.urls import include, path

from games.web.routes import register_games

register_games()

# Those with the most requests come first.
FEATURES = ("patience", "tricks", "friends", "daily", "trainer", "challenges", "pages")
urlpatterns = [path("", include(f"games.{feature}.urls")) for feature in FEATURES]
