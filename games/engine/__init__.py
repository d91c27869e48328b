"""The rules, solvers and computer players. Plain Python: nothing here imports Django."""
