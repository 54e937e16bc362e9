import pytest

from tests.play.kids.cast import Afternoon


@pytest.fixture
def table(db):
    return Afternoon()
