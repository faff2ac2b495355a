"""The `sevens` command, whose calls to receivers never time out: no test needs a stopwatch."""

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
