"""Reads what the project's commands have generated into games/data/."""
