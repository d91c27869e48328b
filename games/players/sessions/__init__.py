"""What a player has stored. The only code that touches `request.session`."""
