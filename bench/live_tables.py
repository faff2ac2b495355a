"""Tables of four clients who move at once, and the checks of the games that they played."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg

from bench.generators import LoadGenerator, PlayRound, Round, cpu_ms, start_generator
from bench.programs import WORKING_TREE
from bench.report import require
from bench.servers import Peer, run_command
from sevens.engine.cards import DECK, SEVENS, in_deck_order
from sevens.engine.deal import start_deal
from sevens.engine.rules import Rules
from sevens.engine.scoring import score_deal, score_game
from tests.support.server import Server, eventually

Json = dict[str, Any]


@contextmanager
def live_tables(
    server: Server | Peer,
    short: bool,
    program: Sequence[str] = WORKING_TREE,
    is_checked: bool = True,
) -> Iterator[PlayRound]:
    """The tables pause between rounds. At the end they finish their games, which are checked."""
    job = {"url": server.url, "is_peer": isinstance(server, Peer), "tables": 1 if short else 32}
    with start_generator("live.js", **job) as generator:
        generator.receive()
        yield lambda seconds: _play_round(generator, server.process.pid, seconds)
        if not is_checked:
            return
        generator.send(finish=True)
        games = generator.receive()["games"]
    if isinstance(server, Peer):
        _check_peer(server.database_url, games)
    else:
        _check_sevens(server.database_url, games, program)


def _play_round(generator: LoadGenerator, server_pid: int, seconds: float) -> Round:
    generator.send(seconds=seconds)
    generator.receive()
    cpu_before = cpu_ms(server_pid)
    report = generator.receive()
    used = cpu_ms(server_pid) - cpu_before
    return Round(report["moves"] / report["seconds"], report["p99_ms"], used / report["moves"])


def _check_sevens(database_url: str, games: Sequence[Json], program: Sequence[str]) -> None:
    """The audit must pass, and each game must be finished, with as many moves as were sent."""
    run_command(database_url, "audit", program)
    records = map(json.loads, run_command(database_url, "export", program).splitlines())
    stored = {
        record["game"]: sum(event["type"] in ("played", "passed") for event in record["events"])
        for record in records
        if any(effect["type"] == "game_ended" for effect in record["events"][-1]["effects"])
    }
    for game in games:
        require(stored.get(game["id"]) == game["moves"], f"Game {game['id']} is not as played.")


def _check_peer(database_url: str, games: Sequence[Json]) -> None:
    """Our engine must accept each move and give the same scores, and each game must be stored."""
    for game in games:
        require(_replay(game) == game["outcome"], f"The peer scored {game['id']} differently.")
    played = [(game["id"], game["moves"], game["outcome"]) for game in games]
    with psycopg.connect(database_url, autocommit=True) as connection:

        def all_are_stored() -> bool:
            rows = connection.execute('SELECT id, json_array_length(log), gameover FROM "Games"')
            return sorted(rows) == sorted(played)

        # The peer tells players of a move before it stores it.
        eventually(all_are_stored)


def _replay(game: Json) -> dict[str, list[int]]:
    rules, moves, results = Rules(), iter(game["played"]), []
    for number, dealt in enumerate(game["deals"], 1):
        cards = [*SEVENS, *(card for hand in dealt["hands"] for card in hand)]
        require(in_deck_order(cards) == DECK, f"The peer misdealt {game['id']}.")
        hands = tuple(frozenset(hand) for hand in dealt["hands"])
        deal = start_deal(rules, number, tuple(dealt["sevens"]), hands)
        while not deal.is_over:
            seat, card = next(moves)
            require(seat == deal.turn, f"A seat moved out of turn in {game['id']}.")
            deal = deal.move(card)
        results.append(score_deal(deal, tuple(hand - deal.table for hand in hands), ""))
    require(len(results) == rules.deals and not list(moves), f"{game['id']} has the wrong length.")
    ended = score_game(results, resigned=())
    return {name: list(getattr(ended, name)) for name in ("penalties", "chips", "places")}
