"""Tables of friends: who sits there, what they may do, and how a table is stored."""
