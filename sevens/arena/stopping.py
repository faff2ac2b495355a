"""Bots run in their own process groups and miss our signals, so we must stop them ourselves."""

import signal


def unwind_when_stopped() -> None:
    """Make `kill` and a closed terminal raise KeyboardInterrupt, as Ctrl-C does."""
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # nohup ignores SIGHUP.
            signal.signal(stop, signal.default_int_handler)
