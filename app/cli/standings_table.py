"""A club's standings, for a terminal."""

from collections.abc import Sequence

from app.cli.terminal import say
from sevens.engine.events import Json


def print_standings(rows: Sequence[Json]) -> None:
    """The rows are as the API gives them."""
    say(f"Rank  Games    Wins  Mean place  {'95% interval':>14}  Rating  Player")
    for row in rows:
        low, high = row["interval"]
        mark = " " if row["is_clear_of_next"] else "~"
        say(
            f"{row['rank']:>3}{mark}  {row['games']:>5}  {row['wins']:>6.1f}  "
            f"{row['mean_place']:>10.2f}  {f'{low:.2f} to {high:.2f}':>14}  {row['rating']:>6.1f}  "
            f"{row['player']['name'][:40] or 'Never seated'} ({row['player']['id'][:6]})"
            + (", provisional" if row["is_provisional"] else "")
        )
    if not all(row["is_clear_of_next"] for row in rows):
        say("~ Too few games to say that this player is better than the next.")
