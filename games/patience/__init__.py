"""The patience table and its review."""
