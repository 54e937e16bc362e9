import django.db.models.deletion
from django.db import migrations, models

import palantir.campaigns.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Counter",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=palantir.campaigns.ids.new_id,
                        editable=False,
                        max_length=24,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "position",
                    models.BigIntegerField(
                        default=palantir.campaigns.ids.next_position, editable=False
                    ),
                ),
                ("theme", models.CharField(max_length=100)),
                ("subject", models.CharField(max_length=100)),
                ("triggers", models.TextField()),
                ("thresholds", models.JSONField()),
                ("low", models.PositiveSmallIntegerField()),
                ("high", models.PositiveSmallIntegerField()),
                ("falling", models.BooleanField()),
                ("secret", models.BooleanField()),
                ("value", models.PositiveSmallIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "id"),
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("value__gte", models.F("low")), ("value__lte", models.F("high"))
                        ),
                        name="counter_in_bounds",
                    )
                ],
            },
        ),
    ]
