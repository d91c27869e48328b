"""Runs solvers, computer players and pictures in processes apart from the web workers."""
