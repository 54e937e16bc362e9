from palantir.campaigns.counters.aid import load
from tests.play.cast import text_of

STEPS = "3 : patrols\r\n\n5: the gate shuts"


def make(table, **fields):
    table.tap(table.gwen, "make_counter", **{"theme": "Alarm", "thresholds": STEPS} | fields)
    return list(load(table.campaign))[-1]


def move(table, counter, change):
    return text_of(table.tap(table.gwen, "move_counter", counter=counter, change=change))


def test_players_follow_a_counter_and_read_a_threshold_once_it_is_reached(table):
    alarm = make(table, subject="Keep", triggers="any noise")

    assert "at 3: patrols" in move(table, alarm, "+3")

    seen = table.look(table.alice).content.decode()
    assert "Alarm · Keep: 1 → 4" in seen
    assert "patrols" in seen
    assert "gate" not in seen and "any noise" not in seen
    assert "Alarm · Keep has run its course" in move(table, alarm, "+9")
    assert load(table.campaign)[alarm].value == 6


def test_a_falling_counter_starts_at_the_top_and_meets_its_thresholds_downwards(table):
    torch = make(table, falling=1, low=0, high=8)

    told = move(table, torch, "2")

    assert told.index("8 → 2") < told.index("at 5: the gate shuts") < told.index("at 3: patrols")


def test_a_secret_counter_never_reaches_a_player_until_it_is_shown(table):
    before = table.look(table.alice, "journal")
    plot = make(table, theme="Treason", secret=1)
    move(table, plot, "+2")

    for route in ("campaign", "fight", "journal", "recaps", "export_journal"):
        assert "Treason" not in text_of(table.look(table.alice, route, open=f"counter:{plot}"))
    assert text_of(table.look(table.alice, "journal")) == text_of(before)
    assert table.refusal(table.alice, "move_counter", counter=plot, change="+1")

    table.tap(table.gwen, "edit_counter", counter=plot, theme="Treason")
    assert "A counter starts at 3: Treason" in text_of(table.look(table.alice))


def test_putting_one_away_can_be_undone(table):
    alarm = make(table)
    was = load(table.campaign)
    assert "the gate shuts" in text_of(table.look(table.gwen, open=f"counter:{alarm}"))

    table.tap(table.gwen, "drop_counter", counter=alarm)
    assert load(table.campaign) == {}
    table.tap(table.gwen, "undo", entry=table.last)

    assert load(table.campaign) == was


def test_a_mistake_names_its_line(table):
    def refusal(**fields):
        return table.refusal(table.gwen, "make_counter", theme="Alarm", **fields)

    assert "“9: too far”: write a number from 1 to 6" in refusal(thresholds="2: ok\n9: too far")
    assert "less than 5" in refusal(low=4, high=4)
