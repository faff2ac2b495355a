"""The `sevens` command without its periodic sweep, which would cover for a lost wake-up."""

import sys

PROGRAM = (sys.executable, "-P", __file__)

if __name__ == "__main__":
    from gevent import monkey

    monkey.patch_all()

    from app.cli.entry import main
    from app.live import publisher

    assert publisher.SWEEP_SECONDS
    publisher.SWEEP_SECONDS = 86_400
    main()
