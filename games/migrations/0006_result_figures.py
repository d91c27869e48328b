from typing import Any

from django.db import migrations, models

from games.engine.patience.figures import count_moves


def count_stored_moves(apps: Any, editor: Any) -> None:
    rounds = apps.get_model("games", "Result").objects.filter(seats=1).exclude(moves="")
    last = 0
    while rows := list(rounds.filter(pk__gt=last).order_by("pk").values_list("pk", "moves")[:5000]):
        editor.connection.cursor().executemany(
            "UPDATE games_result SET length = %(length)s, draws = %(draws)s, chain = %(chain)s"
            " WHERE id = %(id)s",
            [{"id": id, **count_moves(moves)} for id, moves in rows],
        )
        last = rows[-1][0]


class Migration(migrations.Migration):
    dependencies = [("games", "0005_accuracy_method")]

    operations = [
        migrations.RemoveIndex("result", "results_by_game"),
        *(
            migrations.AddField(
                "result", name, models.PositiveSmallIntegerField(null=True, blank=True)
            )
            for name in ("length", "draws", "chain", "passes")
        ),
        migrations.RunPython(count_stored_moves, migrations.RunPython.noop),
        migrations.AddIndex(
            "result",
            models.Index(
                fields=[
                    *("player", "game", "outcome", "variant", "helped", "deal"),
                    *("score", "length", "draws", "chain", "passes"),
                ],
                name="results_with_figures",
            ),
        ),
    ]
