"""Everything that a player has begun and not finished."""
