from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limits") as server:
        yield server


@pytest.fixture
def server(shared_server):
    """A server at pace 0 that other tests use too. It must log no error."""
    logged = len(shared_server.log)
    yield shared_server
    shared_server.disconnect_all()
    assert " ERROR " not in shared_server.log[logged:]


@pytest.fixture
def start_server(tmp_path):
    """`start_server(*flags, pace=0)` starts a server of the test's own, with default limits."""
    with ExitStack() as running:
        yield lambda *flags, **details: running.enter_context(Server(tmp_path, *flags, **details))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()
