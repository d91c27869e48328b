"""Puts the engine's cards and reason codes into the reader's language."""
