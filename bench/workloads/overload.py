"""Twice as many requests as a server can handle. One in ten is a move, and the rest are reads."""

from collections import Counter
from typing import Any

from bench.generators import run_generator
from bench.report import Row, require
from bench.servers import run_command, sevens_server
from bench.stored_games import add_games, add_players
from sevens.engine.game import Game
from tests.support.postgres import Postgres


def measure(postgres: Postgres, short: bool) -> list[Row]:
    count, seconds = (50, 0.3) if short else (2000, 6)
    url, results = postgres.new_database(), []
    tokens = add_players(url, count // 10)
    games = add_games(url, list(tokens), count, _is_in_second_deal)
    scripts = [{"id": game.id, "moves": _moves_ahead(game, tokens)} for game in games]
    for kind, cached in (("uncached", count // 10), ("cached", count)):
        # All of the clients have one address.
        settings = {"SEVENS_CACHED_GAMES": str(cached), "SEVENS_LIMIT_ADDRESS_CONNECTIONS": "20000"}
        with sevens_server(url, **settings) as server:
            job = {"url": server.url, "games": scripts, "connections": 32}
            _run(job, task="capacity", seconds=seconds / 2)  # This fills the cache.
            served = _run(job, task="capacity", seconds=seconds / 2)
            capacity = (served["move 200"] + served["read 200"]) / (seconds / 2)
            outcomes = _run(job, task="overload", seconds=seconds, rate=2 * capacity)
        moves = sum(number for outcome, number in outcomes.items() if outcome.startswith("move"))
        share = outcomes["move 200"] / max(moves, 1)
        results.append(
            f"{share:.1%} with games {kind} (capacity {capacity:,.0f} requests a second)"
        )
    run_command(url, "audit")
    return [Row("Moves served at twice the capacity", "; ".join(results), "100%")]


def _is_in_second_deal(game: Game) -> bool:
    return len(game.results) == 1


def _moves_ahead(game: Game, tokens: dict[str, str]) -> list[tuple[str, str, object]]:
    """The token, action and body of each move, up to the deal's end or a forfeit."""
    deal, moves, people = game.deal, list[tuple[str, str, object]](), list(game.players)
    while deal and not deal.is_over:
        card = next(filter(None, deal.legal_moves()), None)
        if card is None and deal.pass_would_forfeit:
            break
        body = {"version": game.version + len(moves)} | ({"card": card} if card else {})
        moves.append((tokens[people[deal.turn]], "play" if card else "pass", body))
        deal = deal.move(card)
    return moves


def _run(job: dict[str, Any], **more: object) -> Counter[str]:
    """Counts the outcomes, such as "move 200", and drops the moves that were made from the job."""
    report = run_generator("crowd.js", **job, **more)
    for script, made in zip(job["games"], report["made"], strict=True):
        del script["moves"][:made]
    statuses = {outcome.split()[1] for outcome in report["outcomes"]}
    require(statuses <= {"200", "503", "late"}, f"The outcomes were {report['outcomes']}.")
    return Counter(report["outcomes"])
