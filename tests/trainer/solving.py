"""Plays puzzles through their pages."""

from games.trainer.library import try_at


def right_line(slug, number):
    attempt = try_at(slug, number)
    solution = attempt.solution
    while not attempt.is_over:
        attempt = attempt.play(
            solution.moves[len(attempt.record.moves) - len(solution.start.moves)]
        )
    return attempt.moves


def wrong_move(slug, number):
    attempt = try_at(slug, number)
    return next(move for move in attempt.chances if move not in attempt.right_moves)


def solve(visitor, slug, number, htmx=True):
    visitor.open(f"/{slug}/aufgabe/{number}/")
    return visitor.play(*right_line(slug, number), htmx=htmx)


def miss(visitor, slug, number, htmx=True):
    visitor.open(f"/{slug}/aufgabe/{number}/")
    return visitor.play(wrong_move(slug, number), htmx=htmx)
