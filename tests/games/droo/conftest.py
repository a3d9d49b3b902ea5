from contextlib import ExitStack

import pytest

from droom.engine import Refused
from droom.testing import registered
from tests.games.droo.evening import TOYS


@pytest.fixture
def toys():
    with ExitStack() as stack:
        for game in TOYS:
            stack.enter_context(registered(game))
        yield


@pytest.fixture
def refusal():
    """The code with which a call is refused."""

    def code(call, *args, **kwargs):
        with pytest.raises(Refused) as refused:
            call(*args, **kwargs)
        return refused.value.code

    return code
