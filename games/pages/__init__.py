"""The start page, the prose, and the pages about the player."""
