"""The check that ends every visit: which errors in the console fail a test."""

from contextlib import closing

import pytest

from tests.support.browser import Visitor

pytestmark = pytest.mark.slow


def test_an_allowed_status_may_still_come_later_but_no_other_error_may(browser, site):
    me = Visitor(browser, site.url, "me")
    with closing(me.page.context):
        me.allow_failed_requests(401)
        for script in ("fetch('/v1/me')", "fetch('/v1/nothing')", "console.error('Broken')"):
            with me.page.expect_console_message():
                me.page.evaluate(script)
    not_found, broken = me.errors
    assert not_found.endswith("/v1/nothing") and broken.startswith("Broken")
