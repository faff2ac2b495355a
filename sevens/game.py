"""`sevens.Game`."""

import secrets
from copy import copy
from typing import Any

import orjson

from sevens.engine.cards import Card, in_deck_order, parse_card
from sevens.engine.events import Json
from sevens.match import Match, Seat, rules_from


class Game:
    """A game to play offline. A move is a card like `"8S"`, or None to pass."""

    def __init__(self, seed: int | str | None = None, **rules: Any) -> None:
        """The seed decides the cards. The keywords are the API's `rules`, such as `seats=5`."""
        chosen = rules_from(rules)
        seats = [Seat(f"Player {seat}") for seat in chosen.seat_numbers]
        self._match = Match(chosen, secrets.token_hex(16) if seed is None else str(seed), seats)

    @property
    def is_over(self) -> bool:
        return self._match.outcome is not None

    @property
    def turn(self) -> int | None:
        """The seat that is to move, or None once the game is over."""
        return None if self.is_over else self._match.deal.turn

    @property
    def legal_moves(self) -> list[Card | None]:
        """The playable cards in deck order, and then None if a pass is allowed."""
        moves = () if self.is_over else self._match.deal.legal_moves()
        return sorted(moves, key=lambda move: move is None)

    @property
    def table(self) -> list[Card]:
        return list(in_deck_order(self._match.deal.table))

    @property
    def hands(self) -> list[list[Card]]:
        """Every seat's cards. Give a bot only its `view`."""
        return [list(in_deck_order(hand)) for hand in self._match.deal.hands or ()]

    @property
    def penalties(self) -> list[int]:
        """Each seat's total over the deals that have ended."""
        return list(self._match.penalties)

    @property
    def places(self) -> list[int] | None:
        """Each seat's place, with 1 for the winners, once the game is over."""
        return list(self._match.outcome.places) if self._match.outcome else None

    def push(self, move: Card | None) -> None:
        """Make a move for the seat on turn, or raise `ValueError` if it is not legal."""
        if self.is_over:
            raise ValueError("The game is over.")
        card = (parse_card(move) or move) if isinstance(move, str) else move
        if card not in self._match.deal.legal_moves():
            raise ValueError(f"{move!r} is not legal. Seat {self.turn} has {self.legal_moves}.")
        self._match.move(card)

    def pop(self) -> Card | None:
        """Take back the last move that was pushed, and return it."""
        try:
            return self._match.undo()
        except IndexError:
            raise IndexError("No move has been made.") from None

    def copy(self) -> "Game":
        return copy(self)

    def view(self, seat: int | None = None) -> Json:
        """What the API would show a seat. By default, that is the seat on turn."""
        if seat is not None and seat not in self._match.rules.seat_numbers:
            raise ValueError(f"There is no seat {seat!r}.")
        return _as_json(self._match.view_of(self.turn if seat is None else seat))  # type: ignore[no-any-return]

    def events(self) -> list[Json]:
        """The public log so far."""
        return _as_json(self._match.events())  # type: ignore[no-any-return]

    def record(self) -> Json:
        """The game as a record, which `sevens verify` accepts."""
        return self._match.record()

    def __copy__(self) -> "Game":
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"_match": self._match.copy()}
        return twin

    def __str__(self) -> str:
        return str(self._match)


def _as_json(document: object) -> Any:
    """Make a copy that has lists for tuples, and shares nothing with the engine's caches."""
    return orjson.loads(orjson.dumps(document))
