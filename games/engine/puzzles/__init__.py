"""Puzzles: positions of real deals, with the proof of every answer."""
