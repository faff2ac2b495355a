"""A game before play: creating it, taking and leaving seats, cancelling."""

from sevens.engine.actions import Created, Joined, Left
from sevens.engine.deal import with_seat
from sevens.engine.errors import AlreadyJoined, GameNotWaiting, IllegalEvent, SeatTaken
from sevens.engine.game import Game
from sevens.engine.hashing import is_digest
from sevens.engine.rules import TURN_SECONDS, require_within
from sevens.engine.shuffle import MAX_ENTROPY, is_entropy
from sevens.engine.times import Millis


def create(action: Created, at: Millis) -> Game:
    action.rules.check()
    require_within("turn_seconds", action.turn_seconds, TURN_SECONDS)
    if not action.game or not action.host:
        raise IllegalEvent("the game and its host must each have an id")
    if len(action.commitments) != action.rules.deals:
        raise IllegalEvent("there must be one commitment for each deal")
    if len(set(action.commitments)) != len(action.commitments):
        raise IllegalEvent("two commitments are equal")
    if not all(map(is_digest, action.commitments)):
        raise IllegalEvent("a commitment is not a SHA-256 hash in lower-case hex")
    seats = (None,) * action.rules.seats
    return Game(
        version=0,
        hash="",
        at=at,
        turn_began=at,
        turn_version=0,
        timed_out=frozenset(),
        deal=None,
        created=action,
        created_at=at,
        seats=seats,
    )


def join(game: Game, action: Joined) -> Game:
    require_waiting(game)
    require_within("seat", action.seat, game.rules.seat_numbers)
    if (action.player is None) == (action.bot is None) or action.player == "":
        raise IllegalEvent("a seat is taken by either a player or a bot")
    if not is_entropy(action.entropy):
        raise IllegalEvent(f"entropy must be at most {MAX_ENTROPY} characters of printable ASCII")
    if action.bot is not None and action.entropy:
        raise IllegalEvent("a bot added entropy")
    if action.player in game.players:
        raise AlreadyJoined(f"the player in seat {game.seat_of(action.player)} took a second seat")
    if game.seats[action.seat]:
        raise SeatTaken(f"seat {action.seat} was already taken")
    return game._replace(seats=with_seat(game.seats, action.seat, action))


def leave(game: Game, action: Left) -> Game:
    require_waiting(game)
    require_within("seat", action.seat, game.rules.seat_numbers)
    taken = game.seats[action.seat]
    if taken is None:
        raise IllegalEvent(f"seat {action.seat} was left while it was empty")
    if taken.player is None and action.by == "player":
        raise IllegalEvent(f"seat {action.seat} is a bot's, so only the host can free it")
    return game._replace(seats=with_seat(game.seats, action.seat, None))


def cancel(game: Game) -> Game:
    require_waiting(game)
    return game._replace(status="cancelled")


def require_waiting(game: Game) -> None:
    if game.status != "waiting":
        raise GameNotWaiting(f"the game was {game.status}, not waiting for players")
