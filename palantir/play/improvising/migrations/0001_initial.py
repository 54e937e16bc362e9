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
            name="KeptPerson",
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
                ("name", models.CharField(max_length=100)),
                ("look", models.TextField()),
                ("mannerism", models.TextField()),
                ("quirk", models.TextField()),
                ("notes", models.TextField()),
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
            },
        ),
    ]
