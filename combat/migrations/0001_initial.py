import django.db.models.deletion
from django.db import migrations, models

import palantir.campaigns.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("bestiary", "0001_initial"),
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Combatant",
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
                ("name", models.JSONField(null=True)),
                ("number", models.PositiveSmallIntegerField(default=0)),
                ("side", models.CharField(default="heroes", max_length=10)),
                ("hidden", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "id"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Fight",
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
                ("name", models.JSONField()),
                ("phase", models.CharField(max_length=12)),
                ("round", models.PositiveIntegerField()),
                ("turn", models.CharField(max_length=24)),
                ("acting", models.CharField(max_length=24, null=True)),
                ("taken", models.JSONField()),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="fight",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="KidsFoe",
            fields=[
                (
                    "combatant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="combat.combatant",
                    ),
                ),
                ("creature", models.JSONField()),
                ("hit_points", models.PositiveSmallIntegerField()),
                ("fled", models.BooleanField()),
                ("paid", models.BooleanField()),
                ("modifier", models.SmallIntegerField()),
                ("ruled_out", models.CharField(max_length=24, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Encounter",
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
                ("notes", models.TextField()),
                ("options", models.JSONField(default=dict)),
                ("revision", models.CharField(max_length=64)),
                ("last_fight", models.CharField(default="", max_length=24)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="encounters",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "id"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="KidsFight",
            fields=[
                (
                    "fight",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="combat.fight",
                    ),
                ),
                ("acted", models.BooleanField()),
                ("loot_coins", models.PositiveIntegerField()),
                ("loot", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="PalantirFight",
            fields=[
                (
                    "fight",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="combat.fight",
                    ),
                ),
                ("opening", models.CharField(max_length=10, null=True)),
                ("spent", models.SmallIntegerField()),
                ("quivers", models.JSONField()),
                ("loot_coins", models.PositiveIntegerField()),
                ("loot", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="PiogreFight",
            fields=[
                (
                    "fight",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="combat.fight",
                    ),
                ),
                ("scores", models.JSONField()),
                ("order", models.JSONField()),
                ("spent", models.JSONField()),
            ],
        ),
        migrations.AddField(
            model_name="combatant",
            name="fight",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="combatants",
                to="combat.fight",
            ),
        ),
        migrations.CreateModel(
            name="PalantirTally",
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
                ("dealt", models.PositiveIntegerField()),
                ("lost", models.PositiveIntegerField()),
                ("felled", models.PositiveIntegerField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="combat.fight",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PalantirCreature",
            fields=[
                (
                    "combatant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="combat.combatant",
                    ),
                ),
                ("creature", models.JSONField()),
                ("leader", models.BooleanField()),
                ("endurance", models.PositiveSmallIntegerField()),
                ("wounds", models.PositiveSmallIntegerField()),
                ("left", models.CharField(max_length=10)),
                ("bloodied", models.BooleanField()),
                ("hurt_by", models.JSONField()),
                ("used", models.JSONField()),
                ("stood_firm", models.JSONField()),
                ("tags", models.JSONField()),
                ("afflictions", models.JSONField()),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("left__in", ["", "fled", "yielded"])),
                        name="creature_left",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PiogreFoe",
            fields=[
                ("skills", models.JSONField()),
                ("instincts", models.JSONField()),
                ("traits", models.JSONField()),
                ("body", models.PositiveSmallIntegerField()),
                ("mind", models.PositiveSmallIntegerField()),
                ("base_endurance", models.PositiveSmallIntegerField()),
                ("endurance", models.PositiveSmallIntegerField()),
                ("heroism", models.PositiveSmallIntegerField()),
                ("wounds", models.JSONField()),
                ("items", models.JSONField()),
                ("focuses", models.JSONField()),
                ("shrugged_off", models.PositiveSmallIntegerField()),
                (
                    "combatant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="combat.combatant",
                    ),
                ),
                ("kin", models.JSONField()),
                ("text", models.JSONField()),
                ("left", models.BooleanField()),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("base_endurance__gte", 1), ("body__lte", 99), ("mind__lte", 99)
                        ),
                        name="piogrefoe_numbers",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="EncounterGroup",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("built_in", models.CharField(max_length=24, null=True)),
                ("on_the_fly", models.JSONField(null=True)),
                ("count", models.PositiveSmallIntegerField()),
                ("side", models.CharField(max_length=10)),
                ("hidden", models.BooleanField()),
                ("marks", models.JSONField(default=list)),
                (
                    "encounter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="groups",
                        to="combat.encounter",
                    ),
                ),
                (
                    "own",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="encounter_groups",
                        to="bestiary.creature",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("side__in", ["heroes", "enemies"])), name="group_side"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("built_in__isnull", False),
                                ("on_the_fly__isnull", True),
                                ("own", None),
                            ),
                            models.Q(
                                ("built_in", None),
                                ("on_the_fly__isnull", True),
                                ("own__isnull", False),
                            ),
                            models.Q(
                                ("built_in", None), ("on_the_fly__isnull", False), ("own", None)
                            ),
                            _connector="OR",
                        ),
                        name="group_of_one_creature",
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="combatant",
            constraint=models.CheckConstraint(
                condition=models.Q(("side__in", ["heroes", "enemies"])), name="combatant_side"
            ),
        ),
        migrations.AddConstraint(
            model_name="combatant",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("character__isnull", True), ("name__isnull", True), _connector="XOR"
                ),
                name="hero_or_creature",
            ),
        ),
    ]
