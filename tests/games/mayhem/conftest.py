import pytest

from tests.mayhem import Dealing


@pytest.fixture
def deal(play):
    return Dealing(play)
