"""A script or a deployment written against a release's command keeps working."""

import re
from contextlib import ExitStack

import pytest
import requests

from tests.records.forging import run as in_process
from tests.released.fixtures import RELEASES, name_of
from tests.released.running import run
from tests.support.client import Client
from tests.support.server import Server

HELP_PAGES = [page for release in RELEASES for page in sorted(release.glob("help/*.txt"))]

# The public key of the first test vector in RFC 8032, and its seed.
SEED = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"
PUBLIC_KEY = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a"


def promises(page):
    """The options, choices, defaults and commands of a help page."""
    options, _, commands = page.partition("\nOptions:")[2].partition("\nCommands:")
    found = set(re.findall(r"^  (\w+)", commands, re.MULTILINE))
    for entry in re.split(r"\n  (?=-)", options)[1:]:
        heading = re.split(r"  |\n", entry)[0]
        flags = re.findall(r"(?:^|, )(-[\w-]+)", heading)
        takes_value = not heading.endswith(flags[-1])
        found |= {f"{flag} VALUE" if takes_value else flag for flag in flags}
        for choices in re.findall(r"\[([\w|]+)\]", heading):
            found |= {f"{flags[-1]} {choice}" for choice in choices.split("|")}
        for default in re.findall(r"\[default:\s+([^\s;\]]+)[;\]]", entry):
            found.add(f"{flags[-1]} is {default} by default")
    return found


def arguments(page):
    return page.partition("\n")[0].partition("[OPTIONS]")[2].split()


@pytest.mark.parametrize("page", HELP_PAGES, ids=name_of)
def test_released_commands_options_and_defaults_remain(page):
    then = page.read_text(encoding="utf-8")
    now = in_process(*([] if page.stem == "sevens" else page.stem.split("-")), "--help").stdout
    assert "--help" in promises(then)
    assert promises(then) - promises(now) == set()
    assert len(arguments(now)) >= len(arguments(then))
    assert all(added.startswith("[") for added in arguments(now)[len(arguments(then)) :])
    assert now.count("required]") <= then.count("required]")


@pytest.fixture(scope="module")
def configured(tmp_path_factory):
    with Server(
        f"sqlite:///{tmp_path_factory.mktemp('settings')}/sevens.db",
        SEVENS_SIGNING_KEY=SEED,
        SEVENS_METRICS_TOKEN="scraper",
        SEVENS_LOG_LEVEL="error",
        SEVENS_PROXIES="1",
        SEVENS_RATE_LIMITS="on",
        SEVENS_LIMIT_NEW_PLAYERS="1",
        SEVENS_LIMIT_NEW_GAMES="2",
        SEVENS_LIMIT_OPEN_GAMES="1",
        SEVENS_LIMIT_NEW_TOKENS="2",
        SEVENS_LIMIT_TOKENS="2",
        SEVENS_LIMIT_PLAYER_WAITERS="1",
        SEVENS_LIMIT_ADDRESS_WAITERS="2",
    ) as server:
        yield server


def sign_up(server, address):
    return Client(server.url).post("/v1/players", {"X-Forwarded-For": address}, name="Aiko")


def test_the_key_metrics_and_log_settings_still_act(configured):
    assert Client(configured.url).get("/v1/keys").ok["items"][0]["key"] == PUBLIC_KEY
    assert configured.metrics("scraper")["sevens_database_up"] == 1
    assert "request_id" not in configured.output()


def test_the_proxy_and_new_player_settings_still_act(configured):
    addresses = ["192.0.2.1", "192.0.2.1", "192.0.2.2"]
    assert [sign_up(configured, address).status for address in addresses] == [201, 429, 201]


@pytest.mark.parametrize(
    "address, path, method, ending",
    [("192.0.2.3", "/v1/games", "POST", "/cancel"), ("192.0.2.4", "/v1/me/tokens", "DELETE", "")],
    ids=["games", "tokens"],
)
def test_the_settings_for_open_and_hourly_limits_still_act(
    configured, address, path, method, ending
):
    player = Client(configured.url, sign_up(configured, address).ok["token"])
    for _ in range(2):
        made = player.post(path).ok
        assert player.post(path).status == 429
        assert player.send(method, f"{path}/{made['id']}{ending}").status < 300
    assert player.post(path).status == 429


def test_the_settings_for_waiters_still_act(configured):
    address = {"X-Forwarded-For": "192.0.2.5"}
    player = Client(configured.url, sign_up(configured, "192.0.2.5").ok["token"])
    url = f"{configured.url}{player.new_game()}/stream"
    as_player = address | {"Authorization": f"Bearer {player.token}"}
    with ExitStack() as held:
        streams = [
            held.enter_context(requests.get(url, headers=headers, stream=True, timeout=30))
            for headers in (as_player, as_player, address, address)
        ]
        assert [stream.status_code for stream in streams] == [200, 429, 200, 429]


@pytest.mark.parametrize(
    "setting, complaint",
    [
        ("SEVENS_CACHED_GAMES", "SEVENS_CACHED_GAMES must"),
        ("SEVENS_DIRECT_DATABASE_URL", "URL must"),
        ("SEVENS_RATE_LIMIT_STORAGE", "SEVENS_RATE_LIMIT_STORAGE must"),
        ("SEVENS_LIMIT_ADDRESS_CONNECTIONS", "SEVENS_LIMIT_ADDRESS_CONNECTIONS must"),
    ],
)
def test_a_setting_that_is_costly_to_watch_is_still_read(setting, complaint, tmp_path):
    # No database is there, so a server that ignored the setting would stop too, in other words.
    url = f"postgresql:///sevens?host={tmp_path}"
    done = run("serve", "--port", 0, url=url, SEVENS_RATE_LIMITS="on", **{setting: "nonsense"})
    assert done.returncode == 1
    assert complaint in done.stderr.decode()
