"""The trainer: lessons, puzzles with a rating, second tries at mistakes, and progress."""
