"""The table of Solo and Herzblatt against the computer, and its review."""
