import gc
import random
import shutil
from contextlib import closing
from types import SimpleNamespace

import pytest

from app.api.application import create_app
from app.clubs import rounds
from app.common.clock import now
from app.common.settings import Limits, Settings
from app.db.database import Database
from app.db.pool import is_read_request
from app.games import automatic
from app.games.commands import hosting
from tests.support import without_sweep
from tests.support.client import Client, Table
from tests.support.disk import CAN_MOUNT, SmallDisk
from tests.support.migrated import ReusedPostgres, drop_schema, migrate_at
from tests.support.needs import missing
from tests.support.postgres import Postgres, find_binaries
from tests.support.server import Server

BOTH_DATABASES = ["sqlite", "postgres"]


def pytest_collection_finish():
    # Otherwise the garbage collector would keep scanning the imported modules.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def outside_any_request():
    """The load shedder's mark outlasts a request, and all tests share one greenlet."""
    is_read_request.set(False)


@pytest.fixture(scope="session")
def postgres_binaries():
    return find_binaries() or missing("Postgres")


@pytest.fixture(scope="session")
def postgres(postgres_binaries):
    with Postgres(postgres_binaries) as running:
        running.configure(fsync="off")  # It is faster, and matters only in a power cut.
        yield running


@pytest.fixture(scope="session")
def scratch_url(postgres):
    return postgres.new_database()


@pytest.fixture
def postgres_url(scratch_url):
    """An empty Postgres database. Emptying one is much quicker than making one."""
    drop_schema(scratch_url)
    return scratch_url


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    return ReusedPostgres(postgres.new_database())


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    file = tmp_path_factory.mktemp("migrated") / "sevens.db"
    migrate_at(f"sqlite:///{file}")
    return file


@pytest.fixture(params=BOTH_DATABASES)
def empty_url(request, tmp_path):
    """The URL of a database with no rows. It has the schema only if the test uses `database`."""
    has_schema = "database" in request.fixturenames
    if request.param == "postgres":
        get = request.getfixturevalue
        return get("migrated_postgres").reset() if has_schema else get("postgres_url")
    if has_schema:
        shutil.copy(request.getfixturevalue("migrated_sqlite"), tmp_path)
    return f"sqlite:///{tmp_path}/sevens.db"


@pytest.fixture
def database(empty_url):
    with closing(Database.open(empty_url)) as opened:
        yield opened


@pytest.fixture
def seeded(monkeypatch):
    """The same deals, bots' choices and rounds in every run, so that no test depends on luck."""
    deals = random.Random(1)
    drawing = SimpleNamespace(token_hex=lambda length: deals.randbytes(length).hex())
    monkeypatch.setattr(hosting, "secrets", drawing)
    for module in (automatic, rounds):
        monkeypatch.setattr(module, "_chance", random.Random(2))


@pytest.fixture
def make_app(database, empty_url, seeded):
    """Makes applications that share this test's database, as separate servers would."""
    made = []

    def make(**settings):
        # A test sends requests back to back, which the usual rate limit would slow down.
        settings.setdefault("limits", Limits(read_milliseconds=1_000_000))
        made.append(create_app(Settings(empty_url, **settings)))
        return made[-1]

    yield make
    for app in made:
        service = app.extensions["sevens"]
        service.reviews.program.stop()
        service.database.close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def service(app):
    return app.extensions["sevens"]


@pytest.fixture
def api(app):
    """A caller without a token."""
    return Client(app)


@pytest.fixture
def table(api):
    return Table(api)


@pytest.fixture(scope="session", params=BOTH_DATABASES)
def server(request, tmp_path_factory):
    """A real server that tests share."""
    if request.param == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    else:
        url = f"sqlite:///{tmp_path_factory.mktemp('server')}/sevens.db"
    with Server(url, program=without_sweep.PROGRAM) as running:
        yield running


@pytest.fixture(scope="session")
def two_servers(postgres):
    """Two real servers on one Postgres, which tests share. Their periodic sweep is off."""
    url, program = postgres.new_database(), without_sweep.PROGRAM
    with Server(url, program=program) as first, Server(url, program=program) as second:
        yield first, second


@pytest.fixture
def urls(two_servers):
    return [server.url for server in two_servers]


@pytest.fixture
def small_disk():
    if not CAN_MOUNT:
        missing("The right to mount a disk")
    with SmallDisk(megabytes=120) as disk:
        yield disk


@pytest.fixture
def clock(monkeypatch):
    """Stops this process's clock. Assign to `clock.now` to set it."""
    stopped = SimpleNamespace(now=now())
    monkeypatch.setattr("app.common.clock.now", lambda: stopped.now)
    return stopped
