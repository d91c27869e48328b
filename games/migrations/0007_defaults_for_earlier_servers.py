from django.db import migrations, models
from django.db.models.functions import Now
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("games", "0006_result_figures")]

    operations = [
        migrations.AlterField(
            "accuracy", "method", models.PositiveSmallIntegerField(default=1, db_default=1)
        ),
        migrations.AlterField(
            "challenge", "sent", models.DateTimeField(default=timezone.now, db_default=Now())
        ),
    ]
