import pytest

from tests.campaigns.cast import gather


@pytest.fixture
def party(db):
    return gather()
