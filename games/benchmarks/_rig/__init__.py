"""Throw-away servers, databases and browsers on loopback, for the benchmark and the tests."""
