from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("combat", "0002_magic_shakes_morale"),
    ]

    operations = [
        migrations.AddField(
            model_name="piogrefight",
            name="hit",
            field=models.JSONField(null=True),
        ),
    ]
