import django.db.models.deletion
import django.db.models.expressions
from django.conf import settings
from django.db import migrations, models

import palantir.campaigns.ids
import palantir.campaigns.tokens


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Character",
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
                ("status", models.CharField(default="active", max_length=10)),
                (
                    "borrower",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="characters",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "id"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="KidsParty",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                ("day", models.PositiveIntegerField(default=1)),
            ],
        ),
        migrations.CreateModel(
            name="PalantirHouse",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                ("options", models.JSONField(default=dict)),
                ("essences", models.JSONField(default=list)),
                ("conditions", models.JSONField(default=list)),
                ("peoples", models.JSONField(default=list)),
                ("backgrounds", models.JSONField(default=list)),
                ("talents", models.JSONField(default=list)),
                ("wares", models.JSONField(default=list)),
                ("spells", models.JSONField(default=list)),
                ("prices", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="PalantirParty",
            fields=[
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="campaigns.campaign",
                    ),
                ),
                ("day", models.PositiveIntegerField(default=1)),
                ("coins", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="HeroLink",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="link",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=palantir.campaigns.tokens.new_token, max_length=32, unique=True
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HeroStory",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="story",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("lines", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Portrait",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="portrait",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("version", models.CharField(max_length=16)),
                ("picture", models.BinaryField()),
                ("avatar", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="PrivateNotes",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="private_notes",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("text", models.TextField(default="")),
            ],
        ),
        migrations.CreateModel(
            name="Bond",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bonds",
                        to="characters.character",
                    ),
                ),
                (
                    "other",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DeletedHero",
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
                ("name", models.CharField(max_length=100)),
                ("file", models.TextField()),
                ("deleted_at", models.DateTimeField(auto_now_add=True)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HeroDraft",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("choices", models.JSONField(default=dict)),
                ("paper", models.JSONField(default=dict)),
                (
                    "seat",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.seat",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="KidsItem",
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
                ("name", models.JSONField()),
                ("count", models.PositiveSmallIntegerField()),
                ("melee", models.PositiveSmallIntegerField(null=True)),
                ("shooting", models.PositiveSmallIntegerField(null=True)),
                ("reach", models.PositiveSmallIntegerField()),
                ("armour", models.PositiveSmallIntegerField(null=True)),
                (
                    "character",
                    models.ForeignKey(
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
            name="KidsKnownSpell",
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
                ("name", models.JSONField()),
                ("school", models.CharField(max_length=12)),
                ("text", models.JSONField()),
                ("key", models.CharField(max_length=24)),
                ("spent", models.BooleanField()),
                (
                    "character",
                    models.ForeignKey(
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
            name="KidsWrittenSpell",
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
                ("name", models.JSONField()),
                ("school", models.CharField(max_length=12)),
                ("text", models.JSONField()),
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
        migrations.CreateModel(
            name="LooseBond",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("text", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="loose_bonds",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="PalantirItem",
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
                ("name", models.JSONField()),
                ("kind", models.CharField(max_length=12)),
                ("notes", models.JSONField()),
                ("slots", models.PositiveSmallIntegerField()),
                ("price", models.PositiveIntegerField()),
                ("hands", models.PositiveSmallIntegerField()),
                ("equipped", models.BooleanField()),
                ("broken", models.BooleanField()),
                ("usage", models.PositiveSmallIntegerField(null=True)),
                ("count", models.PositiveSmallIntegerField(null=True)),
                ("powers", models.JSONField()),
                ("damage", models.CharField(max_length=20)),
                ("damage_type", models.CharField(max_length=12)),
                ("range", models.CharField(max_length=12)),
                ("ammunition", models.CharField(max_length=12)),
                ("armour", models.PositiveSmallIntegerField()),
                ("piece", models.CharField(max_length=12)),
                ("spell", models.JSONField(null=True)),
                ("scroll", models.BooleanField()),
                ("capacity", models.PositiveSmallIntegerField()),
                ("coins", models.PositiveIntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "character",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "inside",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="characters.palantiritem",
                    ),
                ),
            ],
            options={
                "ordering": ("position", "id"),
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="PalantirLongAction",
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
                ("days", models.PositiveSmallIntegerField()),
                ("done", models.PositiveSmallIntegerField()),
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
        migrations.CreateModel(
            name="KidsSheet",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="kids_sheet",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("strength", models.PositiveSmallIntegerField()),
                ("agility", models.PositiveSmallIntegerField()),
                ("intelligence", models.PositiveSmallIntegerField()),
                ("skills", models.JSONField()),
                ("native_tongue", models.CharField(max_length=100)),
                ("languages", models.JSONField()),
                ("level", models.PositiveSmallIntegerField()),
                ("xp", models.PositiveIntegerField()),
                ("hit_points", models.PositiveSmallIntegerField()),
                ("max_hit_points", models.PositiveSmallIntegerField()),
                ("struggles", models.PositiveSmallIntegerField()),
                ("doomed", models.BooleanField()),
                ("tended", models.BooleanField()),
                ("school", models.CharField(max_length=12, null=True)),
                ("barred", models.PositiveSmallIntegerField()),
                ("coins", models.PositiveIntegerField()),
                ("modifier", models.SmallIntegerField()),
                ("ruled_out", models.CharField(max_length=24, null=True)),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("level__range", (1, 20))), name="kids_level"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("hit_points__lte", models.F("max_hit_points"))),
                        name="kids_hit_points",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "school__in",
                                [
                                    "illusion",
                                    "earth",
                                    "knowledge",
                                    "air",
                                    "love",
                                    "fire",
                                    "light",
                                    "royalty",
                                    "fury",
                                    "beasts",
                                    "water",
                                    "rebirth",
                                    "night",
                                    "death",
                                ],
                            )
                        ),
                        name="kids_school",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="PalantirSheet",
            fields=[
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="palantir_sheet",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("strength", models.PositiveSmallIntegerField()),
                ("dexterity", models.PositiveSmallIntegerField()),
                ("constitution", models.PositiveSmallIntegerField()),
                ("mind", models.PositiveSmallIntegerField()),
                ("charisma", models.PositiveSmallIntegerField()),
                ("people", models.JSONField(null=True)),
                ("backgrounds", models.JSONField()),
                ("talents", models.JSONField()),
                ("level", models.PositiveSmallIntegerField()),
                ("xp", models.PositiveSmallIntegerField()),
                ("endurance", models.PositiveSmallIntegerField()),
                ("bravery", models.PositiveSmallIntegerField()),
                ("coins", models.PositiveIntegerField()),
                ("wounded", models.BooleanField()),
                ("poisoned", models.BooleanField()),
                ("venom", models.BooleanField()),
                ("hunger", models.PositiveSmallIntegerField()),
                ("fed", models.BooleanField()),
                ("exhaustion", models.CharField(max_length=10)),
                ("consciousness", models.CharField(max_length=10)),
                ("countdown", models.PositiveSmallIntegerField()),
                ("just_fell", models.BooleanField()),
                ("scars", models.PositiveSmallIntegerField()),
                ("afflictions", models.JSONField()),
                ("used", models.JSONField()),
                ("auto_defence", models.BooleanField()),
                ("own_talents", models.JSONField()),
                ("essences", models.JSONField()),
                ("extensions", models.JSONField()),
                ("hope", models.JSONField()),
                ("off_balance", models.BooleanField()),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("level__range", (1, 6))), name="sheet_level"
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            (
                                "endurance__lte",
                                django.db.models.expressions.CombinedExpression(
                                    models.Value(10),
                                    "+",
                                    django.db.models.expressions.CombinedExpression(
                                        models.Value(3), "*", models.F("constitution")
                                    ),
                                ),
                            )
                        ),
                        name="sheet_endurance",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("consciousness__in", ["awake", "dying", "stable"])),
                        name="sheet_consciousness",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="PiogreSheet",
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
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="piogre_sheet",
                        serialize=False,
                        to="characters.character",
                    ),
                ),
                ("species", models.CharField(max_length=100)),
                ("level", models.PositiveSmallIntegerField()),
                ("levels_due", models.PositiveSmallIntegerField()),
                ("gains", models.JSONField()),
                ("wish", models.JSONField(null=True)),
            ],
            options={
                "abstract": False,
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            ("base_endurance__gte", 1), ("body__lte", 99), ("mind__lte", 99)
                        ),
                        name="piogresheet_numbers",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("level__range", (1, 99))), name="piogre_level"
                    ),
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="character",
            constraint=models.CheckConstraint(
                condition=models.Q(("status__in", ["active", "away", "retired", "dead"])),
                name="character_status",
            ),
        ),
        migrations.AddConstraint(
            model_name="bond",
            constraint=models.UniqueConstraint(fields=("character", "other"), name="one_bond_each"),
        ),
        migrations.AddConstraint(
            model_name="bond",
            constraint=models.CheckConstraint(
                condition=models.Q(("character", models.F("other")), _negated=True),
                name="bond_to_another",
            ),
        ),
        migrations.AddConstraint(
            model_name="herodraft",
            constraint=models.CheckConstraint(
                condition=models.Q(("seat", None), ("user", None), _connector="XOR"),
                name="draft_owner",
            ),
        ),
        migrations.AddConstraint(
            model_name="herodraft",
            constraint=models.UniqueConstraint(fields=("user", "game"), name="one_draft_a_game"),
        ),
        migrations.AddConstraint(
            model_name="kidsitem",
            constraint=models.CheckConstraint(
                condition=models.Q(("count__gte", 1)), name="kids_item_count"
            ),
        ),
        migrations.AddConstraint(
            model_name="kidsknownspell",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "school__in",
                        [
                            "illusion",
                            "earth",
                            "knowledge",
                            "air",
                            "love",
                            "fire",
                            "light",
                            "royalty",
                            "fury",
                            "beasts",
                            "water",
                            "rebirth",
                            "night",
                            "death",
                        ],
                    )
                ),
                name="kidsknownspell_school",
            ),
        ),
        migrations.AddConstraint(
            model_name="kidswrittenspell",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "school__in",
                        [
                            "illusion",
                            "earth",
                            "knowledge",
                            "air",
                            "love",
                            "fire",
                            "light",
                            "royalty",
                            "fury",
                            "beasts",
                            "water",
                            "rebirth",
                            "night",
                            "death",
                        ],
                    )
                ),
                name="kidswrittenspell_school",
            ),
        ),
        migrations.AddConstraint(
            model_name="palantiritem",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    (
                        "kind__in",
                        [
                            "weapon",
                            "armour",
                            "shield",
                            "ammunition",
                            "rations",
                            "gear",
                            "carrier",
                            "animal",
                            "outfit",
                        ],
                    )
                ),
                name="item_kind",
            ),
        ),
        migrations.AddConstraint(
            model_name="palantiritem",
            constraint=models.CheckConstraint(
                condition=models.Q(("usage__in", [0, 12, 10, 8, 6, 4])), name="item_usage"
            ),
        ),
        migrations.AddConstraint(
            model_name="palantiritem",
            constraint=models.CheckConstraint(
                condition=models.Q(("hands__lte", 2)), name="item_hands"
            ),
        ),
        migrations.AddConstraint(
            model_name="palantirlongaction",
            constraint=models.CheckConstraint(
                condition=models.Q(("done__lte", models.F("days"))), name="work_done"
            ),
        ),
    ]
