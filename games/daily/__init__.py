"""The deals of the day: what a player has done, how others fared, and the calendar."""
