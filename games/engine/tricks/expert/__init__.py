"""The expert: it samples the hidden cards, and searches each sample exactly.

Importing this package loads Numba. Reach it through `games.engine.tricks.bots`.
"""
