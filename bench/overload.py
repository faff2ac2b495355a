"""More requests than a server can answer, and a crowd of spectators that arrives at once."""

from collections import Counter
from typing import Any, NamedTuple

from bench.installation import ONE_ADDRESS, Installation
from bench.jobs import run_job
from bench.live_checks import require
from sevens.engine.game import Game
from tests.support.postgres import Postgres
from tests.support.server import Server


class Size(NamedTuple):
    games: int
    seconds: float
    spectators: int


FULL = Size(games=2000, seconds=15, spectators=2000)
SHORT = Size(games=50, seconds=0.5, spectators=50)


def measure(postgres: Postgres, short: bool) -> dict[str, str]:
    size, results = SHORT if short else FULL, {}
    for kind, cached in (("not cached", size.games // 10), ("cached", size.games)):
        installation = Installation(postgres, players=size.games // 10)
        games = installation.add_games(size.games, _is_early_in_second_deal)
        scripts = [{"id": game.id, "moves": _moves_ahead(installation, game)} for game in games]
        with installation.server(1, SEVENS_CACHED_GAMES=str(cached), **ONE_ADDRESS) as server:
            job = {"url": server.url, "games": scripts, "seconds": size.seconds}
            _capacity(job | {"seconds": size.seconds / 2})  # Fills the cache.
            for times in (2, 5):
                capacity = _capacity(job | {"seconds": size.seconds / 2})
                report = _run(job, task="overload", rate=capacity * times)
                results[f"{times} times the load, games {kind}"] = _summary(report, capacity, size)
        installation.audit()
    with installation.server(1) as server:
        results[f"{size.spectators:,} spectators at once"] = _spectators(server, games[0], size)
    return results


def _is_early_in_second_deal(game: Game) -> bool:
    return len(game.results) == 1


def _moves_ahead(installation: Installation, game: Game) -> list[tuple[str, str, object]]:
    """The token, action and body of each, up to the deal's end or a forfeit."""
    deal, moves, people = game.deal, list[tuple[str, str, object]](), list(game.players)
    while deal and not deal.is_over:
        card = next(filter(None, deal.legal_moves()), None)
        if card is None and deal.pass_would_forfeit:
            break
        body = {"version": game.version + len(moves)} | ({"card": card} if card else {})
        moves.append((installation.tokens[people[deal.turn]], "play" if card else "pass", body))
        deal = deal.play(card) if card else deal.use_pass()
    return moves


def _run(job: dict[str, Any], **more: object) -> Any:
    report = run_job("crowd.js", **job, **more)
    for script, made in zip(job["games"], report["made"], strict=True):
        del script["moves"][:made]
    statuses = {outcome.split()[1] for outcome in report["outcomes"]}
    require(statuses <= {"200", "503", "late"}, f"The answers were {report['outcomes']}.")
    return report


def _capacity(job: dict[str, Any]) -> float:
    outcomes = _run(job, task="capacity", connections=32)["outcomes"]
    return float((outcomes["move 200"] + outcomes.get("read 200", 0)) / job["seconds"])


def _summary(report: Any, capacity: float, size: Size) -> str:
    seen = Counter[str](report["outcomes"])
    served = (seen["move 200"] + seen["read 200"]) / size.seconds
    moves, reads = (
        seen[f"{kind} 200"] / max(sum(seen[each] for each in seen if kind in each), 1)
        for kind in ("move", "read")
    )
    return (
        f"{served / capacity:.0%} of {capacity:,.0f} a second succeed, of "
        f"{report['sent'] / size.seconds:,.0f} sent: {moves:.0%} of moves, {reads:.0%} of reads; "
        f"a 503 takes {report['refusal_p50_ms']:.0f} ms (p99 {report['refusal_p99_ms']:,.0f}); "
        f"{seen['move late'] + seen['read late']} unanswered in 3 s; "
        f"/healthz takes at most {report['health_ms']:,.0f} ms"
    )


def _spectators(server: Server, game: Game, size: Size) -> str:
    path = f"/v1/games/{game.id}/stream"
    report = run_job(
        "crowd.js", task="spectators", url=server.url, path=path, connections=size.spectators
    )
    watching = report["outcomes"].get("watching", 0)
    refused = size.spectators - watching
    return f"{watching:,} have their view after {report['seconds']:.1f} s; {refused} are refused"
