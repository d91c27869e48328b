"""Runs solvers and computer players in processes apart from the web workers."""
