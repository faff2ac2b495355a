"""Builds and plays seeded games through the engine alone."""

import random
from itertools import product

from sevens.engine.actions import Created, Joined, Resigned, move_of
from sevens.engine.cards import SEVENS
from sevens.engine.decide import decide
from sevens.engine.hashing import sha
from sevens.engine.hidden import Hidden
from sevens.engine.rules import Rules
from sevens.engine.shuffle import commitment, shuffled_deck
from sevens.engine.timeouts import timeout_action
from sevens.engine.times import SECOND, parse_time
from sevens.engine.view import own_view, view

START = parse_time("2026-01-31T09:30:00.000Z")
TURN_SECONDS = 60


class Match:
    """A game, with its secrets, its log and its state after each event."""

    def __init__(self, seed=0, **settings):
        rules = Rules.chosen(**settings)
        self.secrets = {deal: sha(f"{seed}/{deal}") for deal in range(1, rules.deals + 1)}
        self.game, self.events, self.states = None, [], []
        commitments = tuple(map(commitment, self.secrets.values()))
        self.do(Created("game", "host", rules, TURN_SECONDS, commitments), at=START)

    def do(self, action, at=None):
        """Log an action, by default a second after the last one."""
        at = self.game.at + SECOND if at is None else at
        self.game, event = decide(self.game, action, at, Hidden(self.secrets))
        self.events.append(event)
        self.states.append(self.game)
        return event

    def move(self, card=None, by=None):
        """The seat on turn plays a card, or passes."""
        seat = self.game.turn
        by = by or ("rules" if self.game.deal.is_pass_forced and not card else None)
        by = by or ("bot" if self.game.is_played_by_bot(seat) else "player")
        return self.do(move_of(seat, card, by))

    def time_out(self):
        return self.do(timeout_action(self.game, self.game.deadline), at=self.game.deadline)

    def playable(self):
        return own_view(self.game, self.game.turn)["playable"]

    def view(self, seat=None):
        return view(self.game, seat, {}, listed=False)

    def finish(self):
        """Play the first playable card at every turn."""
        while not self.game.is_over:
            self.move(next(iter(self.playable()), None))
        return self


def cards(text):
    return tuple(text.split())


def dealt_hands(secret, entropies):
    return Rules().hands(shuffled_deck(secret, entropies), deal=1)


def person(seat):
    return Joined(seat, f"p{seat}", None, "")


def started(seed=0, bots=(), **settings):
    """A game just dealt, with bots in the seats `bots` and players p0, p1, … in the others."""
    match = Match(seed, **settings)
    for seat in match.game.rules.seat_numbers:
        match.do(Joined(seat, None, "random", "") if seat in bots else person(seat))
    return match


def position(*hands, table="", bots=(), **settings):
    """A game with these hands, the 7s and `table` down, and seat 0 on turn. It does not replay."""
    match = started(bots=bots, **settings)
    held = tuple(frozenset(cards(hand)) for hand in hands)
    deal = match.game.deal._replace(
        table=frozenset(SEVENS + cards(table)), turn=0, hands=held, hand_sizes=tuple(map(len, held))
    )
    match.game = match.game._replace(deal=deal)
    return match


def random_game(seed, **settings):
    """Play a whole game, with some bots, plans, needless passes, timeouts and resignations."""
    chance = random.Random(seed)
    rules = Rules.chosen(**settings)
    match = started(
        seed, [seat for seat in rules.seat_numbers if chance.random() < 0.2], **settings
    )
    # With unlimited passes, a card is still played in each round, so 52 is an upper bound.
    passes = 52 if rules.passes is None else rules.passes + 1
    # Every card and every pass of every deal, and each seat's resignation.
    for _ in range(rules.deals * (52 + rules.seats * passes) + rules.seats):
        _random_step(match, chance)
        if match.game.is_over:
            return match
    raise AssertionError("the game outlasted the longest that the rules allow")


def _random_step(match, chance):
    game = match.game
    people = [seat for seat in game.rules.seat_numbers if not game.is_played_by_bot(seat)]
    if people and chance.random() < 0.01:
        match.do(Resigned(chance.choice(people), "player"))
    elif game.turn in people and chance.random() < 0.06:
        match.time_out()
    elif match.playable() and (game.rules.must_play or chance.random() < 0.9):
        by_plan = game.turn in people and chance.random() < 0.1
        match.move(chance.choice(match.playable()), by="plan" if by_plan else None)
    else:
        match.move()


def public_log(match, version=None):
    return list(map(match.game.codec.write_event, match.events[:version]))


def every_kind_of_rules():
    """Settings with each combination of house rules, at varied numbers of seats and passes."""
    kinds = product(
        ["laid", "held"], [False, True], ["off", "two_way", "one_way"], ["last", "first"]
    )
    for number, (sevens, must_play, tunnel, ends) in enumerate(kinds):
        passes = None if must_play and number % 2 else number % 5
        settings = {"sevens": sevens, "must_play": must_play, "tunnel": tunnel, "ends": ends}
        yield settings | {"seats": 3 + number % 8, "passes": passes}
