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
            name="CampaignTable",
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
                ("title", models.CharField(max_length=100)),
                ("source", models.CharField(blank=True, max_length=1000)),
                ("dice", models.PositiveSmallIntegerField()),
                ("sides", models.PositiveSmallIntegerField()),
                ("bonus", models.SmallIntegerField(default=0)),
                ("entries", models.JSONField()),
                ("stands_for", models.CharField(blank=True, max_length=24)),
                ("revision", models.CharField(blank=True, max_length=64)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="random_tables",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("stands_for", ""), _negated=True),
                        fields=("campaign", "stands_for"),
                        name="one_stand_in",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("dice__gte", 1), ("sides__gte", 1)),
                        name="table_has_dice",
                    ),
                ],
            },
        ),
    ]
