"""Measures how often `sevens screen` flags planted cheats, and honest players.

Playing a hundred seasons of each kind would take hours. So each kind has one pool of games, and a
season is a random sample of it, in which players of one style also swap names from game to game.
"""

import random
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from bench.report import SHORT_HELP, markdown
from bench.seasons import play_game
from sevens.engine.rules import NAMED_SETS, Rules
from sevens.records.records import read_record
from sevens.seasons.clues import Clues, clues_in
from sevens.seasons.screening import add_up

HONEST = [
    "expert 1",
    "expert 2",
    "steady 1",
    "steady 2",
    "random 1",
    "random 2",
    "heaviest 1",
    "miser 1",
]
WITH_CHEATS = ["seer 1", "sharer 1", "sharer 2", *HONEST[2:7]]
_SEASON, _SEASONS = 300, 200


def _clues(
    rules: Rules, players: Sequence[str], cheating: Mapping[str, float], number: int
) -> Clues | None:
    record = read_record(play_game(rules, f"screening {number}", players, cheating))
    for found in clues_in(record):
        by_name = {tuple(record.names[p] for p in who): clue for who, clue in found.sums.items()}
        return found._replace(sums=by_name)
    return None


def _renamed(clues: Clues, players: Sequence[str], chance: random.Random) -> Clues:
    shuffled = sorted(chance.sample(players, len(players)), key=lambda name: name.split()[0])
    new = dict(zip(sorted(players), shuffled, strict=True))
    return clues._replace(
        sums={tuple(sorted(map(new.__getitem__, who))): c for who, c in clues.sums.items()}
    )


def _row(pool: ProcessPoolExecutor, name: str, strength: float, games: int) -> list[str]:
    rules, players = Rules.chosen(**NAMED_SETS[name], deals=1), WITH_CHEATS if strength else HONEST
    playing = partial(_clues, rules, players, {"seer": strength, "sharer": strength})
    played, chance = (
        list(filter(None, pool.map(playing, range(games), chunksize=10))),
        random.Random(0),
    )
    seasons = [
        add_up(
            _renamed(each, players, chance)
            for each in chance.sample(played, min(_SEASON, len(played)))
        )
        for _ in range(_SEASONS)
    ]
    by_suspect = [{finding.suspect: finding for finding in each.findings} for each in seasons]
    cheats = [("seer 1",), ("sharer 1", "sharer 2")]
    cells = [name, f"{strength:.0%}"]
    for cheat in cheats:
        own = [season[cheat] for season in by_suspect if cheat in season]
        caught = sum(finding.flagged for finding in own) / _SEASONS
        cells.append(f"{caught:.0%} (z {median(f.z for f in own):.1f})" if own else "")
    innocent = set(players) - {player for cheat in cheats for player in cheat}
    highest = [
        max((f.z for f in s.findings if innocent >= set(f.suspect)), default=0) for s in seasons
    ]
    wrong = sum(z > season.threshold for z, season in zip(highest, seasons, strict=True))
    return [*cells, f"{wrong / _SEASONS:.1%} (z {median(highest):.1f})"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help=SHORT_HELP)
    short = parser.parse_args().short
    kinds = [("standard", strength) for strength in (1, 0.5, 0.25)]
    kinds += [("fan-tan", 1), ("tunnel", 1), *((name, 0) for name in NAMED_SETS)]
    with ProcessPoolExecutor(1 if short else None) as pool:
        rows = [
            _row(pool, name, strength, 2 if short else 600 if strength else 1500)
            for name, strength in (kinds[::5] if short else kinds)
        ]
    headings = ["Rules", "Moves that cheat", "Seer flagged", "Sharers flagged", "Honest flagged"]
    print(markdown(headings, rows))


if __name__ == "__main__":
    main()
