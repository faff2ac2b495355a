"""Measures the strength of `steady` and `expert` in the arena, and what a search costs."""

import random
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import mean

import loky

from bench.opponents import heaviest, miser
from bench.report import SHORT_HELP
from sevens.arena.contest import Contest
from sevens.arena.contestants import Contestant
from sevens.arena.scores import Score, scores
from sevens.arena.workers import run
from sevens.bots.levels import Turn
from sevens.engine.cards import Card
from sevens.engine.rules import NAMED_SETS, Rules

# No bot was tuned on these deals.
SEED = 1000
SEATS = (3, 4, 6)
STEADY_TARGET = 0.58
# Under other rules, `steady` must win this many times as often as an equal player would.
LEAST_LEAD = 1.3
EXPERT_TARGETS = {"steady": 0.38, "random": 0.84}
MOST_MILLISECONDS = 30
OTHER_STYLES = [f"{bot.__module__}:{bot.__name__}" for bot in (heaviest, miser)]

Finding = tuple[str, bool]
"""A line of the report, and whether its target is met."""


class TimedExpert(Contestant):
    def __init__(self) -> None:
        super().__init__("expert", 10)
        self.seconds: list[float] = []

    def move(self, turn: Turn, chance: random.Random) -> Card | None:
        rules, hand, table, _ = turn.sight()
        started = time.process_time()
        card = super().move(turn, chance)
        if len(rules.legal_moves(hand, table)) > 1:
            self.seconds.append(time.process_time() - started)
        return card


class Trials:
    def __init__(self, most_games: int, jobs: int) -> None:
        self._most_games, self._jobs = most_games, jobs

    def of_steady(self) -> Iterator[Finding]:
        for name in NAMED_SETS:
            for seats in SEATS:
                score, line = self._play("steady", "random", 2000, name, seats)
                is_standard = (name, seats) == ("standard", 4)
                yield (
                    line,
                    score.win_share >= (STEADY_TARGET if is_standard else LEAST_LEAD / seats),
                )

    def of_expert(self) -> Iterator[Finding]:
        for others, target in EXPERT_TARGETS.items():
            score, line = self._play("expert", others, 2000)
            yield line, score.win_share >= target
        for others in OTHER_STYLES:
            to_beat, line = self._play("steady", others, 2000)
            yield line, True
            score, line = self._play("expert", others, 400)
            yield line, score.win_share > to_beat.win_share
        for name in list(NAMED_SETS)[1:]:
            score, line = self._play("expert", "steady", 600, name)
            yield line, score.win_share > 1 / 4

    def of_time(self) -> Iterator[Finding]:
        """Times the searches in this process. Turns without a choice are not counted."""
        for name, settings in NAMED_SETS.items():
            expert = TimedExpert()
            bots = [expert, *(Contestant("steady", 10) for _ in range(3))]
            contest = Contest(bots, Rules.chosen(**settings), min(60, self._most_games), SEED)
            list(run(contest, contest.tables(), 1))
            spent = 1000 * mean(expert.seconds)
            line = f"{name}: {spent:.1f} ms of CPU a decision, over {len(expert.seconds):,}"
            yield line, spent <= MOST_MILLISECONDS

    def _play(
        self, bot: str, others: str, games: int, rules: str = "standard", seats: int = 4
    ) -> tuple[Score, str]:
        bots = [Contestant(name, 10) for name in [bot, *[others] * (seats - 1)]]
        games = min(games, self._most_games)
        contest = Contest(bots, Rules.chosen(**NAMED_SETS[rules], seats=seats), games, SEED)
        score = scores(contest, run(contest, contest.tables(), self._jobs))[0]
        low, high = score.interval
        return score, (
            f"{bot} against {others}, {rules}, {seats} seats, {games:,} games: "
            f"{score.win_share:.1%} ({low:.1%} to {high:.1%})"
        )


def main() -> int:
    options = ArgumentParser(description=__doc__)
    options.add_argument("--short", action="store_true", help=SHORT_HELP)
    parts = {"steady": Trials.of_steady, "expert": Trials.of_expert, "time": Trials.of_time}
    options.add_argument("--only", choices=list(parts), help="one part of the run")
    options.add_argument("--jobs", type=int, help="processes (default: one a core)")
    given = options.parse_args()
    trials = Trials(4, 1) if given.short else Trials(sys.maxsize, given.jobs or loky.cpu_count())
    misses = 0
    for name in [given.only] if given.only else parts:
        for line, is_met in parts[name](trials):
            # Four games show only that the script runs.
            is_missed = not is_met and not given.short
            print(line + (": MISSED" if is_missed else ""), flush=True)
            misses += is_missed
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
