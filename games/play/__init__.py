"""What a request does to a round, a match or a friends' table."""
