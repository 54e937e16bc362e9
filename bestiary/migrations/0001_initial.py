import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import palantir.campaigns.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Creature",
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
                ("game", models.CharField(max_length=20)),
                ("name", models.CharField(max_length=100)),
                ("folded_name", models.TextField()),
                ("revision", models.CharField(max_length=64)),
                (
                    "made_at",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="creatures",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("folded_name", "id"),
            },
        ),
        migrations.CreateModel(
            name="KidsStats",
            fields=[
                (
                    "creature",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="kids",
                        serialize=False,
                        to="bestiary.creature",
                    ),
                ),
                ("look", models.CharField(max_length=12)),
                ("level", models.PositiveSmallIntegerField()),
                ("strength", models.PositiveSmallIntegerField()),
                ("agility", models.PositiveSmallIntegerField()),
                ("intelligence", models.PositiveSmallIntegerField()),
                ("hit_points", models.PositiveSmallIntegerField()),
                ("melee_levels", models.PositiveSmallIntegerField()),
                ("melee", models.PositiveSmallIntegerField(null=True)),
                ("shooting_levels", models.PositiveSmallIntegerField()),
                ("shooting", models.PositiveSmallIntegerField(null=True)),
                ("armour", models.PositiveSmallIntegerField(null=True)),
                ("text", models.TextField()),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("hit_points__gte", 1), ("level__gte", 1)),
                        name="kids_living_creature",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PalantirStats",
            fields=[
                (
                    "creature",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="palantir",
                        serialize=False,
                        to="bestiary.creature",
                    ),
                ),
                ("level", models.PositiveSmallIntegerField()),
                ("endurance", models.PositiveSmallIntegerField()),
                ("armour", models.PositiveSmallIntegerField()),
                ("attacks", models.PositiveSmallIntegerField()),
                ("damage", models.PositiveSmallIntegerField()),
                ("damage_type", models.CharField(max_length=12)),
                ("abilities", models.JSONField()),
                ("description", models.TextField()),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "damage_type__in",
                                [
                                    "physical",
                                    "fire",
                                    "acid",
                                    "cold",
                                    "lightning",
                                    "poison",
                                    "silver",
                                    "chaos",
                                ],
                            )
                        ),
                        name="stats_damage_type",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            ("attacks__gte", 1), ("endurance__gte", 1), ("level__gte", 1)
                        ),
                        name="stats_of_a_living_creature",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="PiogreStats",
            fields=[
                (
                    "creature",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="piogre",
                        serialize=False,
                        to="bestiary.creature",
                    ),
                ),
                ("body", models.PositiveSmallIntegerField()),
                ("mind", models.PositiveSmallIntegerField()),
                ("endurance", models.PositiveSmallIntegerField()),
                ("body_defence", models.PositiveSmallIntegerField()),
                ("mind_defence", models.PositiveSmallIntegerField()),
                ("skills", models.JSONField()),
                ("instincts", models.JSONField()),
                ("traits", models.JSONField()),
                ("text", models.TextField()),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("body_defence__gte", 3),
                            ("endurance__gte", 1),
                            ("mind_defence__gte", 3),
                        ),
                        name="piogre_stats",
                    )
                ],
            },
        ),
    ]
