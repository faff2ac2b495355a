"""Checks of the games that the load generator played. A failed one ends the benchmark."""

import json
import subprocess
from collections.abc import Sequence
from typing import Any

import psycopg

from sevens.engine.cards import DECK, SEVENS, in_deck_order
from sevens.engine.deal import start_deal
from sevens.engine.rules import Rules
from sevens.engine.scoring import score_deal, score_game
from tests.support.server import environment, eventually

# As the load generator reports it: `id` and `moves`; for the peer, `deals`, `played`, `outcome`.
Played = dict[str, Any]

_PEER_GAMES = 'SELECT id, json_array_length(log), gameover FROM "Games"'


def require(holds: object, fault: str) -> None:
    if not holds:
        raise SystemExit(fault)


def check_sevens(program: Sequence[str], database_url: str, games: Sequence[Played]) -> None:
    """The audit passes, and each game is exported as finished, with as many moves as were sent."""
    _output(program, "audit", database_url)
    records = map(json.loads, _output(program, "export", database_url).splitlines())
    stored = {
        record["game"]: sum(event["type"] in ("played", "passed") for event in record["events"])
        for record in records
        if any(effect["type"] == "game_ended" for effect in record["events"][-1]["effects"])
    }
    for game in games:
        require(stored.get(game["id"]) == game["moves"], f"Game {game['id']} is not as played.")


def _output(program: Sequence[str], command: str, database_url: str) -> str:
    done = subprocess.run(
        [*program, command], env=environment(database_url), capture_output=True, text=True
    )
    require(done.returncode == 0, f"The {command} failed: {done.stdout[-2000:]}{done.stderr}")
    return done.stdout


def check_peer(database_url: str | None, games: Sequence[Played]) -> None:
    """Our engine takes each move and gives the same scores; a database holds the same games."""
    for game in games:
        require(_replay(game) == game["outcome"], f"The peer scored {game['id']} differently.")
    if database_url:
        played = {game["id"]: [game["moves"], game["outcome"]] for game in games}
        with psycopg.connect(database_url, autocommit=True) as connection:

            def all_are_stored() -> bool:
                stored = {game: rest for game, *rest in connection.execute(_PEER_GAMES)}
                return all(stored.get(game) == rest for game, rest in played.items())

            # The peer tells players of a move before it stores it.
            eventually(all_are_stored)


def _replay(game: Played) -> dict[str, list[int]]:
    rules, moves, results = Rules(), iter(game["played"]), []
    for number, dealt in enumerate(game["deals"], 1):
        cards = [*SEVENS, *(card for hand in dealt["hands"] for card in hand)]
        require(in_deck_order(cards) == DECK, f"The peer misdealt {game['id']}.")
        hands = tuple(frozenset(hand) for hand in dealt["hands"])
        deal = start_deal(rules, number, tuple(dealt["sevens"]), hands)
        while not deal.is_over:
            seat, card = next(moves)
            require(seat == deal.turn, f"A seat moved out of turn in {game['id']}.")
            if card:
                deal = deal.play(card)
            elif deal.pass_would_forfeit:
                deal = deal.forfeit(in_deck_order(hands[seat] - deal.table))
            else:
                deal = deal.use_pass()
        results.append(score_deal(deal, tuple(hand - deal.table for hand in hands), ""))
    require(len(results) == rules.deals and not list(moves), f"{game['id']} has the wrong length.")
    ended = score_game(results, resigned=())
    return {name: list(getattr(ended, name)) for name in ("penalties", "chips", "places")}
