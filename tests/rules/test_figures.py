from dataclasses import dataclass

from palantir.rules.figures import Figure, label

WOLF = {"en": "Wolf", "fr": "Loup"}


@dataclass(kw_only=True)
class Wolf(Figure):
    kind = WOLF


def arrive(pack, *, alone):
    pack.append(Wolf(id=f"w{len(pack)}", name=WOLF))
    label(pack[-1], pack, alone=alone)
    return pack[-1].name["fr"]


def test_a_lone_creature_has_no_number_and_the_next_of_its_kind_is_the_second():
    pack = []

    assert [arrive(pack, alone=True), arrive(pack, alone=True)] == ["Loup", "Loup 2"]


def test_a_hidden_creature_leaves_no_gap_in_the_numbers():
    pack = [Wolf(id="lurker", name=WOLF, hidden=True)]

    assert [arrive(pack, alone=False), arrive(pack, alone=False)] == ["Loup 1", "Loup 2"]
