from games.engine.patience.parts import Advisor, Parts, Practice, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.tripeaks import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.tripeaks import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.tripeaks import players

    return players


def _practice() -> Practice:
    from games.engine.patience.tripeaks import practice

    return practice


PARTS = Parts(_solver, _advisor, _strategies, _practice)
