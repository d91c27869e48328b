"""Removes data: what has expired, and what a player asks to have deleted."""
