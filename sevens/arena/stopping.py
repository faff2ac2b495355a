"""Bots run in process groups of their own, so no signal to ours reaches them: we must end them."""

import signal


def unwind_when_stopped() -> None:
    """Makes `kill` and a closed terminal raise KeyboardInterrupt, as Ctrl-C does."""
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:  # As under nohup.
            signal.signal(stop, signal.default_int_handler)
