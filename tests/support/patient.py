"""The `sevens` command, without the timeout on deliveries, so that tests need not race it."""

import sys

PROGRAM = (sys.executable, "-P", __file__)

if __name__ == "__main__":
    from gevent import monkey

    monkey.patch_all()

    from app.cli.entry import main
    from app.notices import http_client

    assert http_client.TIMEOUT_SECONDS
    http_client.TIMEOUT_SECONDS = 3600
    main()
