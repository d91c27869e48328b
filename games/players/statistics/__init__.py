"""A player's results: counting, summing up, export and import."""
