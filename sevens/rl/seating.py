"""Which seats the built-in bots take."""

from collections.abc import Sequence

from sevens.engine.rules import Rules


def count_agents(rules: Rules, bots: Sequence[str], levels: Sequence[str]) -> int:
    """Return how many of the first seats the bots leave free, or raise `ValueError`."""
    if isinstance(bots, str) or not set(bots) <= set(levels):
        raise ValueError(f"`bots` must be a list of these levels: {', '.join(levels)}.")
    if len(bots) >= rules.seats:
        raise ValueError(f"`bots` must leave one of the {rules.seats} seats free.")
    return rules.seats - len(bots)
