"""Turns a player's view into what a template draws, and holds each game's own words."""
