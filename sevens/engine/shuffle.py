"""The committed shuffle: a secret and the seats' entropy put the deck in order."""

from collections.abc import Sequence
from hashlib import sha256

from sevens.engine.cards import DECK, Card
from sevens.engine.hashing import canon, sha

MAX_ENTROPY = 64


def commitment(secret: str) -> str:
    return sha(secret)


def is_entropy(text: str) -> bool:
    return len(text) <= MAX_ENTROPY and text.isascii() and text.isprintable()


def shuffled_deck(secret: str, entropies: Sequence[str]) -> list[Card]:
    seed = sha(canon([secret, *entropies]))
    return sorted(DECK, key=lambda card: sha256(f"{seed}:{card}".encode()).digest())
