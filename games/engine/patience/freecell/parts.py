from games.engine.patience.parts import Advisor, Parts, Solver, Strategies


def _solver() -> Solver:
    from games.engine.patience.freecell import solver

    return solver


def _advisor() -> Advisor:
    from games.engine.patience.freecell import advisor

    return advisor


def _strategies() -> Strategies:
    from games.engine.patience.freecell import players

    return players


PARTS = Parts(_solver, _advisor, _strategies)
