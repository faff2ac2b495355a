import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from app.common import clock
from app.common.settings import Settings
from app.db.database import Database
from app.wiring import Service
from sevens.engine.timeouts import timeout_action
from tests.support import sql
from tests.support.browser import LANDSCAPE, LARGE_TEXT, Visitor, screen_name
from tests.support.client import Client, Table
from tests.support.needs import missing
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def launch():
    """Starts the first of the named Chromiums that is installed."""
    # insecure.test leads to the same loopback server, but is not a secure origin.
    mapped = "MAP insecure.test 127.0.0.1, MAP localhost 127.0.0.1"
    rules = f"--host-resolver-rules={mapped}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

    def start(*names):
        path = next(filter(None, map(shutil.which, names)), None) or missing("Chromium")
        return playwright.chromium.launch(executable_path=path, args=[rules, "--disable-gpu"])

    with sync_playwright() as playwright:
        yield start


@pytest.fixture(scope="session")
def browser(launch):
    # The headless shell is preferred: it draws no window for each visitor, so it is much quicker.
    return launch("chromium-headless-shell", "chromium", "chromium-browser")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('site')}/sevens.db"
    with Server(url, SEVENS_WEBHOOK_ALLOW_PRIVATE="1") as running:
        yield running


@pytest.fixture
def visit(browser, site):
    """Opens the site on a new phone. No visit may leave an error in the console."""
    visitors = []

    def open_page(*arguments, host="127.0.0.1", **options):
        visitors.append(
            Visitor(browser, site.url.replace("127.0.0.1", host), *arguments, **options)
        )
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    # The site is shared, and a listed game would show on the next test's first page.
    with closing(Database.open(site.database_url)) as database:
        sql.run(database, "UPDATE games SET listed = false WHERE listed")
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture(params=[LARGE_TEXT, LANDSCAPE], ids=screen_name)
def screen(request):
    """The two screens with the least room. test_layout.py also tries the roomier ones."""
    return request.param


@pytest.fixture
def api(site):
    return Client(site.url)


@pytest.fixture
def finished(api):
    table = Table(api, people=1, rules={"deals": 1})
    table.finish()
    return table


@pytest.fixture
def time_out(site, monkeypatch):
    """Times out a table's turn, without waiting for its deadline."""
    with closing(Database.open(site.database_url)) as database:
        service = Service(database, Settings(site.database_url))

        def act(table):
            game = service.repository.get(table.id).game
            with monkeypatch.context() as patch:
                patch.setattr(clock, "now", lambda: game.deadline)
                service.repository.update(table.id, lambda _: timeout_action(game, game.deadline))

        yield act
