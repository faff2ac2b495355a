import pytest

from app.common.settings import BadSetting, Limits, Settings

URL = "sqlite:///unused.db"


def read(**variables):
    return Settings.from_environment({"DATABASE_URL": URL} | variables)


def test_a_blank_setting_is_an_unset_one():
    assert read(SEVENS_PROXIES=" ", SEVENS_SIGNING_KEY="", SEVENS_OTHER="1") == Settings(URL)


def test_every_setting_is_read_in_any_case_and_without_its_spaces():
    assert read(
        SEVENS_SIGNING_KEY="Ab" * 32 + "\n",
        SEVENS_CACHED_GAMES="0",
        SEVENS_WEBHOOK_ALLOW_PRIVATE="yEs",
        SEVENS_DIRECT_DATABASE_URL="postgres://direct",
        SEVENS_RATE_LIMIT_STORAGE="redis://shared",
        SEVENS_PROXIES=" 2\r",
        SEVENS_METRICS_TOKEN="Mm",
        SEVENS_LOG_LEVEL="WARNING",
        SEVENS_LIMIT_OPEN_GAMES="7",
    ) == Settings(
        URL,
        signing_key=b"\xab" * 32,
        cached_games=0,
        webhook_allow_private=True,
        direct_database_url="postgres://direct",
        rate_limit_storage="redis://shared",
        proxies=2,
        metrics_token="Mm",
        log_level="warning",
        limits=Limits(open_games=7),
    )


@pytest.mark.parametrize("off", ["0", "off", "False", "NO"])
def test_limits_can_be_turned_off(off):
    assert read(SEVENS_RATE_LIMITS=off).limits is None


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("SEVENS_PROXIES", "one", "must be a whole number, not 'one'."),
        ("SEVENS_CACHED_GAMES", "-1", "must be a whole number, not -1."),
        ("SEVENS_LIMIT_TOKENS", "1.5", "must be a whole number, not '1.5'."),
        ("SEVENS_RATE_LIMITS", "maybe", "must be on (or 1) or off (or 0), not 'maybe'."),
        ("SEVENS_LOG_LEVEL", "loud", "must be one of info, warning, error, not 'loud'."),
        ("SEVENS_SIGNING_KEY", "abc", "must be 64 hex digits. `openssl rand -hex 32` makes a key."),
    ],
)
def test_a_bad_setting_is_named_with_what_would_do(name, value, advice):
    with pytest.raises(BadSetting) as raised:
        read(**{name: value})
    assert str(raised.value) == f"{name} {advice}"
