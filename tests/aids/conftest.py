import pytest

from tests.play.cast import Evening


@pytest.fixture
def table(db):
    return Evening()
