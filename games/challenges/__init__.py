"""Sends a deal with a result, and sets two rounds of it side by side."""
