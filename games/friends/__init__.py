"""Tables of friends: who sits there, what they may do, how a table is stored and shown."""
