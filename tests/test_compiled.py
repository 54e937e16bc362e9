import pytest
from django.http import Http404

from palantir.campaigns.models import Seat
from palantir.compiled import compiled
from tests.campaigns.cast import gather


def seats(campaign_id, user_id, is_gm):
    others = Seat.objects.filter(campaign=campaign_id, is_gm=is_gm).exclude(user=user_id)
    return others.select_related("campaign")


def test_it_gives_what_the_orm_gives_and_builds_each_shape_once(db, django_assert_num_queries):
    built = []
    query = compiled(lambda *given: built.append(given) or seats(*given))

    for party in (gather("One"), gather("Two")):
        for is_gm in (True, False):
            given = (party.campaign.id, party.alice.user_id, is_gm)
            expected = seats(*given).get()
            with django_assert_num_queries(1):
                (found,) = query(*given)
                assert (found, found.awake_leases, found.created_at, found.campaign.name) == (
                    (expected, {}, expected.created_at, expected.campaign.name)
                )
            assert compiled(lambda *each: seats(*each).values())(*given) == [
                *seats(*given).values()
            ]
    assert len(built) == 2


def test_an_argument_is_never_sql(db):
    gather()
    with pytest.raises(Http404):
        compiled(seats).or_404("' OR '%s' <> '", 0, True)


def test_an_argument_that_the_query_reworks_is_refused(db):
    with pytest.raises(TypeError, match="does not reach the query"):
        compiled(lambda name: Seat.objects.filter(name__startswith=name))("A")
