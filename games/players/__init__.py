"""All that is stored about a player."""
